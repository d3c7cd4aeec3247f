package coins

import (
	"slices"
	"testing"
)

// winsByPlay tries every board of four squares: each flip must give another set of parities.
func winsByPlay(regions [2]int) bool {
	for coins := range 16 {
		heard := map[[2]int]bool{}
		for flip := range 4 {
			var parities [2]int
			for i, region := range regions {
				for q := range 4 {
					parities[i] ^= (coins ^ 1<<flip) & region >> q & 1
				}
			}
			heard[parities] = true
		}
		if len(heard) < 4 {
			return false
		}
	}
	return true
}

func TestEveryStrategyOnFourSquaresAgreesWithPlay(t *testing.T) {
	shape := ShapeOf(4)
	region := func(set int) OwnRegion {
		return OwnRegion{Squares: shape.where(func(q Square) bool { return set>>q&1 == 1 })}
	}
	for first := range 16 {
		savable := false
		for second := range 16 {
			wins := winsByPlay([2]int{first, second})
			savable = savable || wins
			if (Strategy{shape, []OwnRegion{region(first), region(second)}}).Works() != wins {
				t.Errorf("regions %04b and %04b: play says %v", first, second, wins)
			}
		}
		half := Strategy{shape, []OwnRegion{region(first)}}
		completion := half.Completion()
		if (completion != nil) != savable || savable && !(Strategy{shape, append(half.Regions, OwnRegion{Squares: completion[0]})}).Works() {
			t.Errorf("region %04b: completion %v, but play says %v", first, completion, savable)
		}
	}
}

func TestRangesAreRunsOrBlocks(t *testing.T) {
	for text, want := range map[string][]Square{
		"0-2 9": {0, 1, 2, 9}, "corner: a8 – b7": {0, 1, 8, 9}, `"a: b","3","1..2"`: nil, "x: 5;5, H8": {5, 7}, "3-1": nil,
		"0-a1": nil, "64": nil, "label:": nil, "#DIV/0!,1\n2": nil, "# a remark\n2": {2},
	} {
		got, err := ParseStrategy("", text, ShapeOf(64))
		if (err != nil) != (want == nil) || err == nil && !slices.Equal(got.Regions[0].Squares, want) {
			t.Errorf("%q gives %v, %v", text, got.Regions, err)
		}
	}
}
