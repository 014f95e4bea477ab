package frogger

import (
	"context"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/games/frogger/bot"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/frogger"
)

// A doom is the step after which a frog could no longer cross.
type doom struct {
	console.Step[frogger.Game]
	lastMove int // the frog's
}

// Review finds the hop or wait that doomed each frog. A verdict covers the moves from
// that one until the frog is lost.
func (g froggerGame) Review(ctx context.Context, scope game.Scope) (game.Review, error) {
	var (
		dooms               []doom
		doomed              bool // the frog that is playing
		drowned, carriedOff int
		canCross            = crossings{}
	)
	err := g.Steps(ctx, func(step console.Step[frogger.Game]) {
		loss, lost := lossAt(&step)
		if !doomed && canCross.endsAt(&step) {
			dooms = append(dooms, doom{Step: step})
			doomed = true
		}
		if doomed {
			dooms[len(dooms)-1].lastMove = step.Move
			doomed = !lost
		}
		if lost && loss.CarriedOff {
			carriedOff++
		} else if lost {
			drowned++
		}
	})
	if err != nil {
		return game.Review{}, err
	}
	summary := "No frog was lost."
	if lost := drowned + carriedOff; lost > 0 {
		frogs := text.Count(lost, "frog")
		summary = fmt.Sprintf("%s lost: %d in the water, %d carried off.", frogs, drowned, carriedOff)
	}
	review := game.Review{Summary: text.Lines(summary)}
	for i, d := range dooms {
		if console.AnyBetween(scope.Moves, d.Move, d.lastMove) {
			review.Verdicts = append(review.Verdicts, judge(fmt.Sprint("frog ", i+1), &d.Step))
		}
	}
	return review, nil
}

// crossings remembers the bot's answers, which bounds its work however long the game is.
type crossings map[frogger.View]bool

func (c crossings) from(view frogger.View) bool {
	view.Ticks %= frogger.Period
	can, known := c[view]
	if !known {
		can = bot.CanCross(view)
		c[view] = can
	}
	return can
}

// endsAt reports whether a step loses the frog, or leaves it no way across.
func (c crossings) endsAt(step *console.Step[frogger.Game]) bool {
	_, lost := lossAt(step)
	return lost || !c.from(step.After.View())
}

// lossAt returns the loss of a frog, if the step lost one.
func lossAt(step *console.Step[frogger.Game]) (loss frogger.Loss, lost bool) {
	loss, _ = step.After.LastLoss()
	return loss, step.After.Stats().Lives < step.Before.Stats().Lives
}

// judge explains the step that doomed a frog. The subject begins its reason.
func judge(subject string, step *console.Step[frogger.Game]) game.Verdict {
	view := step.Before.View()
	better := bot.Advise(view).Move
	saved, _ := step.Before.Play(better) // a bot's moves are legal
	fault, at := explainDoom(step)
	return game.Verdict{
		Move:        step.Move,
		Played:      step.Instead(rules.Presses{}.Add(step.Button, 1)).String(),
		Better:      step.Instead(better).String(),
		Reason:      fmt.Sprintf("%s %s; %s", subject, fault, explainEscape(better, saved.View())),
		Cost:        rules.FieldHeight - view.Frog.Row, // the way that it had come
		PlayedCells: []rules.Cell{at},
		BetterCells: []rules.Cell{saved.View().Frog},
	}
}

const noWayOut = "no log or bank comes in reach before the edge"

// explainDoom says what the frog did, and where that left it.
func explainDoom(step *console.Step[frogger.Game]) (fault string, at rules.Cell) {
	loss, lost := lossAt(step)
	switch {
	case lost && loss.CarriedOff:
		return fmt.Sprintf("waited at the edge of row %d and was carried off", loss.At.Row), loss.At
	case lost:
		return fmt.Sprintf("hopped %s into the water at %s", step.Button, place(loss.At)), loss.At
	case step.Button == rules.Tick:
		at = step.Before.View().Frog
		return fmt.Sprintf("waited a tick too long at %s: now %s", place(at), noWayOut), at
	}
	at = step.After.View().Frog
	return fmt.Sprintf("hopped %s to %s, a dead end: %s", step.Button, place(at), noWayOut), at
}

// explainEscape words the bot's move, which is any wait and then a hop, and where it leads.
func explainEscape(move rules.Presses, after frogger.View) string {
	when := "instead"
	if move[0].Button == rules.Tick {
		when = "after " + text.Count(move[0].Count, "tick")
	}
	footing := "log"
	if after.At(after.Frog) == frogger.Bank {
		footing = "bank"
	}
	hop := move[len(move)-1].Button
	return fmt.Sprintf("a hop %s %s lands on the %s at %s", hop, when, footing, place(after.Frog))
}

func place(cell rules.Cell) string { return fmt.Sprintf("row %d, col %d", cell.Row, cell.Col) }
