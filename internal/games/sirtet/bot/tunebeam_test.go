package bot

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
)

// finalists is how many of a beam's last positions are given their fullWorth.
const finalists = 3

// A node is a position midway through a hand.
type node[S cellSet] struct {
	free   S
	placed uint // a bit for each piece
	worth  int
}

// playQuickly places a hand by beam search: after each piece it keeps only so many
// positions. That is far quicker than bestPath, and often finds as good an end.
// The hand must fit.
func (b *board[S]) playQuickly(free S, h hand[S], width int) node[S] {
	beam := []node[S]{{free: free}}
	for _, keep := range [smallHand]int{width, width, finalists} {
		beam = b.advance(beam, h, keep)
	}
	if len(beam) == 0 {
		return b.playQuickly(free, h, 4*width)
	}
	for i := range beam {
		beam[i].worth = b.fullWorth(beam[i].free)
	}
	return slices.MaxFunc(beam, func(x, y node[S]) int { return x.worth - y.worth })
}

// advance returns the best positions that one more piece leads to, the best first.
func (b *board[S]) advance(beam []node[S], h hand[S], keep int) []node[S] {
	best := make([]node[S], 0, keep)
	for _, from := range beam {
		for piece, s := range h {
			placed := from.placed | 1<<piece
			if placed == from.placed {
				continue
			}
			credit := blockCredit * h.blocks(placed)
			each(s.places(from.free), func(cell int) {
				free, _ := b.place(from.free, s, cell)
				best = insert(best, node[S]{free, placed, b.quickWorth(free) + credit}, keep)
			})
		}
	}
	return best
}

// blocks counts the blocks of some of the pieces.
func (h hand[S]) blocks(pieces uint) (n int) {
	for piece, s := range h {
		if pieces>>piece&1 != 0 {
			n += len(s.offsets)
		}
	}
	return n
}

// insert adds a node to a sorted list of limited length, unless it is there already.
func insert[S cellSet](best []node[S], n node[S], limit int) []node[S] {
	i := len(best)
	for i > 0 && best[i-1].worth < n.worth {
		i--
	}
	if i == limit || slices.Contains(best[:i], n) {
		return best
	}
	return slices.Insert(best[:min(len(best), limit-1)], i, n)
}

func TestQuickSearchesAgreeWithTheFullOne(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := cluttered(t, standard, smallHand)
		v := p.View()
		b := newBoard[oneWord](v.Board.Size)
		free, h := b.freeCells(v.Board), handOf(b, v.Hand)
		fits := mostPlaced(p, smallHand) == smallHand
		if b.canPlace(free, h, 0) != fits {
			t.Fatalf("canPlace on %v: want %v", p.Rows(), fits)
		}
		if fits && b.playQuickly(free, h, 1).placed != 1<<smallHand-1 {
			t.Fatalf("the beam left pieces over on %v", p.Rows())
		}
	})
}
