package words

import (
	"crypto/sha256"
	_ "embed" // for the list below
	"encoding/base64"
	"maps"
	"slices"
	"strings"
)

// released lists a fingerprint of every page and message of the first release.
// A folder saved then holds them all, and only those that the user changed should outlive an edit of ours.
//
//go:embed released.txt
var released string

func fingerprint(lang Language, file, text string) string {
	sum := sha256.Sum256([]byte(string(lang) + "\x00" + file + "\x00" + strings.TrimSpace(text)))
	return base64.RawURLEncoding.EncodeToString(sum[:6])
}

func (c *Catalog) isAsReleased(file, text string) bool {
	return strings.Contains(released, " "+fingerprint(c.Language, file, text))
}

// texts joins all the forms of a message, to compare it with another.
func (f Forms) texts() string {
	all := ""
	for _, form := range slices.Sorted(maps.Keys(f)) {
		all += "\x00" + string(form) + "\x00" + strings.TrimSpace(f[form].Text)
	}
	return all
}
