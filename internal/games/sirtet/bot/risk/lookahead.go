package risk

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"parlor/internal/lists"
	"parlor/rules"
)

// discount is how much the risk after the next hand counts, in percent.
const discount = 90

// laterRisk is what the ending of a hand adds to the risk of the board that it was played on.
func (h *sampleHand) laterRisk(ending step) chance {
	return chanceOf(ending.danger) * chance(h.weight) / usualWeight * discount / 100
}

// These gave the most safety for their time, against races of many more hands.
const (
	mostContenders = 3
	mostRounds     = 14
	roundHands     = 12
	roundChecks    = 128 // hands that are only checked to fit
	priorRounds    = 3   // the network's own judgement counts as this many rounds

	// doubt is how far behind the best, in percent, a board may be and yet stay in the race.
	// It is divided by the root of the rounds.
	doubt = 40
	// trifle is a risk that is not worth another round.
	trifle = certain / 2000
)

var trialBreadth = breadth{beam: 16, glanced: 50, judged: 1}

// A round is the sample hands that each contender is tried on. All get the same, so that luck cancels out.
type round struct{ played, checked []sampleHand }

// rounds have a seed of their own, which is not the game's.
var rounds = sync.OnceValue(func() []round {
	random := rules.NewRand(0)
	all := make([]round, mostRounds)
	for i := range all {
		all[i].played = learned().sampleHands(&random, roundHands, toPlay)
		all[i].checked = learned().sampleHands(&random, roundChecks, toCheck)
	}
	return all
})

// isContender reports whether a mean risk may yet prove less than the best, by enough to matter.
func isContender(risk, best chance, rounds int) bool {
	root := chance(math.Sqrt(float64(10_000 * rounds))) // exact on any machine
	return risk+trifle < best+best*doubt/root
}

// contenders returns the first of the endings, and those that looking ahead might well prefer to it.
func contenders(endings []step) []step {
	for n := 1; n < len(endings); n++ {
		if n == mostContenders || !isContender(chanceOf(endings[n].danger), chanceOf(endings[0].danger), priorRounds) {
			return endings[:n]
		}
	}
	return endings
}

// A runner is an ending in a race, with the sum of its risks in each round.
type runner struct {
	step
	total chance
}

// safest races some endings. Each round tries more hands on them, and drops those that are clearly worse.
func (s *search) safest(ctx context.Context, endings []step) step {
	field := lists.Map(endings, func(e step) runner { return runner{step: e, total: priorRounds * chanceOf(e.danger)} })
	for n := 0; n < mostRounds && len(field) > 1; n++ {
		for i := range field {
			field[i].total += s.riskInRound(ctx, field[i].board, n)
		}
		slices.SortStableFunc(field, func(a, b runner) int { return cmp.Compare(a.total, b.total) })
		counted := priorRounds + n + 1
		mean := func(i int) chance { return field[i].total / chance(counted) }
		for len(field) > 1 && !isContender(mean(len(field)-1), mean(0), counted) {
			field = field[:len(field)-1]
		}
	}
	return field[0].step
}

// riskInRound tries one round's hands on a board. The result means nothing once ctx is cancelled.
func (s *search) riskInRound(ctx context.Context, b Board, n int) chance {
	if risk, found := s.trials.find(b, n); found {
		return risk
	}
	r := rounds()[n]
	risk := b.stuckShare(r.checked)
	for i := range r.played {
		if ctx.Err() != nil {
			return 0
		}
		if endings := s.play(b, &r.played[i], trialBreadth); len(endings) > 0 {
			risk += r.played[i].laterRisk(endings[0]) / roundHands
		}
	}
	s.trials.store(b, n, risk)
	return risk
}
