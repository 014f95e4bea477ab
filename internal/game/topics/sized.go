package topics

// This file fits topics to a size of board that the teacher has chosen.

import (
	"context"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/rules"
)

// The limits of a search on a chosen size, where some cases cannot be met at all.
const (
	triesForSeveral = 1_500
	triesForOne     = 20_000
)

// cover returns a few plays that together meet all the cases that it can find a play for.
func cover[S Step[S]](ctx context.Context, seed rules.Seed, board Board[S], cases Cases[S]) []game.Play {
	isOrdered := slices.ContainsFunc(cases, func(c Case[S]) bool { return c.waits })
	if len(cases) == 1 || isOrdered {
		return found(shortPlay(ctx, seed, board, cases, triesForOne))
	}
	if plays := found(shortPlay(ctx, seed, board, cases, triesForSeveral)); plays != nil {
		return plays
	}
	half := len(cases) / 2
	return append(cover(ctx, seed.Derive(0), board, cases[:half]), cover(ctx, seed.Derive(1), board, cases[half:])...)
}

func found(play game.Play) []game.Play {
	if play.Lines == nil {
		return nil
	}
	return []game.Play{play}
}

// Thin adds blanks to the symbols that suit a board of one size, for a board of another.
// A larger one then holds anything from as many things as the first to as many for each cell.
func Thin(random *rules.Rand, symbols, blank string, from, to rules.Size) string {
	if to.Area() <= from.Area() {
		return symbols
	}
	most := len(symbols) * (to.Area() - from.Area()) / from.Area()
	return symbols + strings.Repeat(blank, min(random.IntN(2*most+1), random.IntN(4*most+1)))
}
