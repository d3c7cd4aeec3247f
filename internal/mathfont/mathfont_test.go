package mathfont

import (
	"testing"

	"printkit/internal/text"
)

// The numbers are those that fontTools reads from the font.
func TestMeasuresAreTheFontsOwn(t *testing.T) {
	want := map[Constant]text.Em{
		DisplayOperatorMinHeight: 1.333, AxisHeight: 0.275, AccentBaseHeight: 0.539, SubscriptShiftDown: 0.277, SuperscriptShiftUp: 0.381,
		SuperscriptShiftUpCramped: 0.312, SpaceAfterScript: 0.04, LowerLimitBaselineDropMin: 0.511, StackDisplayStyleGapMin: 0.12,
		FractionNumeratorShiftUp: 0.403, FractionDenominatorDisplayStyleShiftDown: 0.637, FractionRuleThickness: 0.064,
		OverbarRuleThickness: 0.052, UnderbarExtraDescender: 0.05, RadicalKernBeforeDegree: 0.04, RadicalKernAfterDegree: -0.526,
	}
	for constant, value := range want {
		if constant.Em() != value {
			t.Errorf("the constant at %d is %v, want %v", constant, constant.Em(), value)
		}
	}
	if ScriptScale.Of(100) != 80 || ScriptScriptScale.Of(100) != 65 || RadicalDegreeBottomRaise.Of(100) != 55 {
		t.Error("a share is read from the wrong place")
	}
	if f := Load(Find('𝑓')); f.Width != 0.739 || f.Ascent != 0.76 || f.Descent != 0.208 || f.AccentAt != 0.542 {
		t.Errorf("italic f measures %+v", f)
	}
	if prime := Load(Find('′')); -prime.Descent > 0.3 {
		t.Errorf("the prime is raised already, by %v", -prime.Descent)
	}
}

func TestABracketReachesAnyHeightWithoutAGap(t *testing.T) {
	for _, sign := range "({[|√⌊" {
		for height := text.Em(1); height < 30; height *= 1.1 {
			pieces := Stretched(Find(sign), Upwards, height)
			bottom := -Load(pieces[0].ID).Descent
			top := bottom
			for _, piece := range pieces {
				if piece.At-Load(piece.ID).Descent > top {
					t.Errorf("%c of %.2f em has a gap at %.2f", sign, height, top)
				}
				top = piece.At + Load(piece.ID).Ascent
			}
			if top-bottom < height-0.01 || top-bottom > height*1.35 {
				t.Errorf("%c of %.2f em is %.2f high", sign, height, top-bottom)
			}
		}
	}
}
