package puzzle

// This file makes a round of a puzzle. An Attempt counts its own answers, so the mode keeps nothing.

import (
	"context"
	"errors"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/play/account"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// InPuzzle refuses a command that only a whole game has.
const InPuzzle rules.Code = "in-puzzle"

var errStopped = errors.New("the search for your mistakes was stopped; ask again, and it goes on")

type mode struct {
	session.Plain
	account account.Account
	attempt *Attempt
}

// Open opens the first puzzle of a series.
func Open(a account.Account, series *Series) (session.Opening, error) {
	work := a.Work()
	defer work.End()
	first, err := openNext(work.Context, a, series, work.Progress)
	if errors.Is(err, context.Canceled) {
		return session.Opening{}, errStopped
	}
	if errors.Is(err, context.DeadlineExceeded) {
		const tooLong = "this restricted account limits the search for your mistakes; ask again, and it goes on."
		return session.Opening{}, session.Restricted.Refuse(tooLong)
	}
	return first, err
}

func openNext(ctx context.Context, a account.Account, series *Series, show func(session.Progress)) (session.Opening, error) {
	meter := session.NewMeter(show, "game")
	defer meter.End()
	series.Progress = meter.Tell
	attempt, err := series.Next(ctx)
	if err != nil {
		return session.Opening{}, err
	}
	round := session.NewRound(attempt.kind, game.Beginning{Game: attempt})
	round.Mode = &mode{Plain: session.Plain{Round: round}, account: a, attempt: attempt}
	return session.Opening{Round: round}, nil
}

func (m *mode) Heading() string { return m.attempt.Heading() }

func (m *mode) Seed() *rules.Seed { return m.attempt.series.Seed() }

func (m *mode) Greet() []string {
	m.account.Store.GoTo(store.AtPuzzle)
	return nil
}

func (m *mode) Tip() string { return "Your first answer counts, and a hint counts as a miss." }

func (m *mode) Next() session.Next {
	return session.Next{Line: "new", Name: "the next puzzle", InSeries: true}
}

func (m *mode) Adapt(command session.Command) session.Command {
	switch command.Name {
	case "help":
		command.Do = m.help
	case "new":
		command.Args = ""
		command.Do = m.next
	case "scores":
		command.Do = m.standings
	case "retry":
		command.Do = m.retry
	case "save": // or it could be rehearsed in a copy
		command.Refusal = InPuzzle.Refuse("a puzzle cannot be saved; one that you miss comes back by itself.")
	}
	return command
}

func (m *mode) next(ctx context.Context, s *session.Session, _ session.Args) (session.Reply, error) {
	next, err := openNext(ctx, m.account, m.attempt.series, s.Progress)
	if err != nil {
		return session.Reply{}, err
	}
	return s.Enter(next), nil
}

func (m *mode) standings(context.Context, *session.Session, session.Args) (session.Reply, error) {
	return session.Say(text.Lines(m.attempt.series.Standings()...)...), nil
}

// retry goes back in the puzzle itself, since a copy would be a rehearsal.
func (m *mode) retry(_ context.Context, _ *session.Session, args session.Args) (session.Reply, error) {
	n, err := m.Round.MoveNumber("retry", args)
	if err != nil {
		return session.Reply{}, err
	}
	return session.Reply{Output: game.Output{Redraw: true}}, m.Round.Seek(n - 1)
}

func (m *mode) help(context.Context, *session.Session, session.Args) (session.Reply, error) {
	row := func(name, help string) text.Paragraph { return text.Row(fmt.Sprintf("  %-14s ", name), help) }
	return session.Say(
		text.Prose(m.Round.Kind().Usage),
		text.Prose("Only your first answer counts, and only if you have had no help."),
		row("rules", "the rules of the game"),
		row("board, moves", "the position and the task again; the legal moves"),
		row("hint", "a right move; the puzzle then counts as missed"),
		row("why MOVE", "judge a move without playing it; that counts as a hint"),
		row("resign", "give up, and see an answer"),
		row("undo", "try again, for practice"),
		row("next, new", "the next puzzle; once this one is over, Enter will do"),
		row("scores", "how many you have solved"),
		row("screen, line", "go on in full screen, or at the prompt"),
		row("menu, quit", "leave"),
	), nil
}
