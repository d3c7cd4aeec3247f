package markup

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/words"
)

// tomlFields reads front matter in TOML, as far as it is sound. A table is one field,
// except those where Hugo and Zola keep a page's own settings.
// The library's parser is used without its decoder, since that knows no lines.
func tomlFields(source words.Source) ([]Field, error) {
	var fields []Field
	var table []detail // the entries of the last field, while it is an open table
	var parser unstable.Parser
	parser.Reset([]byte(source.Text))
	lineAt := func(offset uint32) int {
		return source.Line + strings.Count(source.Text[:min(int(offset), len(source.Text))], "\n")
	}
	for parser.NextExpression() {
		node := parser.Expression()
		name, offset := tomlKey(node)
		field := Field{name, words.Source{File: source.File, Line: lineAt(offset)}}
		switch {
		case node.Kind != unstable.KeyValue && (name == "params" || name == "extra"):
			table = nil
		case node.Kind != unstable.KeyValue:
			fields, table = append(fields, field), []detail{}
		case table != nil:
			table = append(table, detail{name, tomlText(node.Value())})
			fields[len(fields)-1].Value.Text = named(table)
		default:
			field.Value.Text = tomlText(node.Value())
			fields = append(fields, field)
		}
	}
	fields = withListsJoined(fields)
	if mistake, is := errors.AsType[*unstable.ParserError](parser.Error()); is {
		line := lineAt(uint32(max(0, cap(parser.Data())-cap(mistake.Highlight))))
		return fields, fault.New("markdown.bad-toml", message.Text("reason", mistake.Message)).At(source.File, line)
	}
	return fields, parser.Error()
}

// withListsJoined makes one field of neighbours with the same name, as [[authors]] gives them.
func withListsJoined(fields []Field) []Field {
	for i := len(fields) - 1; i > 0; i-- {
		if fields[i].Name == fields[i-1].Name {
			fields[i-1].Value.Text = listed([]string{fields[i-1].Value.Text, fields[i].Value.Text})
		}
	}
	return slices.CompactFunc(fields, func(a, b Field) bool { return a.Name == b.Name })
}

func tomlKey(node *unstable.Node) (name string, offset uint32) {
	var parts []string
	for keys := node.Key(); keys.Next(); {
		parts, offset = append(parts, string(keys.Node().Data)), keys.Node().Raw.Offset
	}
	return strings.TrimSuffix(strings.ToLower(strings.Join(parts, ".")), ".name"), offset
}

// tomlText is like yamlText.
func tomlText(node *unstable.Node) string {
	if node.Kind != unstable.Array && node.Kind != unstable.InlineTable {
		return strings.TrimSpace(withTeXRestored(string(node.Data)))
	}
	var items []string
	var details []detail
	for children := node.Children(); children.Next(); {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			name, _ := tomlKey(child)
			details = append(details, detail{name, tomlText(child.Value())})
		} else {
			items = append(items, tomlText(child))
		}
	}
	return listed(append(items, named(details)))
}
