package phrase

import (
	"unicode/utf8"

	"printkit/content/internal/markup"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
	"printkit/internal/words"
)

// Adopt lets a user's templates take the place of built-in ones. Their messages are tried out
// here, so that filling one in can never fail.
func (b *Book) Adopt(folder option.Input, role words.Role, decoder *option.Decoder) (warnings []*fault.Error, err error) {
	warnings, err = b.Catalog.Adopt(folder, role, decoder, b.checkMessage)
	if err != nil {
		return nil, err
	}
	return warnings, b.checkCoins()
}

func (b *Book) checkCoins() error {
	heads, tails := b.Plain("board.heads-letter", nil), b.Plain("board.tails-letter", nil)
	if heads == tails || utf8.RuneCountInString(heads) != 1 || utf8.RuneCountInString(tails) != 1 {
		at := b.Catalog.Message("board.heads-letter", 0)
		return fault.New("templates.coin-letters", message.Quote("heads", heads), message.Quote("tails", tails)).At(at.File, at.Line)
	}
	return nil
}

func (b *Book) checkMessage(own words.Source, builtIn words.Forms) error {
	offered := Values{}
	for _, form := range builtIn {
		for _, name := range markup.ParseLine(form).Placeholders() {
			offered[name] = Str(name)
		}
	}
	_, err := markup.ParseLine(own).Text(b.scope(offered))
	return err
}
