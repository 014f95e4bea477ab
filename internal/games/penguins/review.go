package penguins

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/penguins/bot"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/penguins"
)

const (
	leastMistake = 3   // the fish that a mistake gives up, beyond the bot's doubt
	mostReviewed = 200 // moves, to bound the work
)

// Review finds the moves that gave up several fish, and charts the lead.
func (g *penguinsGame) Review(ctx context.Context, scope game.Scope) (game.Review, error) {
	if len(scope.Moves) == 0 {
		return game.Review{}, ctx.Err()
	}
	charted := g.firstSeat(scope.Moves)
	review := game.Review{Skipped: scope.Last(mostReviewed)}
	var err error
	review.Verdicts, err = game.JudgeAll(ctx, scope, func(ctx context.Context, n int) (game.Verdict, error) {
		m := g.After(n)
		verdict, err := judge(ctx, m.Before, *m.Last)
		verdict.Move = n
		return verdict, err
	})
	if err != nil {
		return game.Review{}, err
	}
	leads, err := g.leads(ctx, scope.Moves, charted)
	if err != nil {
		return game.Review{}, err
	}
	heading := fmt.Sprintf("The lead in fish that the bot expected for %s, from move %d to move %d:",
		render.PenguinLetter(charted), scope.Moves[0], g.MovesMade())
	review.Summary = append(text.Lines(heading), text.Fixed(chart(leads)...)...)
	return review, nil
}

// leads returns a player's lead before as many of the moves as a chart shows, and now.
func (g *penguinsGame) leads(ctx context.Context, moves []int, id penguins.ID) ([]int, error) {
	next := g.At() + 1
	charted := game.Scope{Moves: fitToChart(append(slices.Clone(moves), next)), Progress: func(int, int) {}}
	return game.JudgeAll(ctx, charted, func(ctx context.Context, n int) (int, error) {
		return bot.Lead(ctx, g.After(n-1).Position, id)
	})
}

// firstSeat returns the first of the seats that made some moves. Each has moved
// by the time that all the penguins could have been placed.
func (g *penguinsGame) firstSeat(moves []int) penguins.ID {
	first := penguins.ID(len(g.seats))
	for _, n := range moves[:min(len(moves), len(g.seats)*penguins.MaxPenguins)] {
		first = min(first, g.After(n).Before.Turn())
	}
	return first
}

func (g *penguinsGame) why(ctx context.Context, line string) (game.Verdict, error) {
	m, err := g.Suppose(line)
	if err != nil {
		return game.Verdict{}, err
	}
	return judge(ctx, m.Before, *m.Last)
}

// judge returns the verdict on a move, but for its number.
func judge(ctx context.Context, p penguins.Position, played penguins.Move) (game.Verdict, error) {
	v := game.Verdict{Played: played.String(), PlayedCells: cellsOf(played)}
	if len(p.Moves()) == 1 {
		v.Reason = played.String() + " was the only move"
		return v, ctx.Err()
	}
	c, err := bot.Compare(ctx, p, played)
	if err != nil {
		return game.Verdict{}, err
	}
	v.Estimate = !c.Exact
	switch {
	case c.Best == played:
		v.Reason = "the bot finds nothing better"
	case c.Loss == 0:
		v.Reason = played.String() + " is as good as the bot's choice, " + c.Best.String()
	case c.Loss < leastMistake+c.Doubt:
		v.Reason = fmt.Sprintf("%s gives up %s against %s, too few to call a mistake", played, fishLost(c), c.Best)
	default:
		cause, err := findCause(ctx, p, played, c)
		if err != nil {
			return game.Verdict{}, err
		}
		v.Reason = fmt.Sprintf("%s costs %s: %s", played, fishLost(c), cause)
		v.Better = c.Best.String()
		v.BetterCells = cellsOf(c.Best)
		v.Cost = c.Loss
	}
	return v, nil
}

func cellsOf(m penguins.Move) []rules.Cell {
	if m.Placing {
		return []rules.Cell{m.To}
	}
	return []rules.Cell{m.From, m.To}
}
