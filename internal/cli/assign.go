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
	seed := rules.Seed(rand.Uint64()) // a short one could be guessed from the public tests
	f.seed(&seed)
	var player bool
	f.toggle(&player, "player", "ask for a program that plays the game well, and not for the game itself")
	return f.taking(2, 2, func(e *env, args []string) error {
		kind, err := findAssigned(args[0], player)
		if err != nil {
			return err
		}
		dir := args[1]
		if err := assign.CheckEmpty(dir); err != nil {
			return err
		}
		if player {
			return e.assignPlayer(kind, dir, seed)
		}
		a := kind.Assignment()
		return e.interruptibly(func(ctx context.Context) error {
			files, err := assign.Files(ctx, kind, seed, func(play game.Play) (string, error) {
				return transcribe(append([]string{kind.Name, "--bare", "--codes"}, a.Flags...), play)
			})
			if err != nil {
				return ioFailure(err)
			}
			if err := writeAssignment(dir, files); err != nil {
				return err
			}
			return e.print(fmt.Sprintf("Wrote %s: %d public and %d hidden tests of %s, worth %d points.\n"+
				"Hand out README.md and public. Keep back hidden, and the seed: %d\n",
				render.Escape(dir), len(a.Public), len(a.Hidden), kind.Title, assign.Points, seed))
		})
	})
}

// assignPlayer writes an assignment to write a player for a game.
func (e *env) assignPlayer(kind *game.Kind, dir string, seed rules.Seed) error {
	if err := writeAssignment(dir, assign.PlayerFiles(kind, seed)); err != nil {
		return err
	}
	trials := len(kind.PlayerAssignment.Trials)
	return e.print(fmt.Sprintf("Wrote %s: %d public and %d hidden trials of a %s player, worth %d points.\n"+
		"Hand out README.md, starter and public.\nKeep back hidden, and the seed: %d\n",
		render.Escape(dir), trials, trials, kind.Title, assign.Points, seed))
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
