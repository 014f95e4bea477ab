package opener

// This file has the requests for a game of the player's shelf.

import (
	"errors"
	"fmt"
	"time"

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
	opening, err := o.takeOver(func(resumer store.Resumer) (*store.Journal, error) {
		return o.Store.Resume(name, resumer)
	})
	if errors.Is(err, store.ErrNoGame) {
		return session.Opening{}, fmt.Errorf("%s has no unfinished game%s to resume", o.Store.Player(), ofGame)
	}
	return opening, err
}

// Latest returns the kind of the player's last unfinished game that is not shared, or "", and
// when that was played. It looks only at one kind, unless that is store.AnyGame.
func Latest(data *store.Store, kind string) (latest string, when time.Time) {
	for name, played := range data.LastPlayed() {
		if (kind == store.AnyGame || name == kind) && played.After(when) {
			latest, when = name, played
		}
	}
	return latest, when
}

// SharedToResume returns the game that Resume goes on with, if it is a shared one.
// That may wait for another person, so a script is given one only if it has no other.
func SharedToResume(a account.Account, kind string) (listing store.Listing, found bool) {
	own, lastPlayed := Latest(a.Store, kind)
	if own != "" && !a.Terminal {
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
	listing, found, last := data.Find(r.Number)
	switch {
	case found:
		return listing, nil
	case last == 0:
		return store.Listing{}, rules.OutOfBounds.Refuse("there is no game to open yet.")
	case r.Number < 1 || r.Number > last:
		return store.Listing{}, rules.OutOfBounds.Refuse("open takes a number from 1 to %d here.", last)
	}
	return store.Listing{}, rules.OutOfBounds.Refuse("there is no game %d any more; games lists those that are kept.", r.Number)
}

func (r Reopen) open(o Opener) (session.Opening, error) {
	listing, err := r.Find(o.Store)
	switch {
	case err != nil:
		return session.Opening{}, err
	case listing.Place == store.InUnfinished:
		return o.takeOver(func(resumer store.Resumer) (*store.Journal, error) {
			return o.Store.ResumeID(listing.Game.Game, listing.Game.ID, resumer)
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
		round.Ranking.Place = o.Store.Place(stored.ID)
	}
	return o.keepCopy(round, fmt.Sprintf("Opened game %d. Type review, or view N.", r.Number))
}
