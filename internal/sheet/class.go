package sheet

import "printkit/internal/chance"

// Deal gives the sheet that a seed draws.
func (s Spec) Deal(seed chance.Seed) Spec {
	s.Serial = chance.New(seed, "copy", "1").Below(serials)
	return s
}
