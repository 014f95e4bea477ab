package risk

import (
	"math"
	"slices"

	"parlor/rules"
)

// A chooser picks one of a hand's endings, which come the safest first.
type chooser func(s *search, endings []step) step

func noLookahead(_ *search, endings []step) step { return endings[0] }

// lifetime estimates the pieces placed for each loss, far sooner than counting losses could.
// It plays many games in step. After each hand it copies those in danger and drops
// some safe ones, with weights to match, and adds up their chances of being stuck.
func lifetime(m *model, choose chooser, hands int, seed rules.Seed) float64 {
	const games, warmUp, checks = 256, 12, 128
	type game struct {
		board        Board
		weight, risk float64
	}
	s, random := &search{model: m}, rules.NewRand(seed)
	playing := slices.Repeat([]game{{board: empty, weight: 1}}, games)
	losses := 0.0
	for n := range warmUp + hands {
		var played []game
		var weights, risks, stuck float64
		checked := m.sampleHands(&random, checks, toCheck)
		for i, hand := range m.sampleHands(&random, games, toPlay) {
			endings := s.play(playing[i].board, &hand, planBreadth)
			if len(endings) == 0 {
				continue
			}
			chosen := choose(s, endings)
			g := game{chosen.board, playing[i].weight * float64(hand.weight), math.Exp2(1.2 * float64(chosen.danger) / doubling)}
			played = append(played, g)
			weights += g.weight
			risks += g.weight * g.risk
			stuck += g.weight * float64(g.board.stuckShare(checked)) / float64(certain)
		}
		if n >= warmUp {
			losses += stuck / weights
		}
		playing = playing[:0]
		due := (float64(random.IntN(1000)) + 0.5) / 1000
		for _, g := range played {
			for due += games * g.weight * g.risk / risks; due >= 1; due-- {
				playing = append(playing, game{board: g.board, weight: 1 / g.risk})
			}
		}
	}
	return handSize * float64(hands) / losses
}
