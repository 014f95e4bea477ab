// Package risk plans a hand of the standard SIRTET game, so as to leave the board on which
// later hands are least likely to get stuck. A small network, learned from play, judges the
// boards, and sample hands settle close calls. docs/reference/bots.md tells more.
package risk

import (
	"context"
	"slices"
	"sync"

	"parlor/rules"
	"parlor/rules/sirtet"
)

// planBreadth loses next to nothing against trying every way.
var planBreadth = breadth{beam: 600, glanced: 800, judged: 16}

// searches spares each plan the growing of a search's lists.
var searches = sync.Pool{New: func() any { return &search{model: learned()} }}

// A Choice is the best ways to place a hand.
type Choice struct {
	start   Board
	hand    []*kind
	numbers []int  // of those pieces, in the player's hand
	endings []step // the safest first
}

// Consider searches a hand. It returns false unless the game is the standard one, the pieces
// are of the kinds that it deals, and a way is found to place them all.
func Consider(v sirtet.View) (Choice, bool) {
	if v.Board.Size != (rules.Size{Width: side, Height: side}) || len(v.Hand) != handSize {
		return Choice{}, false
	}
	s := searches.Get().(*search)
	defer searches.Put(s)
	c := Choice{start: boardOf(v.Board)}
	for number, piece := range v.Hand {
		if !piece.Used() {
			c.hand = append(c.hand, s.find(piece))
			c.numbers = append(c.numbers, number)
		}
	}
	if slices.Contains(c.hand, nil) {
		return Choice{}, false
	}
	c.endings = slices.Clone(contenders(s.endings(c.start, c.hand, planBreadth)))
	return c, len(c.endings) > 0
}

// Likeliest returns the moves that the network likes best.
func (c Choice) Likeliest() []sirtet.Move { return c.moves(c.endings[0]) }

// Safest takes longer than Likeliest, as it tries further hands. Its moves are legal even if ctx is cancelled.
func (c Choice) Safest(ctx context.Context) []sirtet.Move {
	s := searches.Get().(*search)
	defer searches.Put(s)
	return c.moves(s.safest(ctx, c.endings))
}

// moves returns the placements of an ending, in the order that scores most of those that lead to it.
func (c Choice) moves(ending step) []sirtet.Move {
	order, _ := c.bestOrder(c.start, 0, ending)
	moves := make([]sirtet.Move, len(order))
	for i, piece := range order {
		cell := int(ending.cells[piece])
		moves[i] = sirtet.Move{Piece: c.numbers[piece], At: rules.Cell{Row: cell / side, Col: cell % side}}
	}
	return moves
}

// bestOrder orders the pieces that are not yet placed. The score is negative if no order leads to the ending.
func (c Choice) bestOrder(b Board, placed uint8, ending step) (order []int, score int) {
	const impossible = -1000
	if placed == ending.placed && b == ending.board {
		return nil, 0
	}
	score = impossible
	for piece, k := range c.hand {
		cells := k.at(uint(ending.cells[piece]))
		if placed>>piece&1 != 0 || cells&^b != 0 {
			continue
		}
		filled := b &^ cells
		full := filled.fullRows().count() + filled.fullColumns().count()
		rest, restScore := c.bestOrder(filled.cleared(), placed|1<<piece, ending)
		if full*full+restScore > score {
			order, score = append([]int{piece}, rest...), full*full+restScore
		}
	}
	return order, score
}
