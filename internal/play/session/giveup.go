package session

// This file has the ways of ending a shared game that need not wait for the player's turn.

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/lobby"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/render"
)

// The commands that do so. Each can also be a Request's Command.
const (
	ResignCommand = "resign"
	CancelCommand = "cancel"
	ClaimCommand  = "claim"
)

func resign(ctx context.Context, s *Session, _ arguments) (Reply, error) {
	err := s.round.checkTurn()
	if err != nil && s.round.Shared() {
		return s.round.endShared(ctx, (*store.Shared).Resign)
	}
	if err != nil {
		return Reply{}, err
	}
	var reply Reply
	err = s.round.play(save.Resignation, &reply)
	if errors.Is(err, errPlayedElsewhere) { // the turn has passed on meanwhile
		return s.round.endShared(ctx, (*store.Shared).Resign)
	}
	return reply, err
}

func cancel(ctx context.Context, s *Session, _ arguments) (Reply, error) {
	return s.round.endShared(ctx, (*store.Shared).CallOff)
}

func claim(ctx context.Context, s *Session, _ arguments) (Reply, error) {
	return s.round.endShared(ctx, (*store.Shared).Claim)
}

// endShared stores an ending of a shared game, and then plays all that its file holds.
func (r *Round) endShared(ctx context.Context, end func(*store.Shared) error) (Reply, error) {
	keeper := r.sharedKeeper()
	err := end(keeper.shared)
	if errors.Is(err, store.ErrGone) {
		keeper.lost = err
		return Reply{}, nil // the session says why
	}
	if err != nil {
		return Reply{}, refuseEnding(err, keeper.shared.Listing())
	}
	keeper.readSeating()
	var reply Reply
	for keeper.pendingPlayer() != nil && !r.game.Over() {
		if err := r.playFor(ctx, keeper.pendingPlayer(), &reply); err != nil {
			return Reply{}, err
		}
	}
	return reply, nil
}

// refuseEnding words why a game cannot be called off or claimed.
func refuseEnding(err error, listing store.Listing) error {
	table := listing.Game.Seating
	absent := render.Escape(table.Seats[table.Turn].Name)
	switch {
	case errors.Is(err, store.ErrAnswered):
		return SharedGame.Refuse("two people have moved, so it is too late to call this game off; you can resign.")
	case errors.Is(err, store.ErrNotAbsent):
		return SharedGame.Refuse("a game can be claimed only while another person is to move.")
	case errors.Is(err, store.ErrNeverCame):
		return SharedGame.Refuse("nobody has answered, so there is nothing to claim; cancel calls the game off.")
	case errors.Is(err, store.ErrTooSoon):
		const day = 24 * time.Hour
		left := store.ClaimAfter - max(time.Since(listing.Changed), 0)
		days := text.Count(int((left+day-1)/day), "day")
		return SharedGame.Refuse("a game can be claimed after a week without a move, which is in %s.", days)
	case errors.Is(err, store.ErrBack):
		return SharedGame.Refuse("%s has just come back to this game, so it cannot be claimed for an hour.", absent)
	}
	return game.FileError{Cause: err}
}

// claimSummary returns the line that explains an ending by a claim, if it is one.
func (r *Round) claimSummary() []string {
	if r.seating.ClaimedBy == "" || r.endings > 1 {
		return nil
	}
	return []string{render.Escape(r.seating.ClaimedBy) + " claimed the game, after a week without a move."}
}

// joinToEnd takes the player's seat in the one game that a request's command could be meant for.
func (o opener) joinToEnd(request Request) (opening, error) {
	data := o.config.Store
	seats := slices.DeleteFunc(lobby.Named(lobby.Joinables(data), request.Name), func(seat lobby.Joinable) bool {
		declines := request.Command == CancelCommand && seat.Urgency == store.Invitation
		playing := seat.Game.Seating.HasSeat(save.Taken, data.Player()) && !seat.Game.Seating.Ended()
		return !playing && !declines
	})
	allowed := slices.DeleteFunc(slices.Clone(seats), func(seat lobby.Joinable) bool {
		return request.Command == CancelCommand && seat.Game.Seating.Answered() ||
			request.Command == ClaimCommand && data.CheckClaim(seat.Listing) != nil
	})
	switch {
	case len(seats) == 0:
		const none = "%s has no such shared game to %s; games lists them"
		return opening{}, fmt.Errorf(none, data.Player(), request.Command)
	case len(allowed) == 0 && request.Command == CancelCommand:
		return opening{}, refuseEnding(store.ErrAnswered, seats[0].Listing)
	case len(allowed) == 0:
		return opening{}, refuseEnding(data.CheckClaim(seats[0].Listing), seats[0].Listing)
	case len(allowed) > 1:
		var lines []string
		for _, seat := range allowed {
			lines = append(lines, request.Command+" "+seat.Words)
		}
		return opening{}, fmt.Errorf("several games fit; say which: %s", text.List(lines, "or"))
	}
	return o.joinListed(allowed[0].Listing)
}

// openToEnd carries out a request's command in the game just opened, and leaves.
func (s *Session) openToEnd(command string, opening Reply) (Reply, error) {
	if opening.Exit != Stay || s.round.game.Over() { // it has ended meanwhile
		opening.Exit = Back
		return opening, nil
	}
	reply := s.Handle(context.Background(), command)
	if reply.Refusal != nil {
		s.Close()
		return Reply{}, reply.Refusal
	}
	reply.Heading = opening.Heading
	reply.Exit = Back
	return reply, nil
}
