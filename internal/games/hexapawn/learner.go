package hexapawn

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn/matchbox"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

// A learner is the matchbox machine's brain, which passes from game to game.
type learner struct {
	brain  matchbox.Brain
	memory game.Memory // nil if the brain lasts only for this run
}

func newLearner(env *game.Env) *learner {
	if previous, ok := env.Previous.(*hexapawnGame); ok {
		return previous.learner
	}
	l := &learner{brain: matchbox.Brain{}, memory: env.Memory}
	if l.memory != nil {
		maps.Copy(l.brain, l.memory.Recall())
	}
	return l
}

// learnOnce lets teach change the brain, on top of whatever other runs have taught
// it, unless one of them has learned from the game with this ID.
func (l *learner) learnOnce(id string, teach func(matchbox.Brain)) {
	done := false
	if l.memory != nil {
		known := l.memory.LearnOnce(id, func(kept game.Brain) {
			l.brain = matchbox.Brain(kept)
			teach(l.brain)
			done = true
		})
		done = done || known
	}
	if !done {
		teach(l.brain) // the lesson then lasts for this run
	}
}

func (l *learner) forget() {
	clear(l.brain)
	if l.memory != nil {
		l.memory.Forget()
	}
}

// learn lets the learner learn from the game, if it had a seat.
func (g *hexapawnGame) learn(id string) (notes []string) {
	isLearner := func(side hexapawn.Side) bool { return g.seatOf(side).Name == learnerName }
	sides := lists.Filter(slices.Values([]hexapawn.Side{hexapawn.White, hexapawn.Black}), isLearner)
	if len(sides) == 0 {
		return nil
	}
	g.learner.learnOnce(id, func(brain matchbox.Brain) {
		for _, side := range sides {
			notes = append(notes, g.teach(brain, side)...)
		}
	})
	return notes
}

// teach lets a brain learn from the moves of one side, and says what it has learned.
func (g *hexapawnGame) teach(brain matchbox.Brain, side hexapawn.Side) (notes []string) {
	won := side == g.winner()
	turn, struck := brain.Learn(g.Position().Size().String(), g.turnsOf(side), won)
	switch {
	case struck:
		position := strings.Join(turn.Position.Rows(), "/")
		return []string{fmt.Sprintf("The learner strikes out %s in the position %s.", turn.Move, position)}
	case !won:
		return []string{"The learner had no other move to try, so it strikes out nothing."}
	}
	return nil
}

func (g *hexapawnGame) turnsOf(side hexapawn.Side) (turns []matchbox.Turn) {
	for n := 1; n <= g.MovesMade(); n++ {
		if m := g.After(n); m.Before.Turn() == side {
			turns = append(turns, matchbox.Turn{Position: m.Before, Move: *m.Last})
		}
	}
	return turns
}

func (g *hexapawnGame) brain(_ context.Context, words []string) (game.Output, error) {
	switch {
	case len(words) == 0:
		lines := g.learner.brain.Lines(g.Position().Size().String())
		return game.Output{Text: text.Lines(lines...)}, nil
	case slices.Equal(words, []string{"reset"}):
		g.learner.forget()
		return game.Output{Text: text.Lines("The learner has forgotten its boxes and its record.")}, nil
	}
	return game.Output{}, rules.Syntax.Refuse("type brain to see the learner's boxes, or brain reset to empty them.")
}
