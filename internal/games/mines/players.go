package mines

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/rules/mines"
)

func (g *minesGame) View() game.View {
	return game.NewViewWithMoves(g.History, g.Position().View(), bareLines, uncoverings)
}

// uncoverings lists a move for each covered cell that is not marked as a mine. In a game
// that a person began, only the marking may be left, and it then lists that.
func uncoverings(p mines.Position) []string {
	action := mines.Uncover
	if p.SafeLeft() == 0 {
		action = mines.Mark
	}
	prefix := action.String() + " "
	moves := make([]string, 0, p.Size().Area())
	for cell := range p.Size().Cells() {
		if tile := p.At(cell); !tile.Uncovered() && tile != mines.Flagged {
			moves = append(moves, prefix+cell.String())
		}
	}
	return moves
}

// bench measures a bot that guesses as a hint does, but is much quicker between guesses.
func (g *minesGame) bench(game.Terms) game.Bench {
	return game.Bench{
		Bot:       game.NewPlayer(bot.Sweep),
		Uncounted: true,
		DeadEnd:   noLayout,
		Readings:  g.readings,
		Merit:     g.merit,
	}
}

// merit ranks a loss by the best move that there was, as a loss to a forced guess has nothing to teach.
func (g *minesGame) merit(ctx context.Context) float64 {
	if g.Position().Won() {
		return 2
	}
	if g.Now().Last == nil {
		return 1
	}
	advice, _ := bot.Advise(ctx, g.Now().Before.View()) // it fails only when the run is cancelled
	return advice.Risk
}

func (g *minesGame) readings(game.Played) []game.Reading {
	return []game.Reading{game.Yes("won", g.Position().Won())}
}
