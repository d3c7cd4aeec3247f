package option

import (
	"slices"

	"printkit/internal/message"
	"printkit/internal/textfile"
)

// Encoding says how the text files of a request are stored, where they are not Unicode.
var Encoding = New(Spec{
	Name: "encoding", Kind: Choice, Placeholder: "NAME", Choices: textfile.Encodings(),
	Help: "how text files that are not Unicode were saved, such as windows-1250, macintosh or gbk",
}, textfile.ParseEncoding)

// Decoder reads the text files of one request, and keeps what it assumed of them.
type Decoder struct {
	stated   textfile.Encoding
	decoded  []string
	readings []message.Reading
}

// NewDecoder follows the option Encoding.
func NewDecoder(values Values) *Decoder { return &Decoder{stated: Encoding.In(values)} }

// List reads a file that must not be misread. See [textfile.Decode].
func (d *Decoder) List(file Input) (string, error) {
	text, err := textfile.Decode(file.Name, file.Data, d.stated)
	return d.keepNotes(file.Name, text), err
}

// Prose reads a file that opens even if its encoding is in doubt. See [textfile.DecodeProse].
func (d *Decoder) Prose(file Input) (string, error) {
	text, err := textfile.DecodeProse(file.Name, file.Data, d.stated)
	return d.keepNotes(file.Name, text), err
}

func (d *Decoder) keepNotes(name string, text textfile.Text) (body string) {
	if slices.Contains(d.decoded, name) { // templates are read again for each language
		return text.Body
	}
	d.decoded = append(d.decoded, name)
	for _, note := range text.Notes {
		summary := message.New("file.note", message.Text("file", name), message.Part("note", note))
		d.readings = append(d.readings, message.Reading{Summary: summary})
	}
	return text.Body
}

// Readings says what was assumed of the files so far.
func (d *Decoder) Readings() []message.Reading { return d.readings }
