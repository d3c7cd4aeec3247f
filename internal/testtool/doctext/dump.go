package doctext

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"printkit/internal/doc"
)

// Dump spells blocks, one to a line, with those inside them indented.
func Dump(blocks []doc.Block) string {
	return strings.TrimPrefix(spell(reflect.ValueOf(blocks), ""), "\n")
}

func spell(value reflect.Value, indent string) string {
	switch v := value.Interface().(type) {
	case doc.Text:
		if len(v) == 1 {
			return spellSpan(v[0])
		}
	case doc.Span:
		return spellSpan(v)
	case []byte:
		return strconv.Quote(string(v))
	case []doc.Block:
		var lines string
		for _, block := range v {
			fields := reflect.ValueOf(block).Elem()
			lines += "\n" + indent + "- " + fields.Type().Name() + ": " + spell(fields, indent+"    ")
		}
		return lines
	}
	if names, named := constants[value.Type()]; named {
		return names[value.Convert(reflect.TypeFor[int]()).Int()]
	}
	var parts []string
	switch value.Kind() {
	case reflect.String:
		return strconv.Quote(value.String())
	case reflect.Pointer, reflect.Interface:
		return spell(value.Elem(), indent)
	case reflect.Slice:
		for _, item := range value.Seq2() {
			parts = append(parts, spell(item, indent))
		}
		return "[" + joined(parts) + "]"
	case reflect.Struct:
		for field, content := range value.Fields() {
			if !content.IsZero() {
				parts = append(parts, field.Name+": "+spell(content, indent))
			}
		}
		return "{" + joined(parts) + "}"
	default:
		return fmt.Sprint(value)
	}
}

func joined(parts []string) string { return strings.ReplaceAll(strings.Join(parts, ", "), " \n", "\n") }

func spellSpan(span doc.Span) string {
	if span.Style == 0 && span.Link == "" {
		return strconv.Quote(span.Text)
	}
	var names []string
	for bit, name := range styles {
		if span.Style.Has(1 << bit) {
			names = append(names, name)
		}
	}
	if names == nil {
		names = []string{"plain"}
	}
	spelt := strings.Join(names, " ") + ": " + strconv.Quote(span.Text)
	if span.Link != "" {
		spelt += ", link: " + strconv.Quote(span.Link)
	}
	return "{" + spelt + "}"
}
