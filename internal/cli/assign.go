package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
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
		if player {
			return e.assignPlayer(args[0], args[1], seed)
		}
		kind, err := findAssigned(args[0], func(kind *game.Kind) bool { return kind.Assignment != nil })
		if err != nil {
			return err
		}
		dir := args[1]
		a := kind.Assignment()
		if err := assign.CheckEmpty(dir); err != nil {
			return err
		}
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

func writeAssignment(dir string, files map[string]string) error {
	err := assign.Write(dir, files)
	if err == nil || errors.Is(err, assign.ErrNotEmpty) { // another run may have been quicker
		return err
	}
	return ioFailure(err)
}

// findAssigned returns the game of this name, if it has the assignment that is wanted.
func findAssigned(name string, hasAssignment func(*game.Kind) bool) (*game.Kind, error) {
	kind, err := games.All.Find(name)
	if err == nil && hasAssignment(kind) {
		return kind, nil
	}
	var names []string
	for _, other := range games.All {
		if hasAssignment(other) {
			names = append(names, other.Name)
		}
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
