package session

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/text"
)

func finishCommand(finisher *game.Finisher) Command {
	return Command{
		Name:  game.FinishCommand,
		Help:  finisher.Chore + "; the game stays ranked",
		Brief: finisher.Chore,
		Do:    finish,
		Works: func(s *Session) bool { return s.round.canFinish() },
	}
}

// canFinish reports whether finish would be accepted now.
func (r *Round) canFinish() bool {
	return r.features.Finisher != nil && r.checkFinishable() == nil
}

func (r *Round) checkFinishable() error {
	if err := r.checkPlayable(); err != nil {
		return err
	}
	return r.features.Finisher.Check()
}

// withFinishOffer adds a tip on finish to the line under the board. A script's board has none.
func (r *Round) withFinishOffer(status string) string {
	switch {
	case !r.session.config.Terminal || !r.canFinish() || r.Mode.Role() == Watching:
		return status
	case r.session.Window.FullScreen:
		return fmt.Sprintf("%s   Press %c to %s.", status, game.Finish, r.features.Finisher.Chore)
	default:
		return fmt.Sprintf("%s   Type %s to %s.", status, game.FinishCommand, r.features.Finisher.Chore)
	}
}

// finish hands the seat in turn to the game's Finisher, and plays on as far as it can at once.
// Another person still moves for themselves, and Continue then answers for this seat.
func finish(ctx context.Context, s *Session, _ Args) (Reply, error) {
	round := s.round
	if err := round.checkFinishable(); err != nil {
		return Reply{}, err
	}
	if err := round.checkSize(); err != nil {
		return Reply{}, err
	}
	own := round.game.Turn()
	round.finishing = append(round.finishing, own)

	var reply Reply
	played := 0
	for {
		seat, waiting := round.Waiting()
		if !waiting || seat.Remote {
			break
		}
		isOwn := round.game.Turn() == own
		reply.Notes = nil // only those on the last move are shown
		if err := round.PlayFor(ctx, seat.Player, &reply); err != nil {
			round.takeBackSeat(own)
			if len(reply.Played) == 0 {
				return Reply{}, err
			}
			reply.Stopped = true
			reply.Note(whyStopped(ctx, err, played))
			return reply, nil
		}
		round.Flush()
		if isOwn {
			played++
		}
	}
	reply.Notes = append(round.withoutRemarks(reply.Notes), finishedNote(round, played))
	return reply, nil
}

// withoutRemarks returns some notes without the game's remarks on its last move.
func (r *Round) withoutRemarks(notes []string) []string {
	remarks := r.game.Remarks()
	return slices.DeleteFunc(notes, func(note string) bool { return slices.Contains(remarks, note) })
}

func finishedNote(round *Round, played int) string {
	if round.game.Over() {
		return "Finished for you in " + text.Count(played, "move") + "."
	}
	return "The rest of your moves will be made for you, as your turns come."
}

func whyStopped(ctx context.Context, err error, played int) string {
	if ctx.Err() != nil {
		return stoppedNote(ctx, " after "+text.Count(played, "move"))
	}
	return "Stopped: " + Refuse(err).Refusal.Message
}

// takeBackSeat ends what finish began for a seat.
func (r *Round) takeBackSeat(seat int) {
	r.finishing = slices.DeleteFunc(r.finishing, func(other int) bool { return other == seat })
}
