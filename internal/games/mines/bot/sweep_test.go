package bot

import (
	"context"

	"parlor/rules/mines"
)

// Play sweeps a field until the game ends.
func Play(ctx context.Context, p mines.Position) (won bool, err error) {
	for !p.Over() {
		move, err := Sweep(ctx, p.View())
		if err != nil {
			return false, err
		}
		p, err = p.Play(move)
		if err != nil {
			return false, err
		}
	}
	return p.Won(), nil
}

func nextMove(ctx context.Context, v mines.View) mines.Move { return must(Sweep(ctx, v)) }
