package html

import (
	"slices"
	"strings"
)

// In a fragment, elements of these classes stand for body and main.
const bodyClass, mainClass = "printkit-body", "printkit-main"

// scoped confines one of our own style sheets to the element that a selector names, and to what is inside it.
// It drops what only a whole page may decide: the paper, and whether to be dark.
func scoped(css, scope string) string {
	var out strings.Builder
	for {
		prelude, block, rest, found := nextRule(css)
		if !found {
			return out.String()
		}
		css = rest
		keyword, _, _ := strings.Cut(prelude, " ")
		switch {
		case keyword == "@font-face":
			out.WriteString(prelude + "{" + block + "}\n")
		case strings.Contains(prelude, "prefers-color-scheme: dark"):
		case slices.Contains([]string{"@media", "@container", "@supports"}, keyword):
			out.WriteString(prelude + " {\n" + scoped(block, scope) + "}\n")
		case !strings.HasPrefix(prelude, "@"):
			block = strings.Replace(block, "color-scheme: light dark", "color-scheme: light", 1)
			out.WriteString(scopedSelectors(prelude, scope) + " {" + block + "}\n")
		}
	}
}

// nextRule parts the first rule from a style sheet. Our own have no brace in a string or a comment.
func nextRule(css string) (prelude, block, rest string, found bool) {
	for strings.HasPrefix(strings.TrimSpace(css), "/*") {
		_, css, _ = strings.Cut(css, "*/")
	}
	prelude, css, _ = strings.Cut(css, "{")
	depth := 1
	for i, b := range []byte(css) {
		switch b {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return strings.TrimSpace(prelude), css[:i], css[i+1:], true
		}
	}
	return "", "", "", false
}

func scopedSelectors(list, scope string) string {
	var all []string
	depth, start := 0, 0
	for i, r := range list + "," {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case r == ',' && depth == 0:
			all, start = append(all, scopedSelector(list[start:i], scope)), i+1
		}
	}
	return strings.Join(all, ", ")
}

func scopedSelector(selector, scope string) string {
	parts := strings.Fields(selector)
	for i, part := range parts {
		if class, isFrame := map[string]string{"body": bodyClass, "main": mainClass}[part]; isFrame {
			parts[i] = "div:where(." + class + ")" // which weighs as much as the element did
		}
	}
	if rest, isRoot := strings.CutPrefix(strings.Join(parts, " "), ":root"); isRoot {
		return scope + rest
	}
	return scope + " " + strings.Join(parts, " ")
}
