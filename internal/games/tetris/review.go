package tetris

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/games/tetris/bot"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/tetris"
)

// mostPieces bounds a review, which judges the last pieces of a longer game.
const mostPieces = 10_000

// The costs of mistakes, against 1 for each hole.
const (
	wellCost = 10
	gameCost = 100
)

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
		return g.judge(ctx, &turns[i])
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
			move, landed = step.Move, 0
		}
		if step.Before.State() == tetris.Start {
			return
		}
		if t.buttons == nil {
			t.first, t.earlier = step, landed
		}
		if last := len(t.buttons) - 1; last >= 0 && t.buttons[last].Button == step.Button {
			t.buttons[last].Count++ // Add would copy a long line for each press
		} else {
			t.buttons = t.buttons.Add(step.Button, 1)
		}
		if lands(&step) {
			t.lastMove, t.landing = step.Move, landingOf(&step)
			visit(t)
			t, landed = turn{}, landed+1
		}
	})
}

func summary(stats tetris.Stats, holes int) []string {
	points := "No row was cleared."
	if stats.Lines > 0 {
		points = fmt.Sprintf("%s cleared, at %d points a row. Four at once pay 375 a row.", text.Count(stats.Lines, "row"), stats.Score/stats.Lines)
	}
	return []string{points, fmt.Sprintf("%s made %s (a hole is an empty cell under a block).", text.Count(stats.Pieces, "piece"), text.Count(holes, "hole"))}
}

// judge asks the bot only for its buttons, and measures both landings by the rules.
func (g tetrisGame) judge(ctx context.Context, t *turn) (game.Verdict, error) {
	view := t.first.Before.View()
	buttons := bot.Choose(view)
	var better landing
	g.StepsOf(ctx, t.first.Before, buttons, func(step console.Step[tetris.Game]) {
		if lands(&step) {
			better = landingOf(&step)
		}
	})
	reason, cost := compare(&t.landing, &better, deepestWell(&view.Field))
	verdict := game.Verdict{Move: t.first.Move, Played: t.buttons.String(), Cost: cost, Estimate: !t.landing.ended}
	if cost > 0 {
		verdict.Better = t.first.Instead(buttons).String()
	}
	if t.earlier > 0 {
		// The position before the move is not the one that this piece met, so nothing is marked.
		verdict.Reason = fmt.Sprintf("the %s, after %s in the same line, %s", view.Piece.Shape, text.Count(t.earlier, "piece"), reason)
		return verdict, ctx.Err()
	}
	verdict.Reason = fmt.Sprintf("the %s %s", view.Piece.Shape, reason)
	verdict.PlayedCells = t.landing.cells[:]
	if cost > 0 {
		verdict.BetterCells = better.cells[:]
	}
	return verdict, ctx.Err()
}

// compare says what a landing did, and what it cost against a better one. The well is
// the one that the piece met.
func compare(played, better *landing, w well) (reason string, cost int) {
	instead := better.place()
	holes := fmt.Sprintf("makes %s in %s", text.Count(played.holes, "hole"), columns(played.covered))
	ruined := played.ruins(w) && !better.ruins(w)
	switch {
	case played.ended && better.ended:
		return "ends the game, and no landing was found that would not", 0
	case played.ended:
		return "reaches the top and ends the game; " + instead + " it lets play go on", gameCost
	case better.ended:
		return "keeps the game going", 0
	case ruined && slices.Contains(played.covered, w.col):
		return fmt.Sprintf("covers the well in col %d, the only gap in %d rows; %s it %s",
			w.col, w.rows, instead, better.spares()), wellCost + w.rows
	case ruined && better.holes <= played.holes:
		return fmt.Sprintf("uses up the well in col %d for %s, where an I would clear four; %s it %s",
			w.col, text.Count(played.cleared, "row"), instead, better.spares()), wellCost
	case played.holes > 0 && better.holes == 0:
		return holes + "; " + instead + " it makes none", played.holes
	case played.holes > better.holes:
		return fmt.Sprintf("%s; %s it makes only %d", holes, instead, better.holes), played.holes - better.holes
	case played.holes > 0:
		return holes + ", but the bot's landing makes no fewer", 0
	case played.cleared > 0:
		return "clears " + text.Count(played.cleared, "row") + " and makes no hole", 0
	}
	return "makes no hole", 0
}

// spares says what a landing that does not ruin a well does with it.
func (l *landing) spares() string {
	if l.cleared > 0 {
		return "clears " + text.Count(l.cleared, "row")
	}
	return "leaves the well open"
}

// place says where the piece lies.
func (l *landing) place() string {
	left, right := rules.FieldWidth, 0
	for _, cell := range l.cells {
		left, right = min(left, cell.Col), max(right, cell.Col)
	}
	cols := fmt.Sprintf("cols %d to %d", left, right)
	if right-left < 2 {
		cols = columns(slices.Compact([]int{left, right}))
	}
	if l.tucked {
		return "slid under the overhang in " + cols
	}
	return "in " + cols
}

func columns(cols []int) string {
	if len(cols) == 1 {
		return fmt.Sprintf("col %d", cols[0])
	}
	return "cols " + text.List(cols, "and")
}
