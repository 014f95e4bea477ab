// Package session runs one game in progress: a line in, a reply out. It has the
// commands that all games share, and knows no game by name.
package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/render"
	"parlor/rules"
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
	Games      game.Table
	Files      Files
	Store      *store.Store // nil to read and write no stored data
	Restricted bool         // the player is a guest on a shared account
	// Terminal says that a person is at a terminal. Only then may output depend
	// on the time, or say more than scripts have been promised.
	Terminal bool
}

// A Session is a game in progress, and those that follow it.
type Session struct {
	// Progress, if set, is told how far long work has come, and last of all that it is done.
	Progress func(done, total int)
	// Brief tells a computer's long run of moves in one line.
	Brief bool

	config Config
	*round
}

// enter makes a round the one in progress, and returns its opening reply.
func (s *Session) enter(next *round, notes ...string) Reply {
	if s.round != nil {
		next.SetRealTime(s.realTime)
		next.ranking.follow(s.ranking)
		s.Close()
	}
	s.round = next
	s.ranking.loadHighScore()
	s.ranking.entered = s.ranking.entered && s.endings == 0 // a result stands, even if its game goes on
	if !s.game.Over() {
		notes = append(notes, s.ranking.whyNot()...)
	}
	s.keep()
	return Reply{Heading: s.Heading(), Output: game.Output{Notes: notes, Redraw: true}}
}

// Prompt says what to type next.
func (s *Session) Prompt() string {
	if s.game.Over() {
		return "[new] or [quit]"
	}
	return s.game.Prompt()
}

// Draw draws the position after move n, with a cursor if that is not nil.
func (s *Session) Draw(n int, cursor *rules.Cell) *render.Canvas {
	overlay := render.Overlay{Cursor: cursor, HighScore: s.ranking.highScore, Unranked: s.ranking.whyNot() != nil}
	if s.config.Terminal && s.features.Timed && n == s.game.At() {
		overlay.Clock = new(s.clock.read())
	}
	return s.game.Draw(n, overlay)
}

// Picture draws the position after move n as the prompt shows it.
func (s *Session) Picture(n int) *render.Canvas {
	if s.features.Bare != nil {
		return s.features.Bare(n)
	}
	return s.Draw(n, nil)
}

// Board is the Picture of the present position.
func (s *Session) Board() *render.Canvas { return s.Picture(s.game.At()) }

// Handle carries out a move or a command, which ctx can stop. The front end must
// follow it with Continue, to let the other players answer.
func (s *Session) Handle(ctx context.Context, line string) Reply {
	ctx, cancel := s.config.limit(ctx)
	defer cancel()
	reply, err := s.carryOut(ctx, line)
	if isSyntax(err) && s.features.Bare == nil {
		reply, err = s.reread(ctx, line, err)
	}
	switch {
	case err != nil && err == ctx.Err():
		reply = Reply{Stopped: true, Output: game.Output{Notes: []string{stopped(ctx, "")}}}
	case err != nil:
		reply = Refuse(err)
		s.refused(reply.Refusal.Code)
	}
	s.keep()
	return reply
}

func (s *Session) carryOut(ctx context.Context, line string) (reply Reply, err error) {
	if command, call, ok := s.findCommand(line); ok {
		return command.call(ctx, s, call)
	}
	err = s.interpret(line, &reply)
	return reply, suggest(s, line, err)
}

// Continue asks each player in turn for its move, and adds the moves to the
// reply, until the turn is at this keyboard or ctx is cancelled. It calls
// beforeTurn before it asks, so that a front end can show the game so far.
func (s *Session) Continue(ctx context.Context, reply *Reply, beforeTurn func(game.Seat)) {
	var thinking time.Duration
	run := longRun{session: s}
	defer run.tell(reply)
	for seat, waiting := s.Waiting(); waiting; seat, waiting = s.Waiting() {
		if s.config.Restricted && thinking > workLimit {
			reply.Stopped, reply.Notes = true, append(reply.Notes, "Stopped"+overWorkLimit)
			return
		}
		run.beforeTurn(reply)
		beforeTurn(seat)
		asked := time.Now()
		move, err := seat.Player.Move(ctx, s.game.View())
		if !seat.Remote {
			thinking += time.Since(asked)
		}
		if err = cmp.Or(ctx.Err(), err); err == nil {
			err = s.play(move, reply)
		}
		if err != nil {
			if reply.Stopped = true; ctx.Err() == nil {
				reply.Notes = append(reply.Notes, seat.Name+" cannot move: "+Refuse(err).Refusal.Message)
			}
			return
		}
		run.afterMove(reply)
		s.keep()
	}
}

// Outcome describes a game that is over, and how it was ranked.
func (s *Session) Outcome() game.Outcome {
	outcome := s.game.Outcome()
	if outcome.Cause != "" && s.config.Terminal {
		outcome.Summary = slices.Insert(outcome.Summary, 0, outcome.Cause)
	}
	if s.secretSeed {
		outcome.Summary = append(outcome.Summary, fmt.Sprintf("The seed was %d.", s.setup.Seed))
	}
	outcome.Summary = append(outcome.Summary, s.ranking.summary()...)
	return outcome
}

// Advice returns what a person at a terminal might do after a game that has ended.
func (s *Session) Advice() []string {
	if !s.config.Terminal {
		return nil
	}
	advice := []string{"Type review to see what could have gone better."}
	if next := s.game.Outcome().NextLevel; next != "" {
		advice = append(advice, "Type "+next+" for the next level.")
	}
	return advice
}

// Warnings returns what has gone wrong with the store since it was last called.
func (s *Session) Warnings() []string { return s.config.Store.Warnings() }
