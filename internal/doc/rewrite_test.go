package doc_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"printkit/internal/doc"
	"printkit/internal/testtool/doctext"
)

// The tests below go through doctext.Blocks, so that list must not fall behind.
func TestEveryKindOfBlockIsListed(t *testing.T) {
	var declared, listed []string
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if method, is := declaration.(*ast.FuncDecl); is && method.Name.Name == "block" && method.Type.Params.NumFields() == 0 {
				declared = append(declared, method.Recv.List[0].Type.(*ast.StarExpr).X.(*ast.Ident).Name)
			}
		}
	}
	for _, block := range doctext.Blocks() {
		listed = append(listed, reflect.TypeOf(block).Elem().Name())
	}
	slices.Sort(declared)
	slices.Sort(listed)
	if !slices.Equal(declared, listed) {
		t.Errorf("package doc declares %v, but doctext.Blocks lists %v", declared, listed)
	}
}

// stuff fills every field that can hold spans, layers or blocks with a solution and with something to keep.
func stuff(value reflect.Value) {
	text := doc.Text{{Text: "kept", Link: "old"}, {Text: "secret", Style: doc.Solution}}
	switch target := value.Addr().Interface().(type) {
	case *doc.Text:
		*target = text
	case *[]doc.Span:
		*target = text
	case *[]*doc.Layer:
		*target = []*doc.Layer{
			{Shapes: []doc.Shape{doc.Label{Text: "kept"}}},
			{Shapes: []doc.Shape{doc.Label{Text: "secret"}}, Solution: true},
		}
	case *doc.Block:
		*target = &doc.Paragraph{Text: text}
	default:
		stuffParts(value)
	}
}

func stuffParts(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		stuff(value.Elem())
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		stuff(value.Index(0))
	case reflect.Struct:
		for _, field := range value.Fields() {
			stuff(field)
		}
	}
}

func TestRewritingReachesEveryPartOfEveryBlock(t *testing.T) {
	for _, block := range doctext.Blocks() {
		stuff(reflect.ValueOf(block).Elem())
		blocks := []doc.Block{block}
		key, blank := doctext.Dump(blocks), doctext.Dump(doc.Blank(blocks))
		if strings.Contains(blank, "secret") {
			t.Errorf("Blank leaves a solution in\n%s", blank)
		}
		if _, isAnswer := block.(*doc.Answer); !isAnswer && strings.Count(blank, "kept") != strings.Count(key, "kept") {
			t.Errorf("Blank takes too much out of\n%s\nand leaves\n%s", key, blank)
		}
		relinked := doctext.Dump(doc.Relinked(blocks, strings.NewReplacer("old", "new").Replace))
		if relinked != strings.ReplaceAll(key, `"old"`, `"new"`) {
			t.Errorf("Relinked makes\n%s\nof\n%s", relinked, key)
		}
		if holds := doc.Holds[*doc.Paragraph](blocks); holds != strings.Contains(key, "Paragraph") {
			t.Errorf("Holds says %t of a paragraph in\n%s", holds, key)
		}
	}
}
