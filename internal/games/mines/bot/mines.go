// Package bot plays Minesweeper: hints with reasons, the odds of each cell,
// boards that need no guess, and whole games. It sees only what a player sees.
package bot

import (
	"context"

	"parlor/rules"
	"parlor/rules/mines"
)

// Advice is a move and the reason for it.
type Advice struct {
	Move     mines.Move
	Reason   string  // with no capital or final stop
	Risk     float64 // the chance that the move loses
	Estimate bool    // the odds were too much work to count exactly
	Proof    *Proof  // what Reason tells, if the move is proven safe
}

// Advise returns a legal move that makes progress in a game that is not over. It
// believes none of the player's marks. It stops with ctx.Err() if ctx is cancelled.
func Advise(ctx context.Context, v mines.View) (Advice, error) {
	return advise(ctx, v, func(safe []finding, _ *field) Advice { return newProver(ctx, v).advise(safe) })
}

// Choose is a quicker Advise that gives no reason. It takes any safe cell, not the easiest to prove.
func Choose(ctx context.Context, v mines.View) (mines.Move, error) {
	advice, err := advise(ctx, v, func(safe []finding, f *field) Advice { return uncover(v, f.cell(safe[0].safe), Advice{}) })
	return advice.Move, err
}

// advise leaves the choice among safe cells to pick.
func advise(ctx context.Context, v mines.View, pick func([]finding, *field) Advice) (Advice, error) {
	if !v.Laid {
		first := opening(v.Tiles.Size)
		return uncover(v, first, Advice{Reason: first.String() + " is safe: the first cell never holds a mine"}), ctx.Err()
	}
	if onlyMinesLeft(v) {
		return Advice{Move: markRest(v), Reason: allMines, Proof: &Proof{Total: true}}, ctx.Err()
	}
	f := read(v)
	findings, s, o := f.prove(ctx)
	if len(findings) > 0 {
		return pick(findings, f), ctx.Err()
	}
	g := s.guess(o)
	advice := Advice{Reason: s.explainGuess(o, g), Risk: o.risk[g.at], Estimate: !o.exact}
	return uncover(v, f.cell(g.at), advice), ctx.Err()
}

// advise returns the advice to uncover the cell with the easiest proof. Some must be known to be safe.
func (p *prover) advise(known []finding) Advice {
	proof := p.easiest(known)
	return uncover(p.view, proof.Cell, Advice{Reason: proof.Tell(p.view), Proof: proof})
}

// uncover gives some advice its move: to uncover a cell or, if a mark is in the
// way, to clear that.
func uncover(v mines.View, cell rules.Cell, a Advice) Advice {
	a.Move = mines.Move{Action: mines.Uncover, Cells: []rules.Cell{cell}}
	if v.Tiles.At(cell) == mines.Flagged {
		a.Move.Action, a.Risk = mines.Clear, 0
		a.Reason = "the mark must go, since " + a.Reason
	}
	return a
}

// opening returns the first cell to uncover: near enough to a corner for the edges
// to help, and far enough to open a wide area.
func opening(size rules.Size) rules.Cell {
	const farthest = 3
	return rules.Cell{Row: min(size.Height/4, farthest), Col: min(size.Width/4, farthest)}
}

const allMines = "every cell that is still covered is a mine"

func onlyMinesLeft(v mines.View) bool { return coverCount(v) == v.Mines }

func coverCount(v mines.View) int {
	return v.Tiles.Count(mines.Covered) + v.Tiles.Count(mines.Flagged) + v.Tiles.Count(mines.Suspected)
}

// markRest marks the covered cells, or as many as fit on a line.
func markRest(v mines.View) mines.Move {
	const most = 4000/len(" cv100") - 1
	move := mines.Move{Action: mines.Mark}
	for cell := range v.Tiles.Cells() {
		if tile := v.Tiles.At(cell); !tile.Uncovered() && tile != mines.Flagged && len(move.Cells) < most {
			move.Cells = append(move.Cells, cell)
		}
	}
	return move
}

// Odds returns each covered cell's chance of holding a mine, which is exactly 0 or
// 1 only if it is certain. Before the mines are laid, every cell is safe. It stops
// with ctx.Err() if ctx is cancelled.
func Odds(ctx context.Context, v mines.View) (risk rules.Grid[float64], exact bool, err error) {
	if !v.Laid {
		return rules.NewGrid[float64](v.Tiles.Size), true, ctx.Err()
	}
	f := read(v)
	f.settleAll()
	o := newSolver(ctx, f).solve()
	return f.risks(o), o.exact, ctx.Err()
}

// risks returns the risk of each cell, with the mines that are settled as certain.
func (f *field) risks(o *odds) rules.Grid[float64] {
	risk := rules.NewGrid[float64](f.size)
	for cell := range risk.Cells() {
		if at := f.spot(cell); f.status[at] == mined {
			risk.Set(cell, 1)
		} else {
			risk.Set(cell, o.risk[at])
		}
	}
	return risk
}
