package mines

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/rules/mines"
)

func (g *minesGame) finisher() *game.Finisher {
	return &game.Finisher{
		Chore:  "mark the last mines",
		Check:  g.checkOnlyMinesLeft,
		Player: game.NewPlayer(markTheRest),
	}
}

// checkOnlyMinesLeft tells nothing that counting the covers would not.
func (g *minesGame) checkOnlyMinesLeft() error {
	if left := g.Position().SafeLeft(); left > 0 {
		cells := text.Count(left, "more safe cell")
		return game.TooEarly.Refuse("finish only marks the last mines; uncover %s first.", cells)
	}
	return nil
}

// markTheRest marks every cover, in one move.
func markTheRest(_ context.Context, view mines.View) (mines.Move, error) {
	move := mines.Move{Action: mines.Mark}
	for cell := range view.Tiles.Cells() {
		if tile := view.Tiles.At(cell); tile == mines.Covered || tile == mines.Suspected {
			move.Cells = append(move.Cells, cell)
		}
	}
	return move, nil
}
