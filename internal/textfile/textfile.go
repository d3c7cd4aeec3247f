// Package textfile decodes text files as people save them.
package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"printkit/internal/fault"
	"printkit/internal/message"
)

const byteOrderMark = "\uFEFF"

var tidy = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", byteOrderMark, "", "\x1a", "")

// Text is a decoded file.
type Text struct {
	Body  string            // in NFC, with lines that end in "\n"
	Notes []message.Message // what was assumed; none for plain Unicode
}

// Decode reads a text file. The name is for messages.
func Decode(name string, data []byte, stated Encoding) (Text, error) {
	from := detect(data)
	var notes []message.Message
	switch {
	case from != charmap.Windows1252:
	case stated != Unstated:
		from = stated.codec()
	default:
		notes = append(notes, message.New("file.read-as", message.Choice("encoding", westernName)))
	}
	body, err := decode(name, data, from)
	return Text{body, notes}, err
}

func decode(name string, data []byte, from encoding.Encoding) (string, error) {
	if from == charmap.Windows1252 && bytes.HasPrefix(data, []byte(byteOrderMark)) {
		from = unicode.UTF8
	}
	decoded, err := from.NewDecoder().Bytes(data)
	text := tidy.Replace(string(decoded))
	if err != nil || strings.ContainsFunc(text, isBinary) {
		return "", fault.New("file.not-text").At(name, 0)
	}
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 {
		return "", damaged(name, 1+strings.Count(text[:at], "\n"))
	}
	if from == charmap.Windows1252 {
		if line := mixedLine(data); line > 0 {
			return "", damaged(name, line)
		}
	}
	return norm.NFC.String(text), nil
}

func damaged(name string, line int) error {
	return fault.New("file.damaged-character").At(name, line)
}

func detect(data []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	// Without a mark, UTF-16 shows itself by the zero halves of its spaces, digits and line ends.
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data)%2 == 0 && zeros[0] > 4*zeros[1] && zeros[0] > len(data)/40:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case len(data)%2 == 0 && zeros[1] > 4*zeros[0] && zeros[1] > len(data)/40:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// mixedLine finds the first line that is not UTF-8 in a file where another line plainly is.
// Reading such a file as Windows-1252 would garble the good lines in silence.
func mixedLine(data []byte) int {
	number, firstBad, sawUTF8 := 0, 0, false
	for line := range bytes.Lines(data) {
		number++
		switch {
		case utf8.Valid(line):
			sawUTF8 = sawUTF8 || utf8.RuneCount(line) < len(line)
		case firstBad == 0:
			firstBad = number
		}
	}
	if !sawUTF8 {
		return 0
	}
	return firstBad
}

func isBinary(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\v\f", r) }
