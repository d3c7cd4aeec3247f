package handout

import (
	"slices"

	"printkit/internal/doc"
)

// directive is a kind of fenced block that the solver draws.
type directive struct {
	settings []string
	make     func(*author, *settings) []doc.Block
}

var (
	coinSettings   = []string{"squares", "heads", "rows", "state", "seed", "board", "liar", "lie"}
	diceSettings   = []string{"squares", "sides", "rows", "state", "seed", "board"}
	pieceSettings  = slices.Concat(coinSettings, []string{"sides", "key"})
	figureSettings = []string{"caption", "beside"}
)

func directives() map[string]directive {
	return map[string]directive{
		"board":   {slices.Concat(coinSettings, figureSettings, []string{"key", "flip", "region", "numbers", "bars"}), (*author).boardFigure},
		"region":  {slices.Concat(figureSettings, []string{"squares", "place"}), (*author).region},
		"regions": {[]string{"squares"}, (*author).regions},
		"counts":  {coinSettings, (*author).counts},
		"state":   {coinSettings, (*author).stateTable},
		"move":    {slices.Concat(coinSettings, []string{"key"}), (*author).moveTable},

		"dice":   {slices.Concat(diceSettings, figureSettings, []string{"key"}), (*author).diceFigure},
		"totals": {diceSettings, (*author).totals},
		"dials":  {slices.Concat(diceSettings, []string{"key"}), (*author).dials},

		"xor":     {[]string{"numbers", "digits"}, (*author).xorTable},
		"binary":  {[]string{"numbers", "digits"}, (*author).binaryTable},
		"card":    {slices.Concat(figureSettings, []string{"max", "key"}), (*author).card},
		"cards":   {[]string{"max", "deck"}, (*author).cards},
		"halving": {slices.Concat(figureSettings, []string{"choices"}), (*author).halving},

		"strategy": {[]string{"squares", "regions"}, (*author).strategy},
		"cube":     {slices.Concat(figureSettings, []string{"squares"}), (*author).cube},
		"subsets":  {[]string{"squares"}, (*author).subsets},
		"sharing":  {[]string{"squares"}, (*author).sharing},
		"winnable": {[]string{"squares", "sides"}, (*author).winnable},

		"example":   {pieceSettings, (*author).example},
		"problem":   {slices.Concat(pieceSettings, []string{"task", "ask", "answer", "lines"}), (*author).problem},
		"question":  {[]string{"ask", "answer"}, (*author).question},
		"play":      {[]string{"game", "squares", "max"}, (*author).play},
		"pagebreak": {nil, func(*author, *settings) []doc.Block { return []doc.Block{&doc.PageBreak{}} }},
	}
}
