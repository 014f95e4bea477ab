package bot

import (
	"context"

	"parlor/rules"
	"parlor/rules/mines"
)

// AtDensity is Odds and Advise for tiles whose count of mines is not known. Before
// the numbers are read, each cell is a mine with the given chance. So only what the
// numbers prove is given as certain. It stops with ctx.Err() if ctx is cancelled.
func AtDensity(
	ctx context.Context, tiles rules.Grid[mines.Tile], density float64,
) (rules.Grid[float64], Advice, error) {
	v := mines.View{Tiles: tiles, Mines: unknownTotal, Laid: true}
	f := read(v)
	var advice Advice
	findings := f.deduce(nil)
	if len(findings) > 0 {
		advice = newProver(ctx, v).advise(findings)
	}
	f.settleAll()
	s := newSolver(ctx, f)
	parts, uncounted := s.countParts()
	o := s.estimateAt(density, parts, uncounted)
	switch {
	case len(findings) > 0:
	case s.unknowns == 0:
		advice = Advice{Move: markRest(v), Reason: allMines}
	case o.risk[s.leastRisky(o)] == 0:
		advice = newProver(ctx, v).advise(s.findingsIn(o))
	default:
		g := guess{at: s.leastRisky(o), reason: lowestRisk}
		advice = uncover(v, f.cell(g.at), Advice{Reason: s.explainGuess(o, g), Risk: o.risk[g.at], Estimate: true})
	}
	return f.risks(o), advice, ctx.Err()
}
