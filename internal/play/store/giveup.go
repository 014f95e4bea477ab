package store

// This file has the ways of ending a shared game that need not wait for the player's turn.

import (
	"errors"
	"slices"
	"time"

	"parlor/internal/game/save"
)

// ClaimAfter is how long a person must have been to move before others can claim the game.
const ClaimAfter = 7 * 24 * time.Hour

// timeToThink is how long a person who has come back is safe from a claim. With no
// limit, a window that was left open would hold a game for ever.
const timeToThink = time.Hour

// Why a game cannot be called off or claimed.
var (
	ErrAnswered  = errors.New("two people have moved")
	ErrNotAbsent = errors.New("no other person is in turn")
	ErrNeverCame = errors.New("the person in turn has never come")
	ErrTooSoon   = errors.New("a week has not passed")
	ErrBack      = errors.New("the person in turn has just come back")
)

// Resign gives the game up for the player, whoever is in turn.
func (g *Shared) Resign() error {
	return g.end(func(listing Listing) (string, error) {
		table := listing.Game.Seating
		own := table.SeatsOf(save.Taken, g.store.player)
		if len(own) == 0 || slices.Contains(own, table.Turn) {
			return save.ResignationLines(), nil
		}
		return save.ResignerLines(own[0]), nil
	})
}

// CallOff ends a game that has not been answered, with no result.
func (g *Shared) CallOff() error {
	return g.end(func(listing Listing) (string, error) {
		if listing.Game.Seating.Answered() {
			return "", ErrAnswered
		}
		return save.CalledOffLines(g.store.player), nil
	})
}

// Claim resigns for the person in turn, if that person has stayed away for ClaimAfter.
func (g *Shared) Claim() error {
	return g.end(func(listing Listing) (string, error) {
		return save.ClaimedLines(g.store.player), g.store.CheckClaim(listing)
	})
}

// CheckClaim returns nil if the player can claim a game, and otherwise why not.
func (s *Store) CheckClaim(listing Listing) error {
	table := listing.Game.Seating
	absent, isPerson := table.Seats[table.Turn]
	switch {
	case !isPerson || absent.Name == s.player || !table.HasSeat(save.Taken, s.player):
		return ErrNotAbsent
	case !absent.Joined() && !table.Answered():
		return ErrNeverCame
	case time.Since(listing.Changed) < ClaimAfter:
		return ErrTooSoon
	}
	logins := slices.DeleteFunc(s.Logins(absent.Name), func(l Login) bool { return time.Since(l.Since) > timeToThink })
	if IsAt(logins, absent.Name, listing.Whereabouts()) {
		return ErrBack
	}
	return nil
}

// end adds the lines that ending returns for the game as it now stands. A game that
// has ended meanwhile keeps that ending.
func (g *Shared) end(ending func(Listing) (lines string, err error)) error {
	unlock, err := g.lockAndRefresh()
	if err != nil {
		return err
	}
	defer unlock()
	if g.Game().Seating.Ended() {
		return nil
	}
	lines, err := ending(g.Listing())
	if err != nil {
		return err
	}
	return g.append(lines)
}
