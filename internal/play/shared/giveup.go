package shared

// This file has the ways of ending a shared game that need not wait for the player's turn.

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// An Ending is one of those ways, named as its command is.
type Ending string

// The endings.
const (
	Resign Ending = "resign"
	Cancel Ending = "cancel"
	Claim  Ending = "claim"
)

func (m *mode) Adapt(command session.Command) session.Command {
	switch {
	case m.left:
	case command.Assists:
		command.Refusal = Refused.Refuse("a shared game has no help or taking back until it ends.")
	case Ending(command.Name) == Resign:
		command.Do = m.resign
		command.Works = nil
	case Ending(command.Name) == Cancel:
		command.Do = m.endBy((*store.Shared).CallOff)
		command.Works = func(*session.Session) bool { return !m.seating.Answered() }
		command.Refusal = nil
	case Ending(command.Name) == Claim:
		command.Do = m.endBy((*store.Shared).Claim)
		command.Works = func(*session.Session) bool { return m.canClaim() }
		command.Refusal = nil
	}
	return command
}

// RefuseElsewhere returns the answer to an ending in any other game.
func (e Ending) RefuseElsewhere() error {
	return Refused.Refuse("%s is only for a shared game that has not ended.", e)
}

func (m *mode) canClaim() bool { return !m.left && m.account.Store.CheckClaim(m.file.Listing()) == nil }

func (m *mode) resign(ctx context.Context, s *session.Session, args session.Args) (session.Reply, error) {
	reply, err := session.Resign(ctx, s, args)
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if refused && refusal.Code == session.NotYourTurn {
		return m.endBy((*store.Shared).Resign)(ctx, s, args)
	}
	return reply, err
}

// endBy returns the command that stores an ending, and then plays all that the game's file holds.
func (m *mode) endBy(end func(*store.Shared) error) session.Action {
	return func(ctx context.Context, _ *session.Session, _ session.Args) (reply session.Reply, err error) {
		err = end(m.file)
		if errors.Is(err, store.ErrGone) {
			m.lost = err
			return session.Reply{}, nil // the session says why
		}
		if err != nil {
			return session.Reply{}, refuseEnding(err, m.file.Listing())
		}
		m.readSeating()
		for m.Pending() != nil && !m.Round.Game().Over() {
			if err := m.Round.PlayFor(ctx, m.Pending(), &reply); err != nil {
				return session.Reply{}, err
			}
		}
		return reply, nil
	}
}

// refuseEnding words why a game cannot be called off or claimed.
func refuseEnding(err error, listing store.Listing) error {
	table := listing.Game.Seating
	absent := text.Escape(table.Seats[table.Turn].Name)
	switch {
	case errors.Is(err, store.ErrAnswered):
		return Refused.Refuse("two people have moved, so it is too late to call this game off; you can resign.")
	case errors.Is(err, store.ErrNotAbsent):
		return Refused.Refuse("a game can be claimed only while another person is to move.")
	case errors.Is(err, store.ErrNeverCame):
		return Refused.Refuse("nobody has answered, so there is nothing to claim; cancel calls the game off.")
	case errors.Is(err, store.ErrTooSoon):
		const day = 24 * time.Hour
		left := store.ClaimAfter - max(time.Since(listing.Changed), 0)
		days := text.Count(int((left+day-1)/day), "day")
		return Refused.Refuse("a game can be claimed after a week without a move, which is in %s.", days)
	case errors.Is(err, store.ErrBack):
		return Refused.Refuse("%s has just come back to this game, so it cannot be claimed for an hour.", absent)
	}
	return game.FileError{Cause: err}
}

// JoinToEnd takes the player's seat in the one game that some words and an ending could be meant for.
func JoinToEnd(a account.Account, words string, ending Ending) (session.Opening, error) {
	data := a.Store
	seats := slices.DeleteFunc(lobby.Joinables(data, words), func(seat lobby.Joinable) bool {
		declines := ending == Cancel && seat.Urgency == store.Invitation
		playing := seat.Game.Seating.HasSeat(save.Taken, data.Player()) && !seat.Game.Seating.Ended()
		return !playing && !declines
	})
	allowed := slices.DeleteFunc(slices.Clone(seats), func(seat lobby.Joinable) bool {
		return ending == Cancel && seat.Game.Seating.Answered() ||
			ending == Claim && data.CheckClaim(seat.Listing) != nil
	})
	switch {
	case len(seats) == 0:
		const none = "%s has no such shared game to %s; games lists them"
		return session.Opening{}, fmt.Errorf(none, data.Player(), ending)
	case len(allowed) == 0 && ending == Cancel:
		return session.Opening{}, refuseEnding(store.ErrAnswered, seats[0].Listing)
	case len(allowed) == 0:
		return session.Opening{}, refuseEnding(data.CheckClaim(seats[0].Listing), seats[0].Listing)
	case len(allowed) > 1:
		var lines []string
		for _, seat := range allowed {
			lines = append(lines, string(ending)+" "+seat.Words)
		}
		return session.Opening{}, fmt.Errorf("several games fit; say which: %s", text.List(lines, "or"))
	}
	opening, err := JoinListed(a, allowed[0].Listing)
	opening.Errand = string(ending)
	return opening, err
}
