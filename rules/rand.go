package rules

import (
	"math/bits"
	"math/rand/v2"
)

// A Seed fixes all the randomness of a game.
type Seed uint64

// Derive returns the nth of a family of seeds, unrelated to s and to each other.
func (s Seed) Derive(n int) Seed {
	source := rand.NewPCG(uint64(s), uint64(s)^uint64(n+1)*0x9e3779b97f4a7c15)
	source.Uint64()
	return Seed(source.Uint64())
}

// Rand is a stream of random numbers. It is a plain value, so a position that
// holds one takes its future along when it is copied.
//
// What a seed deals must never change. PCG is a fixed algorithm, but the methods
// of rand.Rand are not, so Rand has its own.
type Rand struct{ source rand.PCG }

// NewRand returns the stream of a seed.
func NewRand(seed Seed) Rand {
	return Rand{*rand.NewPCG(uint64(seed.Derive(-2)), uint64(seed.Derive(-3)))}
}

// IntN returns a number from 0 to n-1. Its bias is below n in 2^64.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.source.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts the items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Pick returns one of the items, of which there must be some.
func Pick[T any](r *Rand, items []T) T { return items[r.IntN(len(items))] }
