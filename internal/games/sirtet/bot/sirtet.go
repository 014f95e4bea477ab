// Package bot plays SIRTET: it plans the whole hand, so as to leave the board
// on which the next hands are least likely to get stuck. Package risk has learned
// to judge that in the standard game. This one does it for any board and hand.
package bot

import (
	"context"

	"parlor/internal/games/sirtet/bot/risk"
	"parlor/internal/text"
	"parlor/rules/sirtet"
)

// Advice is a move and the reason for it.
type Advice struct {
	Move     sirtet.Move
	Reason   string
	Estimate bool // set unless the hand is proven lost, since the hands to come are unknown
}

// Advise returns the first move of the best plan, in a game that is not over. It stops
// with ctx.Err() if ctx is cancelled.
func Advise(ctx context.Context, v sirtet.View) (Advice, error) {
	p := planHand(ctx, v, toAdvise)
	if err := ctx.Err(); err != nil {
		return Advice{}, err
	}
	return Advice{Move: p.Moves[0], Reason: explain(p), Estimate: !p.Hopeless}, nil
}

// A Plan is the moves for a hand, and what they come to.
type Plan struct {
	Moves    []sirtet.Move
	Complete bool // they place every piece
	Hopeless bool // it is proven that no moves do
	lines    int  // that they clear
	roomy    bool // they leave a place for any piece that may be dealt
	blocks   int  // that they leave
}

// A purpose is what a plan is for.
type purpose int

const (
	toAdvise purpose = iota
	toReview
)

func planHand(ctx context.Context, v sirtet.View, to purpose) Plan {
	switch words := (v.Board.Area() + wordBits - 1) / wordBits; {
	case words == 1:
		return planWith[oneWord](ctx, v, to)
	case words <= 4:
		return planWith[fourWords](ctx, v, to)
	}
	return planWith[sixteenWords](ctx, v, to)
}

func planWith[S cellSet](ctx context.Context, v sirtet.View, to purpose) Plan {
	b := newBoard[S](v.Board.Size)
	if choice, isStandard := risk.Consider(v); isStandard {
		if to == toReview {
			return b.planOf(v, choice.Likeliest())
		}
		return b.planOf(v, choice.Safest(ctx))
	}
	best := b.bestPath(ctx, v)
	var moves []sirtet.Move
	for _, m := range best.moves[:best.length] {
		moves = append(moves, sirtet.Move{Piece: int(m.piece), At: b.cell(int(m.cell))})
	}
	p := b.planOf(v, moves)
	p.Hopeless = best.proven
	return p
}

// planOf works out what some legal moves come to.
func (b *board[S]) planOf(v sirtet.View, moves []sirtet.Move) Plan {
	p := Plan{Moves: moves, Complete: len(moves) == held(v)}
	free := b.freeCells(v.Board)
	for _, m := range moves {
		var lines int
		free, lines = b.place(free, new(b.shapeOf(v.Hand[m.Piece])), b.index(m.At))
		p.lines += lines
	}
	p.roomy = b.tally(free)[anyPieceWithNoPlace] == 0
	p.blocks = b.Area() - count(free)
	return p
}

func held(v sirtet.View) (pieces int) {
	for _, piece := range v.Hand {
		if !piece.Used() {
			pieces++
		}
	}
	return pieces
}

func explain(p Plan) string {
	pieces := text.Count(len(p.Moves), "piece")
	if p.Hopeless {
		return "no order places the whole hand, and none places more than this one's " + pieces
	}
	if !p.Complete {
		return "no order was found that places the whole hand, and this one places " + pieces
	}
	reason := "it "
	switch rest := p.Moves[1:]; {
	case len(rest) >= smallHand:
		reason = "with " + rest[0].String() + " next, the whole hand fits, which "
	case len(rest) > 0:
		reason = "with " + text.List(rest, "and then") + " to follow, it "
	}
	if p.lines > 0 {
		reason += "clears " + text.Count(p.lines, "line") + " and "
	}
	switch {
	case p.blocks == 0:
		return reason + "empties the board"
	case p.roomy:
		return reason + "leaves room for any piece"
	}
	return reason + "keeps the free cells as usable as it can"
}
