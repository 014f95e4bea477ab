package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"parlor/internal/course/assign"
	"parlor/internal/course/grade"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

func defineAssign(f *flagSet) runner {
	config := assign.Config{Seed: rules.Seed(rand.Uint64())} // a short seed could be guessed from the public tests
	f.seed(&config.Seed)
	var player bool
	f.toggle(&player, "player", "ask for a program that plays the game well, and not for the game itself")
	const sizeHelp = "give every board this size, such as 3x3; otherwise the tests have many"
	f.value(game.Option{Name: "size", Arg: "WxH", Help: sizeHelp}, func(size string) (err error) {
		config.Size, err = rules.ParseSize(size)
		return err
	})
	f.count(&config.OutOf, "out-of", assign.Points, 1_000_000, "tell the students that their mark is scaled to N")
	return f.taking(2, 2, func(e *env, args []string) (err error) {
		config.Kind, err = findAssigned(args[0], player)
		if err != nil {
			return err
		}
		if player && f.Changed("size") {
			return errors.New("--size cannot be used with --player, whose marks are set for its own boards")
		}
		dir := args[1]
		if err := assign.CheckEmpty(dir); err != nil {
			return err
		}
		if player {
			return e.assignPlayer(config, dir)
		}
		return e.interruptibly(func(ctx context.Context) error { return e.assignGame(ctx, config, dir) })
	})
}

// assignGame writes an assignment to write a game.
func (e *env) assignGame(ctx context.Context, c assign.Config, dir string) error {
	bar := e.newBar()
	c.Progress = bar.count
	a, err := assign.New(ctx, c, func(play game.Play, flags []string) (string, error) {
		return transcribe(append([]string{c.Kind.Name, "--bare", "--codes"}, flags...), play)
	})
	bar.erase()
	if errors.Is(err, assign.ErrSize) {
		return err
	}
	if err != nil {
		return ioFailure(err)
	}
	if err := writeAssignment(dir, a.Files); err != nil {
		return err
	}
	report := fmt.Sprintf("Wrote %s: %d public and %d hidden tests of %s, worth %d points.\n",
		render.Escape(dir), a.Public, a.Hidden, c.Kind.Title, assign.Points)
	if len(a.LeftOut) > 0 {
		report += fmt.Sprintf("Left out, since no short play on %v shows it: %s.\n", c.Size, strings.Join(a.LeftOut, ", "))
	}
	return e.print(report + scaleAdvice(c) + fmt.Sprintf("Hand out README.md and public. Keep back hidden, and the seed: %d\n", c.Seed))
}

// assignPlayer writes an assignment to write a player for a game.
func (e *env) assignPlayer(c assign.Config, dir string) error {
	if err := writeAssignment(dir, assign.PlayerFiles(c)); err != nil {
		return err
	}
	trials := len(c.Kind.PlayerAssignment.Trials)
	return e.print(fmt.Sprintf("Wrote %s: %d public and %d hidden trials of a %s player, worth %d points.\n"+
		"%sHand out README.md, starter and public.\nKeep back hidden, and the seed: %d\n",
		render.Escape(dir), trials, trials, c.Kind.Title, assign.Points, scaleAdvice(c), c.Seed))
}

// scaleAdvice says how to give the marks that the handout promises.
func scaleAdvice(c assign.Config) string {
	if c.OutOf == assign.Points {
		return ""
	}
	return fmt.Sprintf("Mark it with parlor check --out-of %d, as the handout promises.\n", c.OutOf)
}

func writeAssignment(dir string, files map[string]string) error {
	err := assign.Write(dir, files)
	if err == nil || errors.Is(err, assign.ErrNotEmpty) { // another run may have been quicker
		return err
	}
	return ioFailure(err)
}

// findAssigned returns the game of this name, if it has the assignment that is wanted.
func findAssigned(name string, player bool) (*game.Kind, error) {
	var names []string
	for _, kind := range games.All {
		if player && kind.PlayerAssignment != nil || !player && kind.Assignment != nil {
			names = append(names, kind.Name)
		}
	}
	if kind, err := games.All.Find(name); err == nil && slices.Contains(names, kind.Name) {
		return kind, nil
	}
	return nil, fmt.Errorf("there is no assignment for %s; choose %s", rules.Quote(name), text.List(names, "or"))
}

// transcribe returns the transcript of a play, by the same replay that checks it.
func transcribe(args []string, play game.Play) (string, error) {
	var output strings.Builder
	script := strings.NewReader(strings.Join(play.Lines, "\n") + "\n")
	replay := newReplay(grade.Replay{Args: args, Stdin: script, Stdout: &output, Stderr: &output})
	maps.Copy(replay.sandbox.saved, play.Files)
	err := replay.run()
	return grade.Header(args) + output.String(), err
}
