package bot

import (
	"context"
	"slices"

	"parlor/rules/sirtet"
)

// PlanHand plans a hand that holds a piece or more, even if none of them fits.
func PlanHand(ctx context.Context, v sirtet.View) (Plan, error) {
	return planHand(ctx, v, toReview), ctx.Err()
}

// anyCramped reports whether a path leaves a quarter less room than the first. A review
// has no time to look ahead at every move. But it must here, or it could call the bot's
// own advice a mistake.
func (b *board[S]) anyCramped(paths []path[S]) bool {
	most := b.room(paths[0].free)
	return slices.ContainsFunc(paths, func(p path[S]) bool { return 4*b.room(p.free) <= 3*most })
}

// room counts the places for each way of dealing a piece.
func (b *board[S]) room(free S) (places int) {
	for _, s := range b.dealt {
		places += s.ways * count(s.places(free))
	}
	return places
}
