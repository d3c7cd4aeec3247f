package acceptance

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// matSquares finds the squares of a mat's sheet from the finished page: the corner of each, by its number.
// The numbers of a piece stand in a square grid, so the first is the one with a full grid to its right and below.
func matSquares(p page, side, columns int) (corners map[int]word, cell float64) {
	find := func(number int, x, y float64) int {
		return slices.IndexFunc(p.words, func(w word) bool {
			return w.text == strconv.Itoa(number) && math.Abs(w.left-x) < 0.1 && math.Abs(w.top-y) < 0.1
		})
	}
	for _, first := range p.words {
		number, err := strconv.Atoi(first.text)
		for _, next := range p.words {
			if err != nil || next.text != strconv.Itoa(number+1) || next.top != first.top || next.left <= first.left {
				continue
			}
			corners, cell = map[int]word{}, next.left-first.left
			for i := range side * side {
				square := number + i/side*columns + i%side
				if at := find(square, first.left+cell*float64(i%side), first.top+cell*float64(i/side)); at >= 0 {
					corners[square] = p.words[at]
				}
			}
			if len(corners) == side*side {
				return corners, cell
			}
		}
	}
	return nil, 0
}

// footOf reads a square's foot: place values that add up to its number, or in large print its binary digits.
func footOf(p page, corner word, cell float64, binary bool) (number int) {
	foot := box{corner.left - cell*0.05, corner.top + cell*0.7, corner.left + cell*0.95, corner.top + cell}
	for _, w := range inRows(p.within(foot)) {
		value, _ := strconv.Atoi(w.text)
		if !binary {
			number += value
			continue
		}
		for _, digit := range w.text {
			number = 2*number + int(digit-'0')
		}
	}
	return number
}

func checkMats(m made, o order) {
	for name, columns := range map[string]int{"mat-4x4.pdf": 4, "mat-8x8.pdf": 8} {
		pages, seen := m.pages(name), map[int]bool{}
		side := columns / int(math.Sqrt(float64(len(pages))))
		var cells []float64
		for _, p := range pages {
			corners, cell := matSquares(p, side, columns)
			cells = append(cells, cell)
			for square, corner := range corners {
				seen[square] = true
				if got := footOf(p, corner, cell, strings.Contains(m.text(name), " 0 0 0 0 ")); got != square {
					m.Errorf("%s %v: the foot of square %d reads %d", name, o.flags, square, got)
				}
			}
		}
		if len(seen) != columns*columns || slices.Min(cells) < 27.9 || slices.Max(cells)-slices.Min(cells) > 0.05 {
			m.Errorf("%s %v: %d squares, of %.1f mm", name, o.flags, len(seen), cells)
		}
	}
}

func TestMatsHaveEverySquareAndRoomForCoins(t *testing.T) {
	t.Parallel()
	for paper := range papers {
		for _, print := range []string{"", " --large-print --lang=fr"} {
			m, refused := fitsOrNamesASize(t, "mat --paper="+paper+print)
			if refused {
				t.Errorf("mats on %s%s are refused", paper, print)
			}
			checkMats(m, order{flags: map[string]string{"paper": paper + print}})
		}
	}
}

func TestMatsCarryTheirTitleAndSayHowTheyJoin(t *testing.T) {
	t.Parallel()
	m := makeFiles(t, "mat --title=Maths_club")
	for _, want := range []string{"PLAYING MAT, 8 BY 8 Maths club", "tape them together"} {
		if got := strings.Count(m.text("mat-8x8.pdf"), want); got != 4 {
			t.Errorf("%d sheets say %q", got, want)
		}
	}
	if !strings.Contains(m.text("mat-8x8.pdf"), "1 2 3 4 Piece 3 of 4") {
		t.Error("the third sheet does not show its place")
	}
	whole := makeFiles(t, "mat --paper=a3")
	if len(whole.pages("mat-8x8.pdf")) != 1 || strings.Contains(whole.text("mat-8x8.pdf"), "tape") {
		t.Error("A3 has room for the whole board")
	}
}
