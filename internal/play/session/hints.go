package session

import (
	"context"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/rules"
)

func (r *Round) checkPlayable() error {
	if r.game.Over() {
		return rules.RefuseOver()
	}
	return r.checkTurn()
}

// HintIsForNow goes with a hint that follows a look at an earlier position.
const HintIsForNow = "This hint is for the present position; review N judges an earlier move."

const usedHint = "it used a hint"

// Hint is the command that gives the computer's choice.
func Hint(ctx context.Context, s *Session, _ Args) (Reply, error) {
	round := s.round
	if err := round.checkPlayable(); err != nil {
		return Reply{}, err
	}
	hint, err := round.game.Hint(ctx)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Hint: &hint}
	reply.Proof = hint.Proof
	round.pointed = game.Verdict{}
	if len(hint.Proof.Marks()) > 0 {
		reply.Picture = round.point(game.Verdict{Proof: hint.Proof})
	}
	reply.Note(round.Ranking.Unrank(usedHint)...)
	if round.lookedBack {
		reply.Note(HintIsForNow)
		round.lookedBack = false
	}
	return reply, nil
}

// shortRun is the most moves of auto that are each remarked on.
const shortRun = 6

// Auto is the command that plays hints.
func Auto(ctx context.Context, s *Session, args Args) (Reply, error) {
	wanted, err := args.count("auto")
	if err != nil {
		return Reply{}, err
	}
	return s.PlayHints(ctx, wanted)
}

// PlayHints makes so many moves for the player, and lets the others answer all but the last.
func (s *Session) PlayHints(ctx context.Context, wanted int) (Reply, error) {
	round := s.round
	if err := round.checkPlayable(); err != nil {
		return Reply{}, err
	}
	if err := round.checkSize(); err != nil {
		return Reply{}, err
	}

	choose := round.game.Hint
	if wanted > shortRun && round.features.QuickHint != nil {
		choose = round.features.QuickHint
	}
	var reply Reply
	var unrankedNotes []string
	meter := NewMeter(s.Progress, "move")
	defer meter.End()
	played := 0
	tell := func(game.Seat) { meter.Tell(played, 0) } // the game may end before so many are played
	for played < wanted && round.hasRoomToPlay() && !reply.Stopped {
		tell(game.Seat{})
		hint, err := choose(ctx)
		if err != nil || ctx.Err() != nil {
			reply.Stopped = true
			break
		}
		if wanted > shortRun {
			reply.Notes = nil // only those on the last move are shown
		}
		unrankedNotes = append(unrankedNotes, round.Ranking.Unrank("it used auto")...)
		reply.Note("The computer plays " + hint.Move + " for you.")
		if err := round.play(hint.Move, &reply); err != nil {
			return Reply{}, err
		}
		round.Flush()
		played++
		if played < wanted {
			s.letOthersMove(ctx, &reply, nil, tell)
		}
	}

	if wanted > shortRun && played > 1 {
		reply.Notes[0] = fmt.Sprintf("The computer played %d moves for you.", played)
	}
	reply.Note(unrankedNotes...)
	if reply.Stopped {
		reply.Note(stoppedNote(ctx, " after "+text.Count(played, "move")))
	}
	return reply, nil
}

func (r *Round) hasRoomToPlay() bool { return !r.game.Over() && r.checkSize() == nil }
