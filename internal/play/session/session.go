// Package session runs one game in progress: a line in, a reply out. It has the
// commands that all games share, and knows no game by name.
//
// A Session is one sitting, and each game of it is a Round. A round's moves go to its
// keeper: nowhere, a journal, a daily game's journal or a shared game. A Watcher
// follows another's round.
package session

import (
	"context"
	"errors"
	"time"

	"parlor/internal/game"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// Files is where the files that a player names are.
type Files interface {
	// Read returns a file's text. An error begins with its name.
	Read(name string) (string, error)
	// Save writes a saved game, but not over any other kind of file.
	Save(name, content string) error
}

// Config is what a session works with.
type Config struct {
	Games  game.Catalog
	Files  Files
	Store  *store.Store // nil to read and write no stored data
	Limits Limits
	// Terminal says that a person is at a terminal. Only then may output depend
	// on the time, or have lines that scripts do not expect.
	Terminal bool
	// ShellReview, if set, is the shell command that reviews the game, for a run that has no prompt.
	ShellReview string
	// Program, if set, plays in each game that has a seat for it. There must then be no Store.
	Program ProgramSeater
}

// A Session is a game in progress, and those that follow it.
type Session struct {
	// Progress, if set, is told how far long work has come, and last of all that it is done.
	Progress func(done, total int)
	// Brief tells a computer's long run of moves in one line.
	Brief bool
	// NeverWaits has Continue return where it would wait for another person, and tell
	// what the others have done. The front end then calls AwaitNews while it reads keys.
	NeverWaits bool

	config Config
	round  *Round
	// fileWarnings tell how the board and the deal of a new round were read. Warnings empties them.
	fileWarnings []string
}

// Open begins a session, and returns the reply that opens its first game.
func Open(config Config, request Request) (*Session, Reply, error) {
	if err := config.Limits.checkLogins(config.Store); err != nil {
		return nil, Reply{}, err
	}
	s := &Session{config: config}
	first, err := s.opener().open(request)
	if err != nil {
		return nil, Reply{}, err
	}
	reply := s.enter(first)
	if request.Command != "" {
		reply, err = s.openToEnd(request.Command, reply)
		if err != nil {
			return nil, Reply{}, err
		}
	}
	return s, reply, nil
}

// Round returns the game in progress. A line such as new replaces it.
func (s *Session) Round() *Round { return s.round }

// Close leaves the game in progress, and reports whether it can be resumed.
func (s *Session) Close() (kept bool) {
	s.round.closeProgram()
	return s.round.keeper.close()
}

// Warnings returns what has been doubtful in a file, or gone wrong with the store, since it was last called.
func (s *Session) Warnings() []string {
	warnings := append(s.fileWarnings, s.config.Store.Warnings()...)
	s.fileWarnings = nil
	return warnings
}

// Handle carries out a move or a command, which ctx can stop. The front end must
// follow it with Continue, to let the other players answer.
func (s *Session) Handle(ctx context.Context, line string) Reply {
	ctx, cancel := s.config.Limits.limitWork(ctx)
	defer cancel()
	reply, err := s.carryOut(ctx, line)
	if isSyntax(err) && !s.round.IsBare() {
		reply, err = readShorthand(ctx, s, line, err)
	}
	switch {
	case err == nil:
	case ctx.Err() != nil && errors.Is(err, ctx.Err()):
		reply = Reply{Stopped: true}
		reply.note(stoppedNote(ctx, ""))
	default:
		reply = Refuse(err)
		s.round.dropSelectionAfter(reply.Refusal)
	}
	if s.round.HasCompany() && len(reply.Played) > 0 {
		s.round.company.movedAt = time.Now()
	}
	s.round.leaveIfGone(&reply)
	s.round.flush()
	return reply
}

func (s *Session) carryOut(ctx context.Context, line string) (Reply, error) {
	if command, args := s.round.findCommand(line); command != nil {
		return command.run(ctx, s, args)
	}
	var reply Reply
	if err := s.round.playTyped(line, &reply); err != nil {
		return Reply{}, suggest(s.round, line, err)
	}
	return reply, nil
}

// Continue asks each player in turn for its move, and adds the moves to the
// reply, until the turn is at this keyboard or ctx is cancelled. Before it
// asks, it calls showGame, so that a front end can show the game so far.
func (s *Session) Continue(ctx context.Context, reply *Reply, showGame func(game.Seat)) {
	if s.NeverWaits && s.round.HasCompany() {
		s.round.tellNews(reply)
		defer s.round.ringAfterLongWait(reply, s.round.game.At())
	}
	run := longRun{round: s.round, brief: s.Brief}
	defer run.tell(reply)
	var thinking time.Duration
	for moves := 0; !s.round.leaveIfGone(reply); moves++ {
		seat, waiting := s.round.Waiting()
		if !waiting || s.NeverWaits && s.round.WaitsForPerson() {
			return
		}
		if note := s.whyPause(moves, thinking); note != "" {
			reply.Stopped = true
			reply.note(note)
			return
		}
		run.beforeTurn(reply)
		showGame(seat)

		asked := time.Now()
		err := s.round.playFor(ctx, seat.Player, reply)
		_, fromFile := seat.Player.(remotePlayer)
		botWasForestalled := errors.Is(err, errPlayedElsewhere) && !fromFile // as by a resignation
		if botWasForestalled || s.round.leaveIfGone(reply) {
			continue
		}
		if err != nil {
			reply.Stopped = true
			if ctx.Err() == nil {
				reply.note(seat.Name + " cannot move: " + Refuse(err).Refusal.Message)
			}
			return
		}
		if !seat.Remote {
			thinking += time.Since(asked)
		}
		run.afterMove(reply)
		s.round.flush()
	}
}

// whyPause returns the remark with which Continue stops after so much work, or "" if it goes on.
func (s *Session) whyPause(moves int, thinking time.Duration) string {
	switch {
	case s.config.Limits.isTooMuchWork(thinking):
		return "Stopped" + overWorkLimit
	case moves == mostProgramMoves && s.round.IsProgramOnShow():
		return "Stopped after " + text.Count(moves, "move") + "."
	}
	return ""
}

// opener returns what makes the session's next round.
func (s *Session) opener() opener { return opener{config: s.config, previous: s.round} }

// enter makes a round the one in progress, and returns the reply that opens it.
func (s *Session) enter(next opening) Reply {
	round := next.round
	warnedOfPath := s.round != nil && game.PathWarning(s.round.Setup()) != ""
	if s.round != nil {
		s.round.closeProgram()
		round.follow(s.round)
		s.round.keeper.close()
	}
	s.round = round
	s.fileWarnings = s.round.beginning.Setup.Warnings()
	if warning := game.PathWarning(round.Setup()); warning != "" && !warnedOfPath && !s.config.Limits.NoFiles {
		s.fileWarnings = append(s.fileWarnings, warning)
	}

	reply := round.Overview()
	reply.note(next.notes...)
	reply.note(round.programNotes()...)
	s.config.Store.GoTo(round.whereabouts())
	switch {
	case round.leaveIfGone(&reply):
	case !round.game.Over():
		reply.note(round.ranking.notes()...)
		reply.note(round.greeting()...)
	case round.begun:
		// It ended at another terminal, or its process was killed as it ended.
		reply.note(round.end()...)
		reply.note(round.greeting()...)
	}
	round.flush()
	return reply
}
