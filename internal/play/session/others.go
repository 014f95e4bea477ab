package session

// This file lets the players move who are not at this keyboard.

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/text"
)

// Continue asks each player in turn for its move, and adds the moves to the
// reply, until the turn is at this keyboard or ctx is cancelled. Before it
// asks, it calls showGame, so that a front end can show the game so far.
func (s *Session) Continue(ctx context.Context, reply *Reply, showGame func(game.Seat)) {
	s.letOthersMove(ctx, reply, s.Progress, showGame)
}

func (s *Session) letOthersMove(ctx context.Context, reply *Reply, showRun func(Progress), showGame func(game.Seat)) {
	round := s.round
	if s.NeverWaits && s.HasNews() {
		round.Mode.Company().TellNews(reply)
		defer s.ringAfterLongWait(reply, round.game.At())
	}
	run := longRun{round: round, brief: s.Brief, meter: NewMeter(showRun, "move")}
	defer run.tell(reply)
	var thinking time.Duration
	for moves := 0; !round.leaveIfGone(reply); moves++ {
		seat, waiting := round.Waiting()
		if !waiting || s.NeverWaits && round.WaitsForPerson() {
			return
		}
		if note := s.whyPause(moves, thinking); note != "" {
			reply.Stopped = true
			reply.Note(note)
			return
		}
		run.beforeTurn(reply)
		showGame(seat)

		asked := time.Now()
		isBot := !seat.Remote && round.pending() == nil
		err := round.PlayFor(ctx, seat.Player, reply)
		botWasForestalled := isBot && errors.Is(err, ErrPlayedElsewhere) // as by a resignation
		if botWasForestalled || round.leaveIfGone(reply) {
			continue
		}
		if err != nil {
			reply.Stopped = true
			if ctx.Err() == nil {
				reply.Note(seat.Name + " cannot move: " + Refuse(err).Refusal.Message)
			}
			return
		}
		if !seat.Remote {
			thinking += time.Since(asked)
		}
		run.afterMove(reply)
		round.Flush()
	}
}

// mostShown is how many moves a person looks at before being asked to go on. Some games never end.
const mostShown = 10_000

// whyPause returns the remark with which Continue stops after so much work, or "" if it goes on.
func (s *Session) whyPause(moves int, thinking time.Duration) string {
	switch {
	case s.config.Limits.isTooMuchWork(thinking):
		return "Stopped" + overWorkLimit
	case moves == mostShown && s.round.Mode.Role() == Looking:
		return "Stopped after " + text.Count(moves, "move") + "."
	}
	return ""
}

// Waiting returns the seat in turn, and whether its player is not at this keyboard.
func (r *Round) Waiting() (seat game.Seat, waiting bool) {
	if r.game.Over() {
		return game.Seat{}, false
	}
	seat = r.game.Seats()[r.game.Turn()]
	if slices.Contains(r.finishing, r.game.Turn()) {
		seat.Player = r.features.Finisher.Player
	}
	if player := r.pending(); player != nil {
		seat.Player = player
	}
	return seat, !seat.AtKeyboard()
}

// WaitsForPerson reports whether a person at another terminal has yet to make the next move.
func (r *Round) WaitsForPerson() bool {
	seat, _ := r.Waiting()
	return seat.Remote && r.pending() == nil
}

// pending is nil unless another process has already made the next move.
func (r *Round) pending() game.Player {
	if company := r.Mode.Company(); company != nil {
		return company.Pending()
	}
	return nil
}

// leaveIfGone ends the round of a game that cannot go on, and reports whether it is one.
func (r *Round) leaveIfGone(reply *Reply) bool {
	if company := r.Mode.Company(); company != nil && r.whyGone == "" {
		r.whyGone = text.Escape(company.WhyGone())
	}
	if r.whyGone == "" {
		return false
	}
	r.Mode.Close()
	reply.Exit = Back
	return true
}

// WhyGone returns the sentence on a game that cannot go on, or "".
func (r *Round) WhyGone() string { return r.whyGone }

// HasNews reports whether a person is to be told what others do, as they do it.
func (s *Session) HasNews() bool { return s.config.Terminal && s.round.Mode.Company() != nil }

// AwaitNews waits until Continue has something to tell, in a session that HasNews.
// It reports false if ctx is cancelled first.
func (s *Session) AwaitNews(ctx context.Context) bool { return s.round.Mode.Company().AwaitNews(ctx) }

// Follow waits for the next change of a game that the player is Watching. The reply has
// an Exit if there will be no more, and is Stopped if ctx was cancelled.
func (s *Session) Follow(ctx context.Context) Reply {
	var reply Reply
	if !s.AwaitNews(ctx) {
		return Reply{Stopped: true}
	}
	s.round.Mode.Company().TellNews(&reply)
	return reply
}

// longWait is when a person may have turned to something else, so that the bell must ring.
const longWait = 10 * time.Second

// ringAfterLongWait rings if the others have handed the game back, long after the player's
// last move. before is the number of moves that the player had seen.
func (s *Session) ringAfterLongWait(reply *Reply, before int) {
	_, waiting := s.round.Waiting()
	handedBack := !waiting && s.round.game.At() > before
	reply.Bell = handedBack && time.Since(s.movedAt) >= longWait
}
