package contest

import (
	"context"
	"time"

	"parlor/internal/game"
)

// A clock adds up the time that moves took.
type clock struct {
	moves          int
	total, longest time.Duration
}

func (c *clock) merge(other clock) {
	c.moves += other.moves
	c.total += other.total
	c.longest = max(c.longest, other.longest)
}

func (c clock) mean() time.Duration { return c.total / time.Duration(max(c.moves, 1)) }

// A timed is a player whose moves go on a clock.
type timed struct {
	player game.Player
	used   func() time.Duration // it grows while the player thinks
	clock  *clock
}

func (t timed) Move(ctx context.Context, view game.View) (string, error) {
	before := t.used()
	move, err := t.player.Move(ctx, view)
	took := t.used() - before
	t.clock.merge(clock{moves: 1, total: took, longest: took})
	return move, err
}
