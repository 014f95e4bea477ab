package cli

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"parlor/internal/course/grade"
	"parlor/rules"
)

// otherSeeds is how many seeds inspect tries after a transcript's own.
const otherSeeds = 3

// inspect finds out what another program needs in order to pass a transcript: the game's
// flags and files, and whether it would have to deal as parlor does.
func inspect(r grade.Replay) (grade.Facts, error) {
	script, err := io.ReadAll(r.Stdin)
	if err != nil {
		return grade.Facts{}, err
	}
	original, lines, err := replayOnSeed(r, script, 0)
	if err != nil {
		return grade.Facts{}, err
	}
	afterName := slices.Index(r.Args, original.gameName) + 1
	facts := grade.Facts{GameArgs: r.Args[afterName:], Files: original.sandbox.read}

	// If another seed gives another output, the transcript rests on parlor's random deals.
	for offset := rules.Seed(1); offset <= otherSeeds; offset++ {
		_, otherLines, err := replayOnSeed(r, script, offset)
		if err != nil {
			return grade.Facts{}, err
		}
		if !slices.Equal(otherLines, lines) {
			facts.Random = true
		}
	}
	return facts, nil
}

// replayOnSeed replays a script with offset added to its seed. It returns the finished
// replay, and the lines that it printed, less those that name the seed.
func replayOnSeed(r grade.Replay, script []byte, offset rules.Seed) (*replay, []string, error) {
	var output strings.Builder
	r.Stdin = bytes.NewReader(script)
	r.Stdout = &output
	r.Stderr = io.Discard
	replay := newReplay(r)
	replay.seedOffset = offset
	err := replay.run()
	if err != nil && !isStrictRefusal(err) {
		return nil, nil, err
	}
	lines := strings.Split(output.String(), "\n")
	namesSeed := func(line string) bool { return strings.Contains(line, " --seed ") }
	return replay, slices.DeleteFunc(lines, namesSeed), nil
}

// isStrictRefusal reports whether a game ended at a refused line, which a transcript may mean to show.
func isStrictRefusal(err error) bool {
	failure, ok := errors.AsType[exitError](err)
	return ok && failure.status == statusFailed
}
