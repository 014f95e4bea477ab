package session

// This file makes a round of a puzzle. The puzzle counts its own answers, so it needs no keeper.

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/play/puzzle"
	"parlor/internal/text"
	"parlor/rules"
)

// InPuzzle refuses a command that only a whole game has.
const InPuzzle rules.Code = "in-puzzle"

// A puzzleRound is what a round has in place of settings, if its game is a puzzle.
type puzzleRound struct {
	heading  string
	seed     *rules.Seed // nil if none gives the puzzle
	commands []Command   // these stand in for the common ones of the same names
}

// commandNamed returns nil for any other name, and in a round that is no puzzle.
func (p *puzzleRound) commandNamed(name string) *Command {
	if p == nil {
		return nil
	}
	for i := range p.commands {
		if p.commands[i].Name == name {
			return &p.commands[i]
		}
	}
	return nil
}

// puzzles opens the first of a series of puzzles: of one game, or of all in turn.
func (o opener) puzzles(request Request) (opening, error) {
	kinds := o.config.Games.WithPuzzles()
	if kind := request.Kind; kind != nil {
		if !slices.Contains(kinds, kind) {
			return opening{}, fmt.Errorf("%s has no puzzles; choose %s", kind.Title, text.List(kinds.Names(), "or"))
		}
		kinds = game.Catalog{kind}
	}
	var series *puzzle.Series
	if request.SeedChosen {
		series = puzzle.Fixed(kinds, request.Setup.Seed)
	} else {
		series = puzzle.New(kinds, request.Setup.Seed, o.config.Store)
	}
	ctx, cancel := o.config.Limits.limitWork(context.Background())
	defer cancel()
	first, err := o.nextPuzzle(ctx, series)
	if errors.Is(err, context.DeadlineExceeded) {
		const tooLong = "this restricted account limits the search for your mistakes; ask again, and it goes on."
		return opening{}, Restricted.Refuse(tooLong)
	}
	return first, err
}

func (o opener) nextPuzzle(ctx context.Context, series *puzzle.Series) (opening, error) {
	attempt, err := series.Next(ctx)
	if err != nil {
		return opening{}, err
	}
	round := &Round{
		kind:     attempt.Kind(),
		puzzle:   &puzzleRound{heading: attempt.Heading(), seed: series.Seed(), commands: puzzleCommands(series)},
		game:     attempt,
		features: attempt.Features(),
		keeper:   noKeeper{},
		limits:   o.config.Limits,
		terminal: o.config.Terminal,
	}
	return opened(round), nil
}

// puzzleCommands returns the common commands that mean something else in a puzzle.
func puzzleCommands(series *puzzle.Series) []Command {
	next := func(ctx context.Context, s *Session, _ arguments) (Reply, error) {
		next, err := s.opener().nextPuzzle(ctx, series)
		if err != nil {
			return Reply{}, err
		}
		return s.enter(next), nil
	}
	standings := func(context.Context, *Session, arguments) (Reply, error) {
		return say(text.Lines(series.Standings()...)...), nil
	}
	return []Command{
		{Name: "help", do: showPuzzleHelp},
		{Name: "new", do: next},
		{Name: "scores", do: standings},
		{Name: "save", Args: "FILE", do: refuseToSavePuzzle},
		{Name: "retry", Args: "N", do: retryPuzzle},
	}
}

// refuseToSavePuzzle keeps a puzzle from being rehearsed in a copy.
func refuseToSavePuzzle(context.Context, *Session, arguments) (Reply, error) {
	return Reply{}, InPuzzle.Refuse("a puzzle cannot be saved; one that you miss comes back by itself.")
}

// retryPuzzle goes back in the puzzle itself, for the same reason.
func retryPuzzle(_ context.Context, s *Session, args arguments) (Reply, error) {
	n, err := s.round.moveNumber("retry", args)
	if err != nil {
		return Reply{}, err
	}
	return Reply{Output: game.Output{Redraw: true}}, s.round.seek(n - 1)
}

// IsPuzzle reports whether the game is a puzzle.
func (r *Round) IsPuzzle() bool { return r.puzzle != nil }

func (r *Round) puzzleWelcome() string {
	if r.window.FullScreen {
		return "Your first answer counts."
	}
	return "Your first answer counts. Type help for how to give it."
}

func showPuzzleHelp(_ context.Context, s *Session, _ arguments) (Reply, error) {
	row := func(name, help string) text.Paragraph { return text.Row(fmt.Sprintf("  %-14s ", name), help) }
	return say(
		text.Prose(s.round.kind.Usage),
		text.Prose("Only your first answer counts, and only if you have had no help."),
		row("rules", "the rules of the game"),
		row("board, moves", "the position and the task again; the legal moves"),
		row("hint", "a right move; the puzzle then counts as missed"),
		row("resign", "give up, and see an answer"),
		row("undo", "try again, for practice"),
		row("new", "the next puzzle"),
		row("scores", "how many you have solved"),
		row("screen, line", "go on in full screen, or at the prompt"),
		row("menu, quit", "leave"),
	), nil
}
