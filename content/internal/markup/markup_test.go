package markup

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/testtool/cases"
	"printkit/internal/testtool/doctext"
	"printkit/internal/words"
)

// echo shows in the blocks what the converter asked of its scope.
var echo = Scope{
	Value: func(name string, arguments []string) (Value, error) {
		if name == "slot" {
			return Value{Blocks: []doc.Block{&doc.Rule{}}, IsSlot: true}, nil
		}
		return Value{Text: doc.Plain(fmt.Sprint("*", name, arguments, "*"))}, nil
	},
	Fence: func(fence Fence, before []doc.Block) ([]doc.Block, error) {
		return append(before, &doc.Code{Text: fmt.Sprintf("%s from line %d: %s", fence.Info, fence.Body.Line, fence.Body.Text)}), nil
	},
	Image: func(image Image) (*doc.Image, string, error) {
		return &doc.Image{Data: []byte(image.Address), Alt: image.Alt, Caption: doc.Plain(image.Title)}, "", nil
	},
}

func TestCases(t *testing.T) {
	cases.Run(t, func(_ *testing.T, input string) (string, error) {
		front, body, err := SplitFront(words.Source{Text: input, File: "page.md", Line: 1})
		if err != nil {
			return "", err
		}
		var fields string
		for _, field := range front {
			fields += fmt.Sprintf("line %d sets %s to %q\n", field.Value.Line, field.Name, field.Value.Text)
		}
		scope := echo
		scope.Report = &fault.Report{}
		blocks, err := Parse(body).Blocks(scope)
		if err := cmp.Or(scope.Report.Fail(err), scope.Report.Err()); err != nil {
			return "", err
		}
		return strings.TrimSpace(fields + doctext.Dump(blocks) + "\n" + scope.Report.Error()), nil
	})
}
