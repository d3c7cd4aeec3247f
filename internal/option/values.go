package option

import (
	"io"
	"io/fs"
	"maps"

	"printkit/internal/fault"
	"printkit/internal/textfile"
)

// Values are the options that the user gave, by name.
type Values struct {
	Text   map[string]string
	Inputs map[string]Input // for options of kind File or Folder
}

// Input is a user's file or folder. Whoever takes the request opens it: content reads no disk.
type Input struct {
	Name   string // for messages
	Data   []byte
	Folder fs.FS // the folder itself, or the one that the file is in; nil if there is none
}

// Decode reads the file as text.
func (in Input) Decode() (string, error) { return textfile.Decode(in.Name, in.Data) }

// ReadInput reads a file of at most limit bytes.
func ReadInput(name string, from io.Reader, limit int64) (Input, error) {
	data, err := io.ReadAll(io.LimitReader(from, limit+1))
	if err != nil {
		return Input{}, fault.FromSystem("it cannot be read", err).Hint("name a file that you can open").At(name, 0)
	}
	if int64(len(data)) > limit {
		return Input{}, fault.New("the file is larger than the limit of %d KiB", limit>>10).
			Hint("check that it is the right file, or remove what is not needed").At(name, 0)
	}
	return Input{Name: name, Data: data}, nil
}

// NewValues has no options set.
func NewValues() Values { return Values{map[string]string{}, map[string]Input{}} }

// With returns a copy in which one option is set.
func (v Values) With(name, text string) Values {
	changed := Values{map[string]string{}, v.Inputs}
	maps.Copy(changed.Text, v.Text)
	changed.Text[name] = text
	return changed
}

// Given reports whether the user set the option.
func (s Spec) Given(values Values) bool {
	_, text := values.Text[s.Name]
	_, input := values.Inputs[s.Name]
	return text || input
}

// Input is the file or folder that the user gave for the option.
func (s Spec) Input(values Values) (input Input, given bool) {
	input, given = values.Inputs[s.Name]
	return input, given
}

// Check validates every value given for the options.
func (v Values) Check(specs []Spec) error {
	for _, spec := range specs {
		if text, given := v.Text[spec.Name]; given {
			if err := spec.Check(text); err != nil {
				return err
			}
		}
	}
	return nil
}

// AtMostOne refuses options that exclude each other.
func (v Values) AtMostOne(specs ...Spec) error {
	first := ""
	for _, spec := range specs {
		switch {
		case !spec.Given(v):
		case first == "":
			first = spec.Name
		default:
			return fault.New("it cannot be used together with --%s", first).Hint("give only one of the two").For(spec.Name).AsUsage()
		}
	}
	return nil
}
