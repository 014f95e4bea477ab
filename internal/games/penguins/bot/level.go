package bot

import (
	"context"

	"parlor/rules"
	"parlor/rules/penguins"
)

// AtLevel returns the move of a level from 1 to 5, each weaker than Best. The game
// must not be over. It stops with ctx.Err() if ctx is cancelled.
func AtLevel(ctx context.Context, p penguins.Position, level int, random *rules.Rand) (penguins.Move, error) {
	if level == 1 {
		return Easy(p, random), nil
	}
	positions := [...]int{2: 10, 3: 30, 4: 200, 5: 2000}
	choice, err := Best(ctx, p, Budget{Positions: positions[level]})
	return choice.Move, err
}
