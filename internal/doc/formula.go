package doc

// Formula is mathematics in a line of text, or displayed on lines of its own.
// The Text of its span spells it on one line, as (a + b)/2.
type Formula struct {
	Body    MathRow
	Display bool
	Tag     MathRow // its number, at the right margin
	TeX     string  // with values filled in and comments left out
	File    string  // with Line, where it was typed
	Line    int
}

func (*Formula) insetContent() {}

// Formula is nil unless the span is one.
func (s Span) Formula() *Formula {
	if s.Inset == nil {
		return nil
	}
	formula, _ := s.Inset.Content.(*Formula)
	return formula
}

// Math is one of a closed set of parts that a formula is made of.
//
//sumtype:decl
type Math interface{ math() }

// MathRow is parts side by side.
type MathRow []Math

// MathClass decides the space round a part, as in TeX.
type MathClass uint8

// The classes.
const (
	Ordinary MathClass = iota
	Operator           // ∑, sin
	Binary             // +
	Relation           // =
	Opening
	Closing
	Punctuation
	Inner // what stands between brackets that grow
)

// MathSign is a letter, a number, a sign or the name of a function.
type MathSign struct {
	Text     string
	Class    MathClass
	Alphabet Alphabet
}

// MathText is words, in the type of the text around the formula.
type MathText struct {
	Text  string
	Style Style
}

// MathSpace is room, which may be negative.
type MathSpace struct{ Ems float64 }

// MathFraction is one row above another.
type MathFraction struct {
	Above, Below MathRow
	Unruled      bool // as in a binomial
}

// MathRoot is a square root, unless it has an Index.
type MathRoot struct{ Body, Index MathRow }

// MathScripts is a base with small rows beside it, or over and under it.
type MathScripts struct {
	Base         Math
	Above, Below MathRow
	Place        ScriptPlace
}

// ScriptPlace says where scripts stand.
type ScriptPlace uint8

// The places.
const (
	AtTheSide        ScriptPlace = iota
	StackedInDisplay             // and at the side in running text
	Stacked
	OnArrow // stacked, on a sign that grows as wide as they are
)

// MathFence is a row between brackets that grow with it. Either may be 0, for none.
type MathFence struct {
	Open, Close rune
	Body        MathRow
}

// MathBracket is a bracket of a given height; without one, it grows with the MathFence that it stands in.
type MathBracket struct {
	Sign  rune
	Class MathClass
	Ems   float64
}

// MathAccent is a row with a mark over or under it.
type MathAccent struct {
	Body  MathRow
	Mark  rune // a combining character, or a brace
	Wide  bool // it grows with the row
	Under bool
}

// MathArray is rows in columns.
type MathArray struct {
	Rows        [][]MathRow // some may be short
	Columns     []MathColumn
	Size        MathSize // of its cells
	RulesBefore []int    // the rows that have a rule above them; one past the last gives a rule below it
	RuleAfter   bool     // at the right of the last column
}

// MathColumn describes a column of an array.
type MathColumn struct {
	Align      Align
	GapBefore  float64 // in ems
	RuleBefore bool
}

// MathSize is one of TeX's four styles.
type MathSize uint8

// The sizes, from large to small.
const (
	SameSize MathSize = iota
	DisplaySize
	TextSize
	ScriptSize
	TinySize
)

// MathGroup is a row that counts as one part.
type MathGroup struct {
	Body   MathRow
	Class  MathClass
	Size   MathSize
	Ink    Ink // one of the palette's, if not that of the text
	Effect MathEffect
}

// MathEffect is something done to a group.
type MathEffect uint8

// The effects.
const (
	NoEffect MathEffect = iota
	Framed
	Cancelled
	RuledAbove
	RuledBelow
	Phantom // takes its room, and shows nothing
	Strut   // takes only its height
)

func (MathSign) math()     {}
func (MathText) math()     {}
func (MathSpace) math()    {}
func (MathFraction) math() {}
func (MathRoot) math()     {}
func (MathScripts) math()  {}
func (MathFence) math()    {}
func (MathBracket) math()  {}
func (MathAccent) math()   {}
func (MathArray) math()    {}
func (MathGroup) math()    {}

// Classes gives the class of each part of a row. A binary sign that lacks an operand, as in −1, is ordinary.
// A space has the class of the part before it.
func (r MathRow) Classes() []MathClass {
	classes := make([]MathClass, len(r))
	before, at := Opening, -1
	for i, part := range r {
		if _, is := part.(MathSpace); is {
			classes[i] = before
			continue
		}
		class := classOf(part)
		switch {
		case class == Binary && before != Ordinary && before != Closing && before != Inner:
			class = Ordinary
		case before == Binary && (class == Relation || class == Closing || class == Punctuation):
			classes[at] = Ordinary
		}
		classes[i], before, at = class, class, i
	}
	if before == Binary {
		classes[at] = Ordinary
	}
	return classes
}

func classOf(part Math) MathClass {
	switch p := part.(type) {
	case MathSign:
		return p.Class
	case MathBracket:
		return p.Class
	case MathGroup:
		return p.Class
	case MathScripts:
		return classOf(p.Base)
	case MathFence:
		return Inner
	case MathText, MathSpace, MathFraction, MathRoot, MathAccent, MathArray:
		return Ordinary
	}
	panic(Unhandled(part))
}
