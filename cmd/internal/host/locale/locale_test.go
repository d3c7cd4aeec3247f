package locale

import (
	"testing"

	"printkit/internal/doc"
)

func TestPaperFollowsTheRegion(t *testing.T) {
	type variables = map[string]string
	const englishInGermany = "en_US@rg=dezzzz\n"
	for name, c := range map[string]struct {
		set         variables
		mac, system string
		want        doc.Paper
	}{
		"a Mac in English in Germany":  {variables{"LANG": "en_US.UTF-8"}, englishInGermany, "US", doc.A4},
		"the same, with only LC_CTYPE": {variables{"LC_CTYPE": "UTF-8"}, englishInGermany, "US", doc.A4},
		"the same, on an older macOS":  {variables{"LANG": "en_US.UTF-8"}, "en_DE\n", "US", doc.A4},
		"a Mac in German in the US":    {variables{"LANG": "de_DE.UTF-8"}, "de_DE@currency=EUR;rg=uszzzz\n", "DE", doc.Letter},
		"a Mac with another currency":  {nil, "en_US@currency=EUR\n", "", doc.Letter},
		"a Mac with a script":          {nil, "zh-Hant_CA\n", "", doc.Letter},
		"a Mac with no region":         {variables{"LANG": "en_US.UTF-8"}, "en\n", "", doc.Letter},
		"LC_ALL on a Mac":              {variables{"LC_ALL": "en_US.UTF-8", "LC_PAPER": "de_DE"}, englishInGermany, "", doc.Letter},
		"LC_PAPER on a Mac":            {variables{"LC_PAPER": "es_MX"}, englishInGermany, "", doc.Letter},
		"LC_PAPER before LANG":         {variables{"LC_PAPER": "de_DE@euro", "LANG": "en_US.UTF-8"}, "", "US", doc.A4},
		"LANG":                         {variables{"LANG": "fr_CA.UTF-8"}, "", "FR", doc.Letter},
		"no country":                   {variables{"LANG": "C.UTF-8"}, "", "US", doc.A4},
		"Catalan is not Canada":        {variables{"LANG": "ca"}, "", "", doc.A4},
		"Windows":                      {nil, "", "US", doc.Letter},
		"nothing":                      {nil, "", "", doc.A4},
	} {
		computer := settings{
			variable:     func(name string) string { return c.set[name] },
			macLocale:    func() string { return c.mac },
			systemRegion: func() string { return c.system },
		}
		if got := computer.paper(); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
