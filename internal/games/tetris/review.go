package tetris

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/tetris"
)

// mostPieces bounds a review, which judges the last pieces of a longer game.
const mostPieces = 10_000

// A turn is the life of one piece, from its first button to its landing.
type turn struct {
	first    console.Step[tetris.Game]
	lastMove int
	earlier  int // how many pieces landed before it in its first move
	buttons  rules.Presses
	landing  landing
}

// Review compares each landing with the bot's. A verdict belongs to the first move of
// its piece, so a line that places several pieces has several.
func (g tetrisGame) Review(ctx context.Context, scope game.Scope) (game.Review, error) {
	var (
		review game.Review
		turns  []turn
		holes  int
	)
	err := g.eachTurn(ctx, func(t turn) {
		holes += t.landing.holes
		if console.AnyBetween(scope.Moves, t.first.Move, t.lastMove) {
			turns = append(turns, t)
		}
		if len(turns) > mostPieces {
			turns = turns[1:]
			review.Skipped, _ = slices.BinarySearch(scope.Moves, turns[0].first.Move)
		}
	})
	if err != nil {
		return game.Review{}, err
	}
	review.Summary = text.Lines(summary(g.Position().Stats(), holes)...)

	// The work is shared out by pieces, not by moves.
	scope.Moves = make([]int, len(turns))
	for i := range turns {
		scope.Moves[i] = i
	}
	review.Verdicts, err = game.JudgeAll(ctx, scope, func(ctx context.Context, i int) (game.Verdict, error) {
		return g.judge(ctx, &turns[i]), ctx.Err()
	})
	return review, err
}

// eachTurn calls visit for each piece that has landed.
func (g tetrisGame) eachTurn(ctx context.Context, visit func(turn)) error {
	var (
		t            turn
		move, landed int // the move being followed, and its landings so far
	)
	return g.Steps(ctx, func(step console.Step[tetris.Game]) {
		if step.Move != move {
			move = step.Move
			landed = 0
		}
		if t.buttons == nil {
			t.earlier = landed
		}
		if t.add(&step) {
			visit(t)
			t = turn{}
			landed++
		}
	})
}

// add takes in the next step, and reports whether it lands the piece.
func (t *turn) add(step *console.Step[tetris.Game]) bool {
	if step.Before.State() == tetris.Start {
		return false
	}
	if t.buttons == nil {
		t.first = *step
	}
	last := len(t.buttons) - 1
	if last >= 0 && t.buttons[last].Button == step.Button {
		t.buttons[last].Count++ // Add would copy a long line for each press
	} else {
		t.buttons = t.buttons.Add(step.Button, 1)
	}
	if !lands(step) {
		return false
	}
	t.lastMove = step.Move
	t.landing = landingOf(step)
	return true
}

func summary(stats tetris.Stats, holes int) []string {
	points := "No row was cleared."
	if stats.Lines > 0 {
		points = fmt.Sprintf("%s cleared, at %d points a row. Four at once pay 375 a row.",
			text.Count(stats.Lines, "row"), stats.Score/stats.Lines)
	}
	made := fmt.Sprintf("%s made %s (a hole is an empty cell under a block).",
		text.Count(stats.Pieces, "piece"), text.Count(holes, "hole"))
	return []string{points, made}
}
