// Package chance draws repeatable random numbers.
//
// It takes only raw words from PCG, whose output is specified, and does the rest
// itself: what a seed draws is printed on paper and may never change.
package chance

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Seed picks one run's draws.
type Seed int64

// Fresh is a new seed, short enough to type.
func Fresh() Seed { return 100_000 + rand.N[Seed](900_000) }

// Source is a stream of draws.
type Source struct{ pcg *rand.PCG }

// New starts the stream that a seed gives for a purpose. Other purposes get unrelated streams.
func New(seed Seed, purpose ...string) Source {
	sum := sha256.Sum256([]byte(strconv.FormatInt(int64(seed), 10) + "\x00" + strings.Join(purpose, "\x00")))
	return Source{rand.NewPCG(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16]))}
}

// Below draws from 0 to n-1. The bias is under n in 2^64.
func (s Source) Below(n int) int { return int(s.pcg.Uint64() % uint64(n)) }

// Order draws an arrangement of 0 to n-1.
func (s Source) Order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := s.Below(i + 1)
		order[i], order[j] = order[j], i
	}
	return order
}
