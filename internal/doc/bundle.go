package doc

import (
	"printkit/internal/fault"
	"printkit/internal/message"
)

// Bundle is everything that one request makes.
type Bundle struct {
	Documents []Document
	Files     []File            // data that needs no rendering
	Results   []message.Message // worth a line, such as the seed
	Readings  []message.Reading // what was made of the user's files
	Cautions  []*fault.Error    // faults that did not stop the run
	Subfolder string            // of the default folder, for files that must not replace others
	IsPack    bool              // has so many parts that the user needs telling what to print
	Seeded    bool              // another seed would give other pages
	IsSite    bool              // will be published with whatever else is in its folder

	// Reports and Warnings are the messages above as the terminal shows them. Word fills them in.
	Reports, Warnings []string
}

// Add appends all of another bundle.
func (b *Bundle) Add(other Bundle) {
	b.Documents = append(b.Documents, other.Documents...)
	b.Files = append(b.Files, other.Files...)
	b.AddMessages(other)
}

// AddMessages appends what another bundle has to say.
func (b *Bundle) AddMessages(other Bundle) {
	b.Results = append(b.Results, other.Results...)
	b.Readings = append(b.Readings, other.Readings...)
	b.Cautions = append(b.Cautions, other.Cautions...)
}

// Word fills in Reports and Warnings.
func (b *Bundle) Word() {
	b.Reports, b.Warnings = nil, nil
	for _, result := range b.Results {
		b.Reports = append(b.Reports, result.String())
	}
	for _, reading := range b.Readings {
		b.Warnings = append(b.Warnings, reading.Lines()...)
	}
	for _, caution := range b.Cautions {
		b.Warnings = append(b.Warnings, "warning: "+caution.Error())
	}
}
