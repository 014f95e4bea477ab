package bot

// This file deals and checks the hands that TestTune learns from.

import (
	"slices"

	"parlor/rules"
	"parlor/rules/sirtet"
)

// A hand is three pieces that may be dealt.
type hand[S cellSet] [smallHand]*shape[S]

// A sampledHand is a random hand, and how much it counts in an average.
type sampledHand[S cellSet] struct {
	hand[S]
	weight int64
}

// sampleHands deals hands at random. Most of the risk lies in bulky pieces, so it
// deals those more often than the game does, and gives their hands less weight.
func (b *board[S]) sampleHands(random *rules.Rand, n int) []sampledHand[S] {
	hands := make([]sampledHand[S], n)
	for i := range hands {
		hands[i].weight = 1 << 32
	}
	for slot := range smallHand {
		for i, s := range b.samplePieces(random, n) {
			hands[i].hand[slot] = &s.shape
			hands[i].weight /= int64(s.bias())
		}
	}
	for i := range hands {
		// With the largest piece first, canPlace seldom has to go back.
		slices.SortStableFunc(hands[i].hand[:], func(x, y *shape[S]) int { return len(y.offsets) - len(x.offsets) })
	}
	return hands
}

// samplePieces returns pieces in a random order. It takes them at even steps through
// the odds, so that even a few are a fair mix.
func (b *board[S]) samplePieces(random *rules.Rand, n int) []*likelyShape[S] {
	total := 0
	for _, s := range b.dealt {
		total += s.ways * s.bias()
	}
	pieces, due := make([]*likelyShape[S], 0, n), random.IntN(total)
	for i, s := range b.dealt {
		for due += n * s.ways * s.bias(); due >= total; due -= total {
			pieces = append(pieces, &b.dealt[i])
		}
	}
	rules.Shuffle(random, pieces)
	return pieces
}

// bias is how strongly a sample favours a kind.
func (k *kind) bias() int { return k.bulk * k.bulk }

// canPlace reports whether the pieces of a hand, from one of them on, fit in some order.
func (b *board[S]) canPlace(free S, h hand[S], from int) bool {
	var none S
	if from == len(h)-1 {
		return h[from].places(free) != none
	}
	for i := from; i < len(h); i++ {
		h[from], h[i] = h[i], h[from]
		for places := h[from].places(free); places != none; {
			cell := first(places)
			if after, _ := b.place(free, h[from], cell); b.canPlace(after, h, from+1) {
				return true
			}
			places = without(places, with(none, cell))
		}
	}
	return false
}

// stuckShare returns the share of the hands that cannot be placed.
func (b *board[S]) stuckShare(free S, hands []sampledHand[S]) int64 {
	var stuck, all int64
	for _, h := range hands {
		if all += h.weight; !b.canPlace(free, h.hand, 0) {
			stuck += h.weight
		}
	}
	return certain * stuck / all
}

var allPieces = sirtet.Pieces()

func randomHand(random *rules.Rand, pieces int) []sirtet.Piece {
	hand := make([]sirtet.Piece, pieces)
	for i := range hand {
		hand[i] = rules.Pick(random, allPieces)
	}
	return hand
}

func handOf(b *board[oneWord], pieces []sirtet.Piece) (h hand[oneWord]) {
	for i, piece := range pieces {
		h[i] = new(b.shapeOf(piece))
	}
	return h
}
