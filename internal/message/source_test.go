package message

import (
	"go/ast"
	"go/constant"
	"go/types"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"printkit/templates"
)

var blank = regexp.MustCompile(`%\{([^}]*)\}`)

// blanks lists the arguments that a message uses, in any of its forms.
func (f forms) blanks() []string {
	var names []string
	for _, text := range f {
		for _, match := range blank.FindAllStringSubmatch(text, -1) {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// catalog reads every file of one of a language's folders.
func catalog(t *testing.T, folder string) map[ID]forms {
	t.Helper()
	all := map[ID]forms{}
	files, _ := fs.Glob(templates.Files(), folder+"/*.yaml")
	for _, file := range files {
		messages, err := readGroup(file)
		if err != nil {
			t.Errorf("%s: %v", file, err)
		}
		for name, text := range messages {
			all[ID(strings.TrimSuffix(path.Base(file), "yaml")+name)] = text
		}
	}
	if len(all) == 0 {
		t.Fatalf("%s has no messages", folder)
	}
	return all
}

// source is one file of the program, with the types of its expressions.
type source struct {
	*testing.T
	of       *packages.Package
	messages map[ID]forms
	printed  map[ID]forms
	used     map[ID]bool
}

// The program's own constants are the list of what must exist, so a mistyped id cannot wait for a user to find it.
func TestTheProgramAndTheEnglishMessagesAgree(t *testing.T) {
	const mode = packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	program, err := packages.Load(&packages.Config{Mode: mode, Dir: "../.."}, "./...")
	if err != nil || packages.PrintErrors(program) > 0 {
		t.Fatal("the program does not load: ", err)
	}
	s := source{T: t, messages: catalog(t, "en/messages"), printed: catalog(t, "en/words"), used: map[ID]bool{}}
	for _, s.of = range program {
		for _, file := range s.of.Syntax {
			ast.PreorderStack(file, nil, s.check)
		}
	}
	for id := range s.messages {
		base := ID(strings.TrimSuffix(string(id), "@terminal"))
		if !s.used[base] && !s.used[ID(strings.TrimSuffix(string(base), "-hint"))] {
			t.Errorf("nothing says %s", id)
		}
	}
}

func (s source) check(node ast.Node, outer []ast.Node) bool {
	if call, is := node.(*ast.CallExpr); is && len(call.Args) > 0 {
		s.checkCall(call, outer)
	}
	literal, is := node.(*ast.BasicLit)
	if !is {
		return true
	}
	if _, isPartOfMore := outer[len(outer)-1].(*ast.BinaryExpr); isPartOfMore {
		return true
	}
	if id := s.constant(literal, "printkit/internal/message.ID"); id != "" {
		s.used[id] = true
		s.need(node, s.messages, id)
	}
	if key := s.constant(literal, "printkit/internal/words.Key"); key != "" {
		s.need(node, s.printed, key)
	}
	return true
}

// constant is the value of an expression that is a constant of the named type, or else empty.
func (s source) constant(expression ast.Expr, typeName string) ID {
	known := s.of.TypesInfo.Types[expression]
	if known.Value == nil || known.Value.Kind() != constant.String || typeName != "" && types.Unalias(known.Type).String() != typeName {
		return ""
	}
	return ID(constant.StringVal(known.Value))
}

func (s source) need(at ast.Node, among map[ID]forms, id ID) {
	if among[id] == nil {
		s.Errorf("%s: there is no message %s", s.of.Fset.Position(at.Pos()), id)
	}
}

// checkCall wants a way out for every fault, and an argument for every blank.
func (s source) checkCall(call *ast.CallExpr, outer []ast.Node) {
	id := s.constant(call.Args[0], "printkit/internal/message.ID")
	given, allKnown := s.argumentNames(call.Args[1:])
	name := types.ExprString(call.Fun)
	if id == "" || !allKnown || name != "fault.New" && name != "message.New" && !strings.HasSuffix(name, ".Hint") {
		return
	}
	filled := []ID{id, id + "@terminal"}
	if name == "fault.New" && !namesAWayOut(outer) {
		s.need(call, s.messages, id+"-hint")
		filled = append(filled, id+"-hint", id+"-hint@terminal")
	}
	for _, each := range filled {
		for _, wanted := range s.messages[each].blanks() {
			if !slices.Contains(given, wanted) {
				s.Errorf("%s: %s is given no %q", s.of.Fset.Position(call.Pos()), each, wanted)
			}
		}
	}
}

func (s source) argumentNames(arguments []ast.Expr) (names []string, allKnown bool) {
	for _, argument := range arguments {
		call, is := argument.(*ast.CallExpr)
		switch {
		case is && types.ExprString(call.Fun) == "fault.Reason":
			names = append(names, "reason")
		case is && len(call.Args) > 0 && s.constant(call.Args[0], "") != "":
			names = append(names, string(s.constant(call.Args[0], "")))
		default:
			return nil, false
		}
	}
	return names, true
}

// namesAWayOut reports whether a fault goes on to Hint or Choose.
func namesAWayOut(outer []ast.Node) bool {
	return slices.ContainsFunc(outer, func(node ast.Node) bool {
		method, is := node.(*ast.SelectorExpr)
		return is && (method.Sel.Name == "Hint" || method.Sel.Name == "Choose")
	})
}
