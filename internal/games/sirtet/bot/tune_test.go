package bot

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"parlor/rules"
)

var tune = flag.Bool("tune", false, "fit the weights, and print the table")

const (
	// A risk is the chance of getting stuck soon, as a share of certain.
	certain = 1 << 24
	// halving is the worth that halves a risk.
	halving = 1000
	// discount is how much the risk after the next hand counts, in percent.
	discount = 70
)

// riskOf turns a worth into a risk, along straight lines between the halvings.
func riskOf(worth int) int64 {
	worth = max(worth, 0)
	return (certain - certain/2*int64(worth%halving)/halving) >> (worth / halving)
}

// riskOver joins the risk that the next hand does not fit to the risk after it.
func riskOver(stuck, later int64) int64 {
	return stuck + (certain-stuck)*later/certain*discount/100
}

// A sample is a position between hands.
type sample struct {
	free    oneWord
	stuck   int64 // the share of hands that cannot be placed on it
	endings []ending
}

// An ending is the position after a hand that could be placed, and that hand's weight.
type ending struct {
	free   oneWord
	weight int64
}

// TestTune fits the weights so that riskOf a position's worth is its risk of getting
// stuck. It starts by valuing only free cells, and each round plays with the weights
// of the last. Weights that are fitted to package risk last less long on small boards.
func TestTune(t *testing.T) {
	if !*tune {
		t.Skip("needs -tune")
	}
	b, random := newBoard[oneWord](standard), rules.NewRand(1)
	clear(tuned[:])
	tuned[freeCell].quick, tuned[freeCell].full = 200, 200
	for _, positions := range []int{2000, 3000, 6000, 40_000} {
		samples := play(b, &random, positions)
		for range 4 { // each fit sees one hand further than the last
			refit(b, samples)
		}
		fmt.Println(tuned)
	}
}

// play samples the positions of games. Every third hand comes from sampleHands, whose
// bulky pieces lead to the crowded boards that matter most.
func play(b *board[oneWord], random *rules.Rand, positions int) (samples []sample) {
	const checked, played, width = 1000, 16, 8
	hands := b.sampleHands(random, 100*checked)
	some := func(n int) []sampledHand[oneWord] { return hands[random.IntN(len(hands)-n):][:n] }
	for free := b.all; len(samples) < positions; {
		s := sample{free: free, stuck: b.stuckShare(free, some(checked))}
		for _, h := range some(played) {
			if b.canPlace(free, h.hand, 0) {
				s.endings = append(s.endings, ending{b.playQuickly(free, h.hand, width).free, h.weight})
			}
		}
		samples = append(samples, s)

		next := some(1)[0].hand
		if len(samples)%3 != 0 {
			next = handOf(b, randomHand(random, smallHand))
		}
		if b.canPlace(free, next, 0) {
			free = b.playQuickly(free, next, width).free
		} else {
			free = b.all
		}
	}
	return samples
}

// refit judges each sample by its endings, and fits the table to that.
func refit(b *board[oneWord], samples []sample) {
	risks := make([]float64, len(samples))
	for i, s := range samples {
		var sum, all int64
		for _, e := range s.endings {
			sum, all = sum+e.weight*riskOf(b.fullWorth(e.free)), all+e.weight
		}
		risks[i] = float64(riskOver(s.stuck, sum/max(all, 1))) / certain
	}
	// Some of the full features are made of quickWorth, so that is fitted first.
	for f, weight := range fit(b, samples, risks, outlineFeatures) {
		tuned[f].quick = weight
	}
	for f, weight := range fit(b, samples, risks, features) {
		tuned[f].full = weight
	}
}

// fit returns weights for the first features, by Poisson regression with Newton's method.
func fit(b *board[oneWord], samples []sample, risks []float64, used feature) (weights []int) {
	const steps, ridge = 12, 0.01
	tallies := make([]tally, len(samples))
	for i, s := range samples {
		tallies[i] = b.tally(s.free)
	}
	slopes := make([]float64, used) // of the logarithm of the risk
	for range steps {
		equations := make([][features + 1]float64, used)
		for k, t := range tallies {
			logRisk := 0.0
			for f, slope := range slopes {
				logRisk += slope * float64(t[f])
			}
			risk := math.Exp(logRisk)
			for i := range used {
				for j := range used {
					equations[i][j] += risk * float64(t[i]*t[j])
				}
				equations[i][used] += (risks[k] - risk) * float64(t[i])
			}
		}
		for i := range used {
			equations[i][i] += ridge
			equations[i][used] -= ridge * slopes[i]
		}
		eliminate(equations)
		for i := range used {
			slopes[i] += equations[i][used] / equations[i][i]
		}
	}
	for _, slope := range slopes {
		weights = append(weights, int(math.Round(-halving*slope/math.Ln2)))
	}
	return weights
}

// eliminate leaves each equation with one unknown.
func eliminate(equations [][features + 1]float64) {
	for i := range equations {
		for j := range equations {
			if j == i {
				continue
			}
			factor := equations[j][i] / equations[i][i]
			for k, term := range equations[i] {
				equations[j][k] -= factor * term
			}
		}
	}
}
