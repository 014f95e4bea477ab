package progress

// This file counts the mistakes of finished games, once for each.

import (
	"context"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/internal/play/account"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
)

// patience is how long a person waits before no more reviews are begun.
const patience = 2 * time.Second

// Update reviews the games that the trends lack, and then reads the progress.
func Update(a account.Account) Report {
	work := a.Work()
	defer work.End()
	ctx := work.Context
	meter := session.NewMeter(work.Progress, "review")
	defer meter.End()
	reviews := 0
	began := time.Now()
	waiting := slices.Clone(a.Games)
	for len(waiting) > 0 && ctx.Err() == nil && (!a.Terminal || time.Since(began) < patience) {
		// The games take turns, so that a slow one holds no other back.
		kind := waiting[0]
		waiting = waiting[1:]
		if reviewLatest(ctx, a.Store, kind) {
			waiting = append(waiting, kind)
			reviews++
			meter.Tell(reviews, 0)
		}
	}
	report := Read(a)
	report.isPartial = slices.ContainsFunc(waiting, func(kind *game.Kind) bool { return nextToReview(a.Store, kind) > 0 })
	return report
}

// nextToReview returns the number of the latest game that a trend lacks, or 0.
func nextToReview(data *store.Store, kind *game.Kind) (number int) {
	for _, review := range data.Reviews(kind.Name, mostCompared) {
		if !review.Done {
			return review.Number
		}
	}
	return 0
}

// reviewLatest reviews one game of a kind, and reports whether it is worth calling again.
func reviewLatest(ctx context.Context, data *store.Store, kind *game.Kind) bool {
	number := nextToReview(data, kind)
	if number == 0 {
		return false
	}
	listing, _, _ := data.Find(number)
	review := countMistakes(ctx, kind, listing.Game, data.Player())
	review.Number = number
	return ctx.Err() != nil || data.KeepReview(review)
}

// countMistakes judges no move of a game that is damaged, or that is unranked and so may have had help.
func countMistakes(ctx context.Context, kind *game.Kind, saved save.Game, player string) store.Review {
	if saved.WhyUnranked != save.Ranked {
		return store.Review{}
	}
	played, own, err := kind.ReplayAs(player, saved)
	if err != nil || len(own) == 0 || played.Features().Review == nil {
		return store.Review{}
	}
	scope := game.Scope{Moves: own, OnlyMistakes: true, Progress: func(int, int) {}}
	review, err := played.Features().Review(ctx, scope)
	if err != nil {
		return store.Review{}
	}
	mistakes := lists.Filter(slices.Values(review.Verdicts), game.Verdict.Mistake)
	return store.Review{Moves: len(own) - review.Skipped, Mistakes: len(mistakes)}
}
