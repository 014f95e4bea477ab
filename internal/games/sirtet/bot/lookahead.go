package bot

import (
	"cmp"
	"context"
	"slices"

	"parlor/internal/lists"
	"parlor/rules"
)

// standard is the size of board that the weights are fitted to.
var standard = rules.Size{Width: 8, Height: 8}

const (
	// A risk is the chance of getting stuck soon, as a share of certain.
	certain = 1 << 24
	// halving is the worth that halves a risk.
	halving = 1000
	// discount is how much the risk after the next hand counts, in percent.
	discount = 70

	safeWorth      = 7000 // a position worth this much needs no lookahead
	margin         = 800  // nor does one that is this far behind the best
	mostCandidates = 8
	firstHands     = 8  // played on each candidate in the first round
	checksPerHand  = 16 // hands that are only checked to fit, for each that is played
	priorHands     = 16 // a candidate's own worth counts as this many hands
	beamWidth      = 4
)

// riskOf turns a worth into a risk, along straight lines between the halvings.
func riskOf(worth int) int64 {
	worth = max(worth, 0)
	return (certain - certain/2*int64(worth%halving)/halving) >> (worth / halving)
}

// A candidate is a path whose risk is being measured.
type candidate[S cellSet] struct {
	path[S]
	risk int64 // summed over the hands tried
}

// contenders returns the first of the paths, which come best first, and those that
// looking ahead might well prefer to it.
func contenders[S cellSet](paths []path[S]) []path[S] {
	if paths[0].worth >= safeWorth {
		return paths[:1]
	}
	n := 1
	for n < min(len(paths), mostCandidates) && paths[n].worth >= paths[0].worth-margin {
		n++
	}
	return paths[:n]
}

// safest chooses among paths by trying next hands on them. Each round drops half of
// the paths and doubles the hands.
func (b *board[S]) safest(ctx context.Context, paths []path[S]) path[S] {
	candidates := lists.Map(paths, func(p path[S]) candidate[S] { return candidate[S]{p, priorHands * riskOf(p.worth)} })
	random := rules.NewRand(0)
	for n := firstHands; len(candidates) > 1; n *= 2 {
		// All get the same hands, so that luck cancels out.
		checked, played := b.sampleHands(&random, n*checksPerHand), b.sampleHands(&random, n)
		for i := 0; i < len(candidates) && ctx.Err() == nil; i++ {
			c := &candidates[i]
			c.risk += int64(n) * riskOver(b.stuckShare(c.free, checked), b.laterRisk(c.free, played))
		}
		slices.SortStableFunc(candidates, func(x, y candidate[S]) int { return cmp.Compare(x.risk, y.risk) })
		candidates = candidates[:len(candidates)/2]
	}
	return candidates[0].path
}

// riskOver joins the risk that the next hand does not fit to the risk after it.
func riskOver(stuck, later int64) int64 {
	return stuck + (certain-stuck)*later/certain*discount/100
}

// stuckShare returns the share of the hands that cannot be placed.
func (b *board[S]) stuckShare(free S, hands []sampledHand[S]) int64 {
	var stuck, all int64
	for _, h := range hands {
		if all += h.weight; !b.canPlace(free, h.hand, 0) {
			stuck += h.weight
		}
	}
	return certain * stuck / all
}

// laterRisk returns the mean risk after those of the hands that can be placed.
func (b *board[S]) laterRisk(free S, hands []sampledHand[S]) int64 {
	var sum, all int64
	for _, h := range hands {
		if b.canPlace(free, h.hand, 0) {
			sum += h.weight * riskOf(b.playQuickly(free, h.hand, beamWidth).worth)
			all += h.weight
		}
	}
	return sum / max(all, 1)
}
