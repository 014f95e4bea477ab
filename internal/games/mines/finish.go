package mines

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/rules"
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
	isUnmarked := func(cell rules.Cell) bool {
		return view.Tiles.At(cell) == mines.Covered || view.Tiles.At(cell) == mines.Suspected
	}
	return mines.Move{Action: mines.Mark, Cells: lists.Filter(view.Tiles.Cells(), isUnmarked)}, nil
}
