package formula

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"printkit/internal/doc"
)

func signs(characters string) doc.MathRow {
	var row doc.MathRow
	for _, r := range characters {
		class := map[rune]doc.MathClass{'+': doc.Binary, '=': doc.Relation, '(': doc.Opening, ')': doc.Closing}[r]
		row = append(row, doc.MathSign{Text: string(r), Class: class})
	}
	return row
}

func set(least em, row ...doc.Math) Box {
	s := Setter{Least: least}
	return s.row(row, s.style(doc.DisplaySize, 1))
}

func signsOf(b Box) []Sign {
	signs, _ := b.Marks()
	return signs
}

func firstRule(b Box) Rule {
	_, rules := b.Marks()
	return rules[0]
}

// inkOf gives the edges of a sign's outline, with Y downwards.
func inkOf(sign Sign) (top, right, bottom em) {
	top, right, bottom = 99, -99, -99
	for stroke := range sign.Run.Outline() {
		end := stroke.Points[len(stroke.Points)-1]
		x, y := sign.At.X+end.X*sign.Size, sign.At.Y+end.Y*sign.Size
		top, right, bottom = min(top, y), max(right, x), max(bottom, y)
	}
	return top, right, bottom
}

func near(a, b em) bool { return math.Abs(float64(a-b)) < 0.011 }

func TestSignsAreSpacedByTheirJob(t *testing.T) {
	for characters, eighteenths := range map[string]em{"a+b": 8, "+ab": 0, "a=+b": 10, "(+a)": 0, "(a)+b": 8, "a+": 0} {
		var bare em
		for _, sign := range signs(characters) {
			bare += set(0, sign).Width
		}
		if got := set(0, signs(characters)...).Width - bare; !near(got, eighteenths/18) {
			t.Errorf("%s has %.1f eighteenths of space, want %v", characters, got*18, eighteenths)
		}
	}
}

func TestAFractionsRuleIsLevelWithAMinusAndTouchesNothing(t *testing.T) {
	b := set(0, doc.MathSign{Text: "−"}, doc.MathFraction{Above: signs("g"), Below: doc.MathRow{doc.MathFraction{Above: signs("b")}}})
	top, _, bottom := inkOf(signsOf(b)[0])
	_, _, above := inkOf(signsOf(b)[1])
	below, _, _ := inkOf(signsOf(b)[2])
	if rule := firstRule(b).From.Y; !near(rule, (top+bottom)/2) || above > rule-0.1 || below < rule+0.1 {
		t.Errorf("the rule is at %v, the minus from %v to %v, and the letters at %v and %v", rule, top, bottom, above, below)
	}
}

func TestRootsAndBracketsGrowWithWhatTheyHold(t *testing.T) {
	body := signs("x")
	for range 8 {
		body = doc.MathRow{doc.MathFraction{Above: signs("1"), Below: doc.MathRow{doc.MathGroup{Body: body, Size: doc.DisplaySize}}}}
		inner, root, fence := set(0, body...), set(0, doc.MathRoot{Body: body}), set(0, doc.MathFence{Open: '(', Body: body})
		top, right, bottom := inkOf(signsOf(root)[0])
		rule := firstRule(root)
		if !near(top, rule.From.Y-rule.Width/2) || right < rule.From.X || -rule.From.Y < inner.Ascent || bottom < inner.Descent-0.01 {
			t.Errorf("the root from %v to %v, with its rule %+v, does not hold %v", top, bottom, rule, inner.height())
		}
		if top, _, bottom := inkOf(signsOf(fence)[0]); -top < inner.Ascent-0.15 || bottom < inner.Descent-0.15 {
			t.Errorf("the bracket from %v to %v does not hold %v", top, bottom, inner.height())
		}
	}
}

func TestScriptsShrinkButStayLegible(t *testing.T) {
	tower := doc.MathScripts{Base: signs("2")[0], Above: doc.MathRow{doc.MathScripts{Base: signs("2")[0], Above: signs("n")}}}
	for least, want := range map[float64][]em{0: {1, 0.8, 0.65}, 0.7: {1, 0.8, 0.7}, 1.002: {1, 1, 1}} {
		b := set(em(least), tower)
		for i, sign := range signsOf(b) {
			if !near(sign.Size, want[i]) || i > 0 && sign.At.Y > signsOf(b)[i-1].At.Y-0.25 {
				t.Errorf("with a floor of %v, level %d has the size %v at %v", least, i, sign.Size, sign.At.Y)
			}
		}
	}
}

func TestAWideFormulaIsBrokenAndLosesNothing(t *testing.T) {
	const room = 12
	sum := signs(strings.Repeat("ab+", 20) + "c")
	formula := &doc.Formula{Body: append(signs("x="), doc.MathFence{Open: '(', Close: ')', Body: sum})}
	s := Setter{Least: 0.7}
	for _, inLines := range []func(*doc.Formula, em) ([]Piece, error){s.Inline, s.Display} {
		pieces, err := inLines(formula, room)
		count, spelt := 0, ""
		for _, piece := range pieces {
			count += len(signsOf(piece.Box))
			spelt += piece.Text
		}
		tooWide := slices.ContainsFunc(pieces, func(piece Piece) bool { return piece.Box.Width > room })
		if err != nil || tooWide || count != len(sum)+4 || spelt != formula.String() {
			t.Errorf("got %d signs, which read %q (%v); too wide: %v", count, spelt, err, tooWide)
		}
	}
	if _, err := s.Display(&doc.Formula{Body: doc.MathRow{doc.MathRoot{Body: sum}}}, room); !errors.Is(err, errTooWide) {
		t.Errorf("a root that cannot fit gives %v", err)
	}
}
