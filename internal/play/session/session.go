// Package session runs one game in progress: a line in, a reply out. It knows no game
// and no mode by name.
//
// A Session is one sitting, and each game of it is a Round. Whatever sets one sort of
// round apart from another is in its Mode.
package session

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parlor/internal/game"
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
	Commands []Command // those of every game
	Files    Files
	Limits   Limits
	// Terminal says that a person is at a terminal. Only then may output depend on the time.
	Terminal bool
	// Warnings, if set, returns what has gone wrong beneath the modes since it was last called.
	Warnings func() []string
}

// A Session is a game in progress, and those that follow it.
type Session struct {
	// Progress, if set, is told how far long work has come, and last of all that it has ended.
	Progress func(Progress)
	// Brief tells a computer's long run of moves in one line.
	Brief bool
	// NeverWaits has Continue return where it would wait for another person, and tell
	// what the others have done. The front end then calls AwaitNews while it reads keys.
	NeverWaits bool
	// ShellReview, if set, is the shell command that reviews the game, for a run that has no prompt.
	ShellReview string
	// Window is where a person sees the game.
	Window Window

	config       Config
	round        *Round
	gameCommands []Command // the round's own
	realTime     bool      // the front end lets a console game's time pass by itself
	movedAt      time.Time // when the player last moved, or sat down
	warnings     []string  // on how the round was set up
}

// Open begins a session, and returns the reply that opens its first round.
func Open(config Config, first Opening) (*Session, Reply, error) {
	s := &Session{config: config}
	reply := s.Enter(first)
	if first.Errand == "" {
		return s, reply, nil
	}
	if reply.Exit == Stay && !s.round.game.Over() { // or else it has ended meanwhile
		heading := reply.Heading
		reply = s.Handle(context.Background(), first.Errand)
		reply.Heading = heading
	}
	if reply.Refusal != nil {
		s.Close()
		return nil, Reply{}, cmp.Or[error](reply.cause, reply.Refusal)
	}
	reply.Exit = Back
	return s, reply, nil
}

// Enter makes a round the one in progress, and returns the reply that opens it.
func (s *Session) Enter(next Opening) Reply {
	round := next.Round
	round.session = s
	s.warnings = round.Setup().Warnings()
	s.warnOfPath(round)
	if s.round != nil {
		round.follow(s.round)
		s.round.Mode.Close()
	}
	s.round = round
	s.gameCommands = GameCommands(&round.features, s.config.Limits)
	s.movedAt = time.Now()

	reply := round.Overview()
	reply.Note(next.Notes...)
	switch {
	case round.leaveIfGone(&reply):
		return reply
	case !round.game.Over():
		reply.Note(round.Ranking.notes()...)
	case round.Begun:
		// It ended at another terminal, or its process was killed as it ended.
		reply.Note(round.end()...)
	}
	reply.Note(round.Mode.Greet()...)
	round.Flush()
	return reply
}

// warnOfPath tells, once, of a seat whose name looks like the path of a program.
func (s *Session) warnOfPath(next *Round) {
	warning := game.PathWarning(next.Setup())
	warned := s.round != nil && game.PathWarning(s.round.Setup()) != ""
	if warning != "" && !warned && !s.config.Limits.NoFiles && next.Mode.Role() != Watching {
		s.warnings = append(s.warnings, warning)
	}
}

// Round returns the game in progress. A line such as new replaces it.
func (s *Session) Round() *Round { return s.round }

// Close leaves the game in progress. It returns the command that goes on with it, if it is kept.
func (s *Session) Close() (goOnWith string) { return s.round.Mode.Close() }

// Warnings returns what has been doubtful in a file, or gone wrong in storing, since it was last called.
func (s *Session) Warnings() []string {
	warnings := s.warnings
	s.warnings = nil
	if s.config.Warnings != nil {
		warnings = append(warnings, s.config.Warnings()...)
	}
	return warnings
}

// Handle carries out a move or a command, which ctx can stop. The front end must
// follow it with Continue, to let the other players answer.
func (s *Session) Handle(ctx context.Context, line string) Reply {
	ctx, cancel := s.config.Limits.LimitWork(ctx)
	defer cancel()
	reply, err := s.carryOut(ctx, line)
	if isSyntax(err) && !s.round.IsBare() {
		reply, err = readShorthand(ctx, s, line, err)
	}
	switch {
	case err == nil:
	case ctx.Err() != nil && errors.Is(err, ctx.Err()):
		reply = Reply{Stopped: true}
		reply.Note(stoppedNote(ctx, ""))
	default:
		reply = Refuse(err)
		s.round.dropSelectionAfter(reply.Refusal)
	}
	if s.HasNews() && len(reply.Played) > 0 {
		s.movedAt = time.Now()
	}
	s.round.leaveIfGone(&reply)
	s.round.Flush()
	return reply
}

func (s *Session) carryOut(ctx context.Context, line string) (Reply, error) {
	if command, args, found := s.findCommand(line); found {
		return command.run(ctx, s, args)
	}
	var reply Reply
	if err := s.round.playTyped(line, &reply); err != nil {
		return Reply{}, s.suggest(line, err)
	}
	return reply, nil
}

// Restart begins the game in progress again, with one setting changed.
func (s *Session) Restart(flag, value string) Reply {
	deal := s.round.Redeal()
	deal.SeedChosen = s.round.Mode.Seed() != nil && !s.round.Ranking.SecretSeed
	deal.Setup.Settings[flag] = value
	next, err := s.round.Mode.Again(deal)
	if err != nil {
		return Refuse(err)
	}
	return s.Enter(next)
}
