package risk

import (
	"slices"

	"parlor/rules"
)

const handSize = 3

// A sampleHand is a random hand, and how much it counts in an average.
type sampleHand struct {
	kinds  [handSize]*kind // the bulkiest first, so that fits seldom has to go back
	weight int64           // usualWeight on average
}

const usualWeight = 1 << 16

// A bias is how strongly a sample favours a piece. Most of the risk lies in bulky
// pieces, so they are dealt more often than in a game, and their hands count for less.
type bias func(*kind) int

func toPlay(k *kind) int  { return k.bulk }
func toCheck(k *kind) int { return k.bulk * k.bulk }

func (p *pieces) sampleHands(random *rules.Rand, n int, favour bias) []sampleHand {
	ways, odds := 0, 0
	for i := range p.kinds {
		ways += p.kinds[i].ways
		odds += p.kinds[i].ways * favour(&p.kinds[i])
	}
	hands := slices.Repeat([]sampleHand{{weight: usualWeight}}, n)
	for slot := range handSize {
		for i, k := range p.sampleKinds(random, n, favour, odds) {
			hands[i].kinds[slot] = k
			hands[i].weight = hands[i].weight * int64(odds) / int64(ways*favour(k))
		}
	}
	for i := range hands {
		slices.SortStableFunc(hands[i].kinds[:], func(a, b *kind) int { return b.bulk - a.bulk })
	}
	return hands
}

// sampleKinds returns pieces in a random order. It takes them at even steps through
// the odds, so that even a few are a fair mix.
func (p *pieces) sampleKinds(random *rules.Rand, n int, favour bias, odds int) []*kind {
	sample := make([]*kind, 0, n)
	due := random.IntN(odds)
	for i := range p.kinds {
		k := &p.kinds[i]
		for due += n * k.ways * favour(k); due >= odds; due -= odds {
			sample = append(sample, k)
		}
	}
	rules.Shuffle(random, sample)
	return sample
}

// fits reports whether three pieces can be placed in some order.
func (b Board) fits(hand [handSize]*kind) bool {
	x, y, z := hand[0], hand[1], hand[2]
	return b.fitsFirst(x, y, z) || b.fitsFirst(y, x, z) || b.fitsFirst(z, x, y)
}

func (b Board) fitsFirst(first, x, y *kind) bool {
	for places := first.places(b); places != 0; places = places.withoutFirst() {
		after := b.with(first, places.first())
		if after.fitsInOrder(x, y) || after.fitsInOrder(y, x) {
			return true
		}
	}
	return false
}

func (b Board) fitsInOrder(first, second *kind) bool {
	for places := first.places(b); places != 0; places = places.withoutFirst() {
		if second.places(b.with(first, places.first())) != 0 {
			return true
		}
	}
	return false
}

// stuckShare returns the chance that the next hand cannot be placed, by a sample.
func (b Board) stuckShare(hands []sampleHand) chance {
	var stuck int64
	for i := range hands {
		if !b.fits(hands[i].kinds) {
			stuck += hands[i].weight
		}
	}
	return certain / usualWeight * chance(stuck) / chance(len(hands))
}
