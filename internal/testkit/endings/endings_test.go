//go:build unix

// Package endings takes each game, in each of its modes, to each of its endings, at
// each front end. It names no game, so a new one in games.All is tested by itself.
//
// make test tries a slice of this, and make test-long all of it.
package endings

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"parlor/internal/cli"
	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/play/opener"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
)

// TestMain makes the test binary double as parlor. Only a process can be stopped when it spins.
func TestMain(m *testing.M) {
	parlor := func() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
	testscript.Main(m, map[string]func(){"parlor": parlor})
}

// isQuick says that only a slice is tried.
var isQuick = longtest.Size(1, 0) == 1

func TestEveryGameReachesItsEnd(t *testing.T) {
	for _, kind := range games.All {
		for _, offered := range opener.Modes {
			mode, known := modes[offered.Name]
			if !known {
				t.Fatalf("modes_test.go must say how a %s game is opened", offered.Name)
			}
			if offered.Offers(kind) {
				t.Run(kind.Name+"/"+offered.Name, func(t *testing.T) { testMode(t, kind, mode) })
			}
		}
	}
}

// A mode that the opener did not list would never be played to its end.
func TestEveryModeIsListed(t *testing.T) {
	assignsMode := regexp.MustCompile(`\bround\.Mode = `)
	packages := map[string]bool{}
	for _, file := range rulestest.Must(filepath.Glob("../../play/*/*.go")) {
		if assignsMode.Match(rulestest.Must(os.ReadFile(file))) {
			packages[filepath.Base(filepath.Dir(file))] = true
		}
	}
	delete(packages, "session")
	if len(packages) != len(opener.Modes) {
		t.Errorf("the modes are in %v, but %d are listed", slices.Sorted(maps.Keys(packages)), len(opener.Modes))
	}
}

// A search that found no draw would otherwise be taken to show that no game has one.
func TestSomeGameHasEachEnding(t *testing.T) {
	for _, want := range []ending{won, lost, drawn, resigned, limitReached} {
		hasIt := func(kind *game.Kind) bool { return slices.Contains(endingsOf(t, kind), want) }
		if !slices.ContainsFunc(games.All, hasIt) {
			t.Errorf("no game has the ending %q", want)
		}
	}
}

func testMode(t *testing.T, kind *game.Kind, mode mode) {
	t.Parallel()
	plays := mode.plays(t, kind)
	for _, want := range mode.endings(t, kind) {
		if !reaches(plays, want) {
			t.Errorf("no play was found that ends as %q", want)
		}
	}
	for i, play := range plays {
		// In a quick run, the front ends take turns.
		for j := range longtest.Size(1, len(frontEnds)) {
			front := frontEnds[(i+j)%len(frontEnds)]
			t.Run(fmt.Sprint(play.variant, "/", play.ending, "/", front.name), func(t *testing.T) {
				t.Parallel()
				r := room{T: t, dir: t.TempDir(), front: front}
				reopening := mode.playOut(r, play)
				r.goThrough(play, reopening)
			})
		}
	}
}

// savedFile is where a finished game is saved.
const savedFile = "finished.txt"

// goThrough opens a finished game, draws every move, reviews it, saves it and undoes its end.
func (r room) goThrough(p play, reopening visit) {
	r.Helper()
	if p.isBare {
		r.seeEnding(p, reopening) // the bare form takes no line after the end
		return
	}
	var commands []string
	for n := range p.length + 1 {
		commands = append(commands, fmt.Sprint("view ", n))
	}
	if p.hasReview {
		commands = append(commands, "review")
	}
	if p.canSave {
		commands = append(commands, "save "+savedFile)
	}
	reopening.afterwards = append(commands, "undo")
	reopening.lookBack = p.length

	shown := r.attend(reopening)
	r.wantNoRefusal(shown)
	r.wantUnfinished(shown)
	if p.canSave {
		p.share = "" // a loaded game is an ordinary one
		r.seeEnding(p, visit{args: []string{"--load", savedFile}})
	}
}
