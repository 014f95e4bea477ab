// Package transcripts holds the golden files. Each is both a script and what it must print.
package transcripts

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/cli"
)

func TestReplay(t *testing.T) {
	var report strings.Builder
	if status := cli.Run([]string{"check", "."}, nil, &report, &report); status != 0 {
		t.Errorf("status %d; after a change on purpose, run make golden and read the diff\n%s", status, &report)
	}
}

func TestEveryRefusalIsShown(t *testing.T) {
	const common = "syntax game-over out-of-bounds "
	for game, codes := range map[string]string{
		"sirtet": "no-such-piece piece-used overhang overlap",
		"hexapawn": "not-your-pawn bad-step occupied straight-capture diagonal-no-capture " +
			"too-long nothing-to-undo nothing-to-redo bad-file restricted",
		"mines":    "no-selection already-uncovered marked no-marks-left bad-chord",
		"penguins": "water occupied not-one-fish no-penguin not-your-penguin stuck same-tile not-straight over-water over-penguin",
		"tetris":   "not-started paused",
		"frogger":  "not-started paused",
	} {
		t.Run(game, func(t *testing.T) {
			scratch := t.TempDir()
			if err := os.CopyFS(scratch, os.DirFS(game)); err != nil {
				t.Fatal(err)
			}
			t.Chdir(scratch)
			names, _ := filepath.Glob("*.txt")
			var shown []string
			for _, name := range names {
				shown = append(shown, refusals(t, name)...)
			}
			for code := range strings.FieldsSeq(common + codes) {
				if !slices.Contains(shown, code) {
					t.Errorf("no transcript shows %s", code)
				}
			}
		})
	}
}

// refusals plays a transcript's script with --json, and returns the codes given.
func refusals(t *testing.T, name string) (codes []string) {
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	var args []string
	var script, output strings.Builder
	for line := range strings.Lines(string(content)) {
		if command, ok := strings.CutPrefix(line, "$ parlor "); ok {
			args = strings.Fields("--json --seed 1 " + command)
		} else if _, typed, _ := strings.Cut(line, ": "); strings.HasPrefix(line, "Input ") {
			script.WriteString(typed)
		}
	}
	cli.Run(args, strings.NewReader(script.String()), &output, t.Output())
	for line := range strings.Lines(output.String()) {
		var object struct{ Error string }
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatal(err)
		}
		codes = append(codes, object.Error)
	}
	return codes
}
