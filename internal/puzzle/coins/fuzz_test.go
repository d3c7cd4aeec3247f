package coins

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"printkit/internal/testtool"
)

var remarkLine = regexp.MustCompile(`(?mi)^[^\n\pL\pN#]*(?:#|sep=).*$`)

// marksIn lists what a pattern finds outside the remarks of a file.
func marksIn(text, pattern string) []string {
	return regexp.MustCompile(pattern).FindAllString(remarkLine.ReplaceAllString(text, ""), -1)
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{"HT", "h t\nT,H\n", "# mine\n1;0;0;1\n\n0|1|1|1", "sep=;\n\"H\";\"T\"", "HTH\nHT", "#N/A,H"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := ParseBoard("board", text)
		if testtool.Refused(t, err) {
			return
		}
		coins := marksIn(text, `[\pL\pN]`)
		if len(coins) != board.Squares() {
			t.Fatalf("%d coins became %d squares", len(coins), board.Squares())
		}
		for q, coin := range coins {
			if board.IsHeads(Square(q)) != strings.ContainsAny(coin, "Hh1") {
				t.Errorf("%q on square %d is misread", coin, q)
			}
		}
	})
}

func FuzzParseSquare(f *testing.F) {
	for _, seed := range []string{"44", " E3 ", "i9", "a0", "-1", "+7", "aa1", "a01"} {
		f.Add(seed, uint8(63))
	}
	f.Fuzz(func(t *testing.T, text string, last uint8) {
		shape := ShapeOf(max(2, int(last)+1))
		q, err := shape.ParseSquare(text)
		if testtool.Refused(t, err) {
			return
		}
		written := regexp.MustCompile(fmt.Sprintf(`^(?:[-+]?0*%d|%s)$`, q, shape.Name(q)))
		if q < 0 || int(q) >= shape.Squares() || !written.MatchString(strings.ToLower(strings.TrimSpace(text))) {
			t.Errorf("read as %d (%s)", q, shape.Name(q))
		}
	})
}

func FuzzParseHeads(f *testing.F) {
	for _, seed := range []string{"3,7,e3", "0 a8", "", "64"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, list string) {
		board, err := ParseHeads(ShapeOf(64), list)
		if !testtool.Refused(t, err) && len(board.Heads()) != len(marksIn(list, `\d+`)) {
			t.Errorf("heads on %v", board.Heads())
		}
	})
}

func FuzzParseStrategy(f *testing.F) {
	for _, seed := range []string{"top half: 0-7\nleft: a1 – b4", "# none", "1,3,5..9;15", "a: b: 3\n:4", "7-0", "a1-3"} {
		f.Add(seed, uint8(3))
	}
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		shape := ShapeOf(2 << (size % 8))
		strategy, err := ParseStrategy("plan", text, shape)
		if testtool.Refused(t, err) {
			return
		}
		completion, lists := strategy.Completion(), ""
		for _, region := range strategy.Regions {
			lists += strings.Join(shape.Names(region.Squares), " ") + "\n"
		}
		again, err := ParseStrategy("plan", lists, shape)
		if err != nil ||
			!slices.EqualFunc(again.Regions, strategy.Regions, func(a, b OwnRegion) bool { return slices.Equal(a.Squares, b.Squares) }) {
			t.Fatalf("written out as %q, it reads as %v, %v", lists, again, err)
		}
		for _, squares := range completion {
			again.Regions = append(again.Regions, OwnRegion{Squares: squares})
		}
		if completion != nil && !again.Works() {
			t.Errorf("the completion %v does not win", completion)
		}
	})
}
