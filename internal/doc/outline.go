package doc

// Outline numbers headings for screen readers, which want no level skipped.
type Outline struct{ open []int }

// Depth is where the next heading, of this level, stands: from 1.
func (o *Outline) Depth(level int) int {
	for len(o.open) > 0 && o.open[len(o.open)-1] >= level {
		o.open = o.open[:len(o.open)-1]
	}
	o.open = append(o.open, level)
	return len(o.open)
}
