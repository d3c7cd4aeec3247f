package figure

// Naming says which boards show their chess names.
type Naming uint8

// The namings.
const (
	NamedAsStyled Naming = iota // as each board's style says
	AlwaysNamed
	NeverNamed
)

func (n Naming) shows(styled bool) bool { return n == AlwaysNamed || n == NamedAsStyled && styled }
