package markup

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"printkit/internal/words"
)

// yamlKey starts an entry at the top level. Only a plain word may have its value follow the colon with no space.
var yamlKey = lazyPattern(`^(?:([\pL_-]+)[ \t]*:|["']?([\pL\d_@$][\pL\d_.:/@$ -]*?)["']?[ \t]*:(?:[ \t]|$))(.*)$`)

// yamlFields reads front matter entry by entry, so that one which is not quite YAML spoils no other: a title may hold a colon.
func yamlFields(source words.Source) []Field {
	var fields []Field
	var entries [][]string // the lines of each field's value
	for i, line := range strings.Split(source.Text, "\n") {
		match := yamlKey().FindStringSubmatch(line)
		switch {
		case strings.HasPrefix(line, "#"):
		case match != nil && !continuesSentence(match[2], entries):
			fields = append(fields, Field{strings.ToLower(match[1] + match[2]), words.Source{File: source.File, Line: source.Line + i}})
			entries = append(entries, []string{match[3]})
		case len(entries) > 0:
			entries[len(entries)-1] = append(entries[len(entries)-1], line)
		}
	}
	for i, lines := range entries {
		fields[i].Value.Text = yamlValue(fields[i].Name, lines)
	}
	return fields
}

// continuesSentence reports whether what looks like a key of several words is the next line of a value that was not indented.
func continuesSentence(key string, entries [][]string) bool {
	return strings.Count(key, " ") > 1 && len(entries) > 0
}

// yamlValue gives a value as text. Plain text stays as it was typed, even if YAML would see a comment or a number in it.
func yamlValue(name string, lines []string) string {
	first := strings.TrimSpace(lines[0])
	typed := []string{unquoted(first)}
	for _, line := range lines[1:] {
		if line := strings.TrimSpace(line); line != "" {
			typed = append(typed, line)
		}
	}
	isQuoted := strings.HasPrefix(first, `"`) || strings.HasPrefix(first, "'")
	isList := strings.HasPrefix(first, "[") && !strings.HasSuffix(name, "title") // there, brackets are text
	isMap := strings.HasPrefix(first, "{") && !strings.HasPrefix(first, "{{") && strings.Contains(first, ":")
	isBlock := len(first) <= 3 && strings.Trim(first, "|>+-123456789") == "" && len(typed) > 1
	var entry struct{ Value yaml.Node }
	whole := first + "\n" + strings.Join(lines[1:], "\n")
	hasEscapes := strings.HasPrefix(first, `"`) && strings.Contains(whole, `\`)
	if hasEscapes {
		whole = withTeXEscaped(whole)
	}
	if isQuoted && typed[0] == first || hasEscapes || isList || isMap || isBlock {
		if yaml.Unmarshal([]byte("value: "+whole), &entry) == nil {
			return yamlText(&entry.Value)
		}
	}
	return strings.TrimSpace(strings.Join(typed, "\n"))
}

// yamlText joins a list with commas, and gives the name of a person or a licence that has further details.
func yamlText(node *yaml.Node) string {
	var items []string
	for _, item := range node.Content { // an alias has none, so nothing is repeated
		items = append(items, yamlText(item))
	}
	if node.Kind != yaml.MappingNode {
		return cmp.Or(listed(items), strings.TrimSpace(node.Value))
	}
	var details []detail
	for pair := range slices.Chunk(items, 2) {
		details = append(details, detail{pair[0], pair[1]})
	}
	return named(details)
}

// detail is one entry of a map in front matter.
type detail struct{ key, value string }

// named gives the details that name something, or all of them if none does.
func named(details []detail) string {
	var names, all []string
	for _, each := range details {
		switch strings.ToLower(each.key) {
		case "name", "literal", "text":
			return each.value
		case "given", "family", "given-names", "family-names", "first", "last", "type", "id":
			names = append(names, each.value)
		}
		all = append(all, each.value)
	}
	return cmp.Or(strings.Join(names, " "), listed(all))
}

func listed(items []string) string {
	return strings.Join(slices.DeleteFunc(items, func(item string) bool { return item == "" }), ", ")
}
