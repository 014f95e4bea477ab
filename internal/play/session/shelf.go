package session

import (
	"context"
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/lobby"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

func listGames(_ context.Context, s *Session, _ arguments) (Reply, error) {
	if s.config.Store == nil {
		return say(text.Line(ErrNoStore.Error() + ".")), nil
	}
	return say(lobby.ShelfText(s.config.Store, s.config.Games)...), nil
}

func showWho(_ context.Context, s *Session, _ arguments) (Reply, error) {
	if s.config.Store == nil {
		return say(text.Line(ErrNoStore.Error() + ".")), nil
	}
	return say(lobby.WhoText(s.config.Store, s.config.Terminal)...), nil
}

func showScores(_ context.Context, s *Session, _ arguments) (Reply, error) {
	if s.config.Store == nil {
		return say(text.Line(lobby.NoScoresKept)), nil
	}
	if s.round.ranking.isDaily() {
		kinds := game.Catalog{s.round.kind}
		report := lobby.Daily(s.config.Dailies(), s.config.Store.Player(), kinds, s.round.ranking.day)
		return say(report.Text()...), nil
	}
	return say(lobby.TableText(s.config.Store, s.round.kind, s.round.ranking.scoreTable())...), nil
}

func openGame(_ context.Context, s *Session, args arguments) (Reply, error) {
	if s.config.Store == nil {
		return Reply{}, ErrNoStore
	}
	listing, number, err := findOnShelf(s.config.Store, strings.Join(args.words, " "))
	if err != nil {
		return Reply{}, err
	}
	if s.round.is(listing) {
		reply := s.round.Overview()
		reply.note("That is this game.")
		return reply, nil
	}
	next, err := s.opener().openListed(listing, number)
	if err != nil {
		return Reply{}, err
	}
	return s.enter(next), nil
}

// is reports whether a game of the shelf is the one that this round is keeping.
func (r *Round) is(listing store.Listing) bool {
	return listing.Game.ID == r.ranking.id && listing.Place != store.InFinished && !r.keeper.takenOver()
}

// findOnShelf returns the game whose number was typed.
func findOnShelf(data *store.Store, typed string) (listing store.Listing, number int, err error) {
	shelf := data.Shelf()
	if len(shelf) == 0 {
		return store.Listing{}, 0, rules.OutOfBounds.Refuse("there is no game to open yet.")
	}
	number, err = parseNumber("open", typed, 1, len(shelf))
	if err != nil {
		return store.Listing{}, 0, err
	}
	return shelf[number-1], number, nil
}

func (o opener) reopen(typed string) (opening, error) {
	listing, number, err := findOnShelf(o.config.Store, typed)
	if err != nil {
		return opening{}, err
	}
	return o.openListed(listing, number)
}

func (o opener) openListed(listing store.Listing, number int) (opening, error) {
	switch listing.Place {
	case store.InUnfinished:
		return o.takeOver(func(restore store.Restore) (*store.Journal, error) {
			return o.config.Store.ResumeListed(listing, restore)
		})
	case store.InShared:
		return o.joinListed(listing)
	default:
		return o.openFinished(listing.Game, number)
	}
}

// openFinished opens a copy of a finished game, with the time and the place of its result.
func (o opener) openFinished(stored save.Game, number int) (opening, error) {
	round, err := o.replay(nil, stored)
	if err != nil {
		return opening{}, game.FileError{Cause: err}
	}
	round.ranking.whyUnranked = save.Reopened
	round.clock.elapsed = stored.Elapsed

	// A game that was undone and ended again has the same ID, but is unranked.
	original := round.ranking
	original.setID(stored.ID)
	table := o.config.Store.Scores(round.kind.Name)[original.scoreTable()]
	if stored.WhyUnranked == save.Ranked {
		round.ranking.place = table.Place(stored.ID)
	}
	o.keepNew(round)
	return opened(round, fmt.Sprintf("Opened game %d. Type review, or view N.", number)), nil
}
