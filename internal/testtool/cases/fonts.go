package cases

import "regexp"

var fontData = regexp.MustCompile(`;src:url\(data:font/woff;base64,[^)]+\)`)

// WithoutFontData leaves the fonts themselves out of a file's @font-face rules, so that a case can be read.
func WithoutFontData(file string) string { return fontData.ReplaceAllString(file, "") }
