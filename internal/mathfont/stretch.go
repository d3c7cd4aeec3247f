package mathfont

import (
	"math"

	"printkit/internal/text"
)

// Axis is the way in which a glyph grows.
type Axis int

// The axes.
const (
	Upwards Axis = iota
	Sideways
)

// Piece is a glyph in a stretched sign.
type Piece struct {
	ID ID
	At text.Em // from the sign's lower or left end
}

type variant struct {
	id   ID
	size text.Em
}

// part is a glyph of an assembly. It may overlap its neighbours by up to start and end.
type part struct {
	id               ID
	start, end, size text.Em
	repeats          bool
}

// construction lists a glyph's ready-made sizes, from small to large, and the parts that make up any larger one.
func construction(id ID, axis Axis) (variants []variant, parts []part) {
	all := loaded().math.at(variantsAt)
	index, found := all.at(2 + 2*int(axis)).index(id)
	if !found {
		return nil, nil
	}
	if axis == Sideways {
		index += all.word(6)
	}
	own := all.at(10 + 2*index)
	for i := range own.word(2) {
		variants = append(variants, variant{ID(own.word(4 + 4*i)), own.length(6 + 4*i)})
	}
	if own.word(0) == 0 {
		return variants, nil
	}
	assembly := own.at(0)
	for i := range assembly.word(4) {
		p := assembly[6+10*i:]
		parts = append(parts, part{ID(p.word(0)), p.length(2), p.length(4), p.length(6), p.word(8)&1 != 0})
	}
	return variants, parts
}

// Stretched gives the smallest form of a glyph that has at least this size, or else its largest.
func Stretched(id ID, axis Axis, size text.Em) []Piece {
	variants, parts := construction(id, axis)
	for _, v := range variants {
		id = v.id
		if v.size >= size {
			return []Piece{{ID: id}}
		}
	}
	if parts == nil {
		return []Piece{{ID: id}}
	}
	return assembled(parts, size)
}

// assembled repeats parts until they are long enough, and then pushes them together evenly.
func assembled(parts []part, size text.Em) []Piece {
	const mostRepeats = 200 // longer than any page
	leastOverlap := loaded().math.at(variantsAt).length(0)
	fixed, eachRepeat := leastOverlap, text.Em(0)
	for _, p := range parts {
		if p.repeats {
			eachRepeat += p.size - leastOverlap
		} else {
			fixed += p.size - leastOverlap
		}
	}
	repeats := int(min(max(math.Ceil(float64((size-fixed)/eachRepeat)), 0), mostRepeats))
	var row []part
	for _, p := range parts {
		count := 1
		if p.repeats {
			count = repeats
		}
		for range count {
			row = append(row, p)
		}
	}
	spare := max(0, fixed+text.Em(repeats)*eachRepeat-size) / text.Em(max(1, len(row)-1))
	pieces := make([]Piece, len(row))
	for i, p := range row {
		pieces[i].ID = p.id
		if i > 0 {
			overlap := max(leastOverlap, min(leastOverlap+spare, row[i-1].end, p.start))
			pieces[i].At = pieces[i-1].At + row[i-1].size - overlap
		}
	}
	return pieces
}

// Forms lists every glyph that Stretched may give for one.
func Forms(id ID) []ID {
	forms := []ID{id}
	for _, axis := range []Axis{Upwards, Sideways} {
		variants, parts := construction(id, axis)
		for _, v := range variants {
			forms = append(forms, v.id)
		}
		for _, p := range parts {
			forms = append(forms, p.id)
		}
	}
	return forms
}
