package svg

import "printkit/internal/doc"

// Legible is a CSS property: how wide a page must show these figures for their smallest type to have 12 pixels.
// It is empty if they have no type.
func Legible(figures ...*doc.Figure) string {
	const leastType = 0.72 // ems
	var widest doc.Length
	for _, figure := range figures {
		for _, layer := range figure.Drawing.Layers {
			for _, shape := range layer.All() {
				if label, is := shape.(doc.Label); is && label.Size > 0 {
					widest = max(widest, figure.Drawing.Size.W/label.Size*leastType)
				}
			}
		}
	}
	if widest == 0 {
		return ""
	}
	return "--legible:" + number(widest) + "em"
}
