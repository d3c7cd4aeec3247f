package app

import (
	"slices"
	"testing"

	"printkit/content"
	"printkit/internal/option"
)

// BenchmarkClassSet is for profiles; internal/scripts/benchmark gives the published figures.
func BenchmarkClassSet(b *testing.B) {
	all := content.Printables()
	worksheet := all[slices.IndexFunc(all, func(p content.Printable) bool { return p.Name == "worksheet" })]
	for b.Loop() {
		if _, err := Run(b.Context(), worksheet, option.NewValues().With("copies", "300"), new(Progress)); err != nil {
			b.Fatal(err)
		}
	}
}
