package doctext

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"printkit/internal/doc"
)

// Document reads a list of blocks, or else the fields of a doc.Document with a list of Sections.
// It is an English document on A4, named and titled "test", unless it says otherwise.
func Document(t testing.TB, source string) *doc.Document {
	t.Helper()
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(source), &root); err != nil {
		t.Fatal(err)
	}
	document := doc.Document{Name: "test", Title: "test", Language: "en", Setup: doc.Setup{Paper: doc.A4}}
	document.PageLabel = func(page, of int) string { return fmt.Sprintf("%d/%d", page, of) }
	r := reader{t}
	if top := root.Content[0]; top.Kind == yaml.MappingNode {
		r.read(top, reflect.ValueOf(&document).Elem())
	} else {
		var section doc.Section
		r.read(top, reflect.ValueOf(&section.Blocks).Elem())
		document = document.Holding(section)
	}
	return &document
}

type reader struct{ t testing.TB }

func (r reader) need(ok bool, node *yaml.Node) {
	if !ok {
		r.t.Fatalf("line %d of the case: cannot read %q", node.Line, node.Value)
	}
}

func (r reader) read(node *yaml.Node, into reflect.Value) {
	if node.Alias != nil {
		node = node.Alias
	}
	if r.readShorthand(node, into) {
		return
	}
	switch into.Kind() {
	case reflect.Interface:
		kind, known := kinds()[node.Content[0].Value]
		r.need(known, node.Content[0])
		value := reflect.New(kind).Elem()
		r.read(node.Content[1], value)
		into.Set(value)
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		r.read(node, into.Elem())
	case reflect.Slice:
		items := node.Content
		if node.Kind != yaml.SequenceNode { // a list of one needs no brackets
			items = []*yaml.Node{node}
		}
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		for i, item := range items {
			r.read(item, into.Index(i))
		}
	case reflect.Struct:
		r.readFields(node, into)
	default:
		r.need(node.Decode(into.Addr().Interface()) == nil, node)
	}
}

// readFields takes fields by name from a mapping, or in order from a list.
func (r reader) readFields(node *yaml.Node, into reflect.Value) {
	r.need(node.Kind != yaml.ScalarNode, node)
	if node.Kind == yaml.SequenceNode {
		for i, item := range node.Content {
			r.read(item, into.Field(i))
		}
		return
	}
	for pair := range slices.Chunk(node.Content, 2) {
		if document, is := into.Addr().Interface().(*doc.Document); is && pair[0].Value == "Sections" {
			var sections []doc.Section
			r.read(pair[1], reflect.ValueOf(&sections).Elem())
			*document = document.Holding(sections...)
			continue
		}
		field := into.FieldByName(pair[0].Value)
		r.need(field.IsValid(), pair[0])
		r.read(pair[1], field)
	}
}

// readShorthand reads the types that have a spelling of their own, and reports whether this is one.
func (r reader) readShorthand(node *yaml.Node, into reflect.Value) bool {
	switch target := into.Addr().Interface().(type) {
	case *doc.Span:
		*target = r.span(node)
	case *doc.Style:
		*target = r.style(node)
	case *[]byte:
		var data string // YAML's !!binary works too
		r.need(node.Decode(&data) == nil, node)
		*target = []byte(data)
	case *func(int) string:
		*target = func(n int) string { return fmt.Sprintf(node.Value, n) }
	case *func(int, int) string:
		*target = func(m, n int) string { return fmt.Sprintf(node.Value, m, n) }
	default:
		names, named := constants[into.Type()]
		if !named {
			return false
		}
		r.need(slices.Contains(names, node.Value), node)
		into.Set(reflect.ValueOf(slices.Index(names, node.Value)).Convert(into.Type()))
	}
	return true
}

func (r reader) span(node *yaml.Node) doc.Span {
	span := doc.Span{Text: node.Value}
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[0].Value == "link" {
			span.Link = pair[1].Value
		} else {
			span.Style, span.Text = r.style(pair[0]), pair[1].Value
		}
	}
	return span
}

func (r reader) style(node *yaml.Node) (style doc.Style) {
	for name := range strings.FieldsSeq(node.Value) {
		if name != "plain" {
			r.need(slices.Contains(styles, name), node)
			style |= 1 << slices.Index(styles, name)
		}
	}
	return style
}
