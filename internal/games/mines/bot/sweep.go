package bot

import (
	"context"

	"parlor/internal/lists"
	"parlor/rules/mines"
)

// Sweep returns a move that uncovers every cell that is proven safe or, if there is
// none, the guess that Advise would make. It stops with ctx.Err() if ctx is cancelled.
func Sweep(ctx context.Context, v mines.View) (mines.Move, error) {
	if !v.Laid || onlyMinesLeft(v) || v.Tiles.Count(mines.Flagged) > 0 {
		advice, err := Advise(ctx, v)
		return advice.Move, err
	}
	f := read(v)
	findings, s, o := f.prove(ctx)
	spots := lists.Map(findings, func(p finding) spot { return p.safe })
	if len(spots) == 0 {
		spots = append(spots, s.guess(o).at)
	}
	return mines.Move{Action: mines.Uncover, Cells: f.cells(spots)}, ctx.Err()
}
