package opener

// This file has the requests for a game of the player's shelf.

import (
	"errors"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/daily"
	"parlor/internal/play/local"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/rules"
)

// Resume asks for the latest unfinished game, shared or not.
type Resume struct {
	Kind *game.Kind // nil for any
}

func (r Resume) open(o Opener) (session.Opening, error) {
	name, ofGame := store.AnyGame, ""
	if r.Kind != nil {
		name, ofGame = r.Kind.Name, " of "+r.Kind.Name
	}
	if listing, found := SharedToResume(o.Account, name); found {
		return JoinListed(listing).open(o)
	}
	opening, err := o.takeOver(func(restore store.Restore) (*store.Journal, error) {
		return o.Store.Resume(name, restore)
	})
	if errors.Is(err, store.ErrNoGame) {
		return session.Opening{}, fmt.Errorf("%s has no unfinished game%s to resume", o.Store.Player(), ofGame)
	}
	return opening, err
}

// SharedToResume returns the game that Resume goes on with, if it is a shared one.
// That may wait for another person, so a script is given one only if it has no other.
func SharedToResume(a account.Account, kind string) (listing store.Listing, found bool) {
	lastPlayed, hasOwn := a.Store.LastPlayed(kind)
	if hasOwn && !a.Terminal {
		return store.Listing{}, false
	}
	listing, found = a.Store.LatestShared(kind)
	return listing, found && listing.Changed.After(lastPlayed)
}

func (o Opener) takeOver(find local.Finder) (session.Opening, error) {
	kept, opening, err := local.Resume(o.Account, find)
	daily.Adopt(o.Account, kept)
	return opening, err
}

// Reopen asks for the game of the shelf with this number.
type Reopen struct{ Number int }

// Find returns that game.
func (r Reopen) Find(data *store.Store) (store.Listing, error) {
	shelf := data.Shelf()
	switch {
	case len(shelf) == 0:
		return store.Listing{}, rules.OutOfBounds.Refuse("there is no game to open yet.")
	case r.Number < 1 || r.Number > len(shelf):
		return store.Listing{}, rules.OutOfBounds.Refuse("open takes a number from 1 to %d here.", len(shelf))
	}
	return shelf[r.Number-1], nil
}

func (r Reopen) open(o Opener) (session.Opening, error) {
	listing, err := r.Find(o.Store)
	switch {
	case err != nil:
		return session.Opening{}, err
	case listing.Place == store.InUnfinished:
		return o.takeOver(func(restore store.Restore) (*store.Journal, error) {
			return o.Store.ResumeListed(listing, restore)
		})
	case listing.Place == store.InShared:
		return JoinListed(listing).open(o)
	}
	return r.openFinished(o, listing.Game)
}

// openFinished opens a copy of a finished game, with the time and the place of its result.
func (r Reopen) openFinished(o Opener, stored save.Game) (session.Opening, error) {
	round, err := o.Replay(nil, stored)
	if err != nil {
		return session.Opening{}, game.FileError{Cause: err}
	}
	round.Ranking.WhyUnranked = save.Reopened
	round.Clock.Set(stored.Elapsed)
	// A game that was undone and ended again has the same ID, but is unranked.
	if stored.WhyUnranked == save.Ranked {
		table := session.TableName(round.Beginning(), stored.ClockStopped)
		round.Ranking.Place = o.Store.Scores(stored.Game)[table].Place(stored.ID)
	}
	return o.keepCopy(round, fmt.Sprintf("Opened game %d. Type review, or view N.", r.Number))
}
