package bot

import (
	"context"
	"slices"

	"parlor/internal/games/sirtet/bot/risk"
	"parlor/rules/sirtet"
)

// PlanHand plans a hand that holds a piece or more, even if none of them fits.
func PlanHand(ctx context.Context, v sirtet.View) (Plan, error) {
	return planHand(ctx, v, toReview), ctx.Err()
}

// anyCramped reports whether one of some standard boards has a quarter less room than the first. A review
// has no time to look ahead at every move. But it must here, or it could call the bot's
// own advice a mistake.
func (b *board[S]) anyCramped(boards []risk.Board) bool {
	room := func(board risk.Board) int {
		var free S
		free[0] = uint64(board)
		return b.room(free)
	}
	most := room(boards[0])
	return slices.ContainsFunc(boards, func(board risk.Board) bool { return 4*room(board) <= 3*most })
}

// room counts the places for each way of dealing a piece.
func (b *board[S]) room(free S) (places int) {
	for _, s := range b.dealt {
		places += s.ways * count(s.places(free))
	}
	return places
}
