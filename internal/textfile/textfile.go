// Package textfile decodes text files as people save them.
//
// Unicode shows itself. Any other file is read in each of the usual code pages (guess.go), and every
// reading is judged by how it spells (spelling.go, languages.go).
package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"printkit/internal/fault"
	"printkit/internal/message"
)

const byteOrderMark = "\uFEFF"

var (
	littleEndian = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	bigEndian    = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

// Text is a decoded file.
type Text struct {
	Body  string            // in NFC, with lines that end in "\n"
	Notes []message.Message // what was assumed; none for plain Unicode
}

// Decode reads a list, in which one wrong letter is a wrong name. If the file is not Unicode, no encoding
// is stated and none is clearly right, the fault shows the readings. The name is for messages.
//
// The stated encoding gives way to a byte order mark, and to valid UTF-8 unless that spells clearly worse.
func Decode(name string, data []byte, stated Encoding) (Text, error) {
	f := file{name, data}
	if stated == Unstated {
		if rivals := rivalsOfUTF8(data); rivals != nil {
			return Text{}, f.ask(rivals)
		}
	}
	return f.read(stated, file.guessOrAsk)
}

// DecodeProse is like Decode, but where that would ask, it takes Windows-1252 and says so.
func DecodeProse(name string, data []byte, stated Encoding) (Text, error) {
	return file{name, data}.read(stated, file.guessOrAssume)
}

type file struct {
	name string
	data []byte
}

func (f file) read(stated Encoding, guess func(file, readings) (Text, error)) (Text, error) {
	if found, codec := f.unicodeForm(stated); found != Unstated {
		if stated == Unstated || stated == found || isASCII(f.data) && found == utf8Name {
			return f.decode(codec)
		}
		return f.decode(codec, message.New("file.is-unicode", message.Text("found", found), message.Choice("encoding", stated)))
	}
	if bytes.ContainsFunc(f.data, isBinary) {
		return Text{}, f.notText()
	}
	if stated == utf16Name { // which would have zero bytes
		return Text{}, fault.New("file.not-utf16").At(f.name, 0)
	}
	all := rank(f.data)
	if stated != Unstated {
		return f.decodeAsStated(stated, all)
	}
	if line := f.mixedLine(all); line > 0 {
		return Text{}, f.damaged(line)
	}
	return guess(f, all)
}

// unicodeForm tells which form of Unicode the file is in, or gives Unstated.
func (f file) unicodeForm(stated Encoding) (Encoding, encoding.Encoding) {
	var zeros [2]int
	for i, b := range f.data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	// Without a mark, UTF-16 shows itself by the zero halves of its spaces, digits and line ends.
	hasZeroHalves := func(at int) bool {
		if stated == utf16Name {
			return zeros[at] > zeros[1-at]
		}
		return len(f.data)%2 == 0 && zeros[at] > 4*zeros[1-at] && zeros[at] > len(f.data)/40
	}
	switch {
	case bytes.HasPrefix(f.data, []byte{0xFF, 0xFE}):
		return utf16Name, littleEndian
	case bytes.HasPrefix(f.data, []byte{0xFE, 0xFF}), hasZeroHalves(0):
		return utf16Name, bigEndian
	case hasZeroHalves(1):
		return utf16Name, littleEndian
	case bytes.HasPrefix(f.data, []byte(byteOrderMark)), utf8.Valid(f.data) && !isUTF8ByChance(f.data, stated):
		return utf8Name, unicode.UTF8
	}
	return Unstated, nil
}

func (f file) decodeAsStated(stated Encoding, all readings) (Text, error) {
	text, err := f.decode(stated.codec())
	if err != nil {
		return Text{}, fault.New("file.not-as-stated", message.Choice("encoding", stated)).At(f.name, f.firstDamagedLine(stated.codec()))
	}
	if all.isClear() && !all[0].isIn(stated) {
		better := message.Part("readings", all[:1].shown())
		text.Notes = append(text.Notes, message.New("file.stated-unlikely", message.Choice("encoding", stated), better))
	}
	return text, nil
}

func (f file) guessOrAsk(all readings) (Text, error) {
	switch {
	case len(all) == 0:
		return f.decode(unicode.UTF8) // which names the first line at fault
	case !all.isClear():
		return Text{}, f.ask(all.likeliest())
	}
	return f.decodeAsGuessed(all[0].encoding())
}

func (f file) ask(about readings) error {
	unclear := fault.New("file.unclear-encoding", message.Part("readings", about.shown()), message.Text("first", about[0].encoding()))
	return unclear.At(f.name, 0).For("encoding")
}

func (f file) guessOrAssume(all readings) (Text, error) {
	western, isPossible := all.in(westernName)
	// Prose has dashes and signs that another code page reads as letters, so a narrow lead is not enough.
	if !isPossible || all.isClear() && (all[0].isIn(westernName) || western.cost > 1.4*all[0].cost) {
		text, err := f.guessOrAsk(all)
		if err == nil || !isPossible {
			return text, err
		}
	}
	shown := message.Part("readings", all.likeliest().shown())
	return f.decode(westernName.codec(), message.New("file.assumed", message.Choice("encoding", westernName), shown))
}

func (f file) decodeAsGuessed(guessed Encoding) (Text, error) {
	return f.decode(guessed.codec(), message.New("file.read-as", message.Choice("encoding", guessed)))
}

func (f file) decode(codec encoding.Encoding, notes ...message.Message) (Text, error) {
	text := f.lines(codec)
	if strings.ContainsFunc(text, isBinary) {
		return Text{}, f.notText()
	}
	if strings.ContainsRune(text, utf8.RuneError) {
		return Text{}, f.damaged(f.firstDamagedLine(codec))
	}
	return Text{norm.NFC.String(text), notes}, nil
}

// lines is the text with plain line ends. What cannot be decoded becomes utf8.RuneError.
func (f file) lines(codec encoding.Encoding) string {
	tidy := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", byteOrderMark, "", "\x1a", "")
	return tidy.Replace(decoded(codec, f.data))
}

func decoded(codec encoding.Encoding, data []byte) string {
	text, err := codec.NewDecoder().Bytes(data)
	if err != nil {
		return string(utf8.RuneError)
	}
	return string(text)
}

func (f file) firstDamagedLine(codec encoding.Encoding) int {
	before, _, _ := strings.Cut(f.lines(codec), string(utf8.RuneError))
	return 1 + strings.Count(before, "\n")
}

// mixedLine finds the first line that is not UTF-8 in a file where other lines plainly are, or gives 0.
// Reading such a file in a code page would garble the good lines.
func (f file) mixedLine(all readings) int {
	var valid []byte
	for line := range bytes.FieldsFuncSeq(f.data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if utf8.Valid(line) && !isASCII(line) {
			valid = append(append(valid, line...), '\n')
		}
	}
	if len(valid) == 0 || len(all) > 0 && !isPlainlyUTF8(valid, all[0].encoding()) {
		return 0
	}
	return f.firstDamagedLine(unicode.UTF8)
}

func (f file) damaged(line int) error { return fault.New("file.damaged-character").At(f.name, line) }

func (f file) notText() error { return fault.New("file.not-text").At(f.name, 0) }

func isBinary(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1a", r) }

func isASCII(data []byte) bool {
	return !bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf })
}
