package compat

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A storedGame is a line of data.jsonl: what a release said of one game in its data.zip.
type storedGame struct {
	Name   string
	Listed listing
	// Opened is the first object that open printed. A game that waits for another person has none.
	Opened map[string]any
}

// A listing is an entry of parlor games --json. The date is left out, since it depends on the time zone.
type listing struct {
	Number   int
	Game     string
	Settings string
	Moves    int
	Over     bool
	Result   string
}

func TestStoredGamesOpen(t *testing.T) {
	for _, archive := range frozen(t, "data.zip") {
		for _, stored := range storedGames(t, archive) {
			name := release(archive) + "/" + stored.Name + "/" + strconv.Itoa(stored.Listed.Number)
			t.Run(name, func(t *testing.T) {
				player := account{data: unpack(t, archive), name: stored.Name}
				number := player.find(t, stored.Listed)
				if stored.Opened == nil {
					return
				}
				want := []map[string]any{stored.Opened}
				got := objects(t, player.run(t, "", "open", number, "--json"))
				dropAddedKeys(want, got)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("-released +now:\n%s", diff)
				}
			})
		}
	}
}

func TestNoGameIsListedTwice(t *testing.T) {
	for _, archive := range frozen(t, "data.zip") {
		want := map[string]int{}
		for _, stored := range storedGames(t, archive) {
			want[stored.Name]++
		}
		data := unpack(t, archive)
		for name := range want {
			got := account{data, name}.games(t)
			if len(got) != want[name] {
				t.Errorf("%s: %s has %d games, want %d: %v", archive, name, len(got), want[name], got)
			}
		}
	}
}

const data110 = "testdata/1.1.0/data.zip"

func TestScoresAndTalliesOpen(t *testing.T) {
	ada := account{unpack(t, data110), "ada"}
	wantPhrases(t, ada.run(t, "", "scores"),
		"SIRTET --size 8x8 --hand 3 1. 9 points 2026-12-26 ada 2. 4 points 2026-12-26 bob",
		"against learner: 1 won 0 drawn 0 lost",
		"against bot: 0 won 0 drawn 1 lost",
		"against bob: 1 won 0 drawn 0 lost",
		"against ada: 0 won 0 drawn 1 lost",
		"--auto-mark 1. 1.06 s 2026-12-26 ada",
		"Frogger --level 1 --line 1. 10 points 2026-12-26 ada",
		"Hexapawn: 3 played, 2 won",
		"Minesweeper: 1 played, 1 won",
		"Frogger: 1 played, 0 won",
	)
}

// In 1.1.0, ada opened a game, bob joined it, and each made a move.
func TestSharedGameIsFinished(t *testing.T) {
	data := unpack(t, data110)
	ada, bob := account{data, "ada"}, account{data, "bob"}
	const result = "White (ada) wins by reaching the far row"

	wantPhrases(t, ada.run(t, "5 3\n", "join"), "Result: "+result)
	wantPhrases(t, bob.run(t, "", "join", "ada"), "Result: "+result)

	wantPhrases(t, ada.run(t, "", "scores"), "against bob: 2 won 0 drawn 0 lost", "Hexapawn: 4 played, 3 won")
	wantPhrases(t, bob.run(t, "", "scores"), "against ada: 0 won 0 drawn 2 lost", "Hexapawn: 2 played, 0 won")
}

// In 1.1.0, dee resigned while cy was away. The duel was counted then, but not cy's tally.
func TestEndedSharedGameCountsOnce(t *testing.T) {
	cy := account{unpack(t, data110), "cy"}
	wantPhrases(t, cy.run(t, "", "join"), "Result: White (cy) wins by resignation")
	wantPhrases(t, cy.run(t, "", "scores"),
		"against dee: 1 won 0 drawn 0 lost",
		"against cy: 0 won 0 drawn 1 lost",
		"Hexapawn: 1 played, 1 won",
	)
}

// With an empty memory, the learner answers 8 5 with 1 4 under this seed. It has lost by that move in each folder.
func TestLearnerRemembers(t *testing.T) {
	args := []string{"hexapawn", "--players", "human,learner", "--seed", "6"}
	wantPhrases(t, account{t.TempDir(), "ada"}.run(t, "8 5\n", args...), "plays 1 4")

	for _, archive := range frozen(t, "data.zip") {
		output := account{unpack(t, archive), "ada"}.run(t, "8 5\n", args...)
		if strings.Contains(output, "plays 1 4") {
			t.Errorf("%s: the learner repeats the move that it struck out:\n%s", archive, output)
		}
	}
}

// An account is one name in a data folder.
type account struct {
	data, name string
}

func (a account) run(t *testing.T, input string, args ...string) string {
	t.Helper()
	return run(t, input, append(args, "--data", a.data, "--name", a.name)...)
}

func (a account) games(t *testing.T) []listing {
	t.Helper()
	var games []listing
	err := json.Unmarshal([]byte(a.run(t, "", "games", "--json")), &games)
	if err != nil {
		t.Fatal(err)
	}
	return games
}

// find returns the number that a game has now, which need not be the one that it had.
func (a account) find(t *testing.T, want listing) string {
	t.Helper()
	games := a.games(t)
	for _, game := range games {
		want.Number = game.Number
		if game == want {
			return strconv.Itoa(game.Number)
		}
	}
	t.Fatalf("%+v is not among %+v", want, games)
	return ""
}

// storedGames reads the data.jsonl that lies beside an archive.
func storedGames(t *testing.T, archive string) []storedGame {
	t.Helper()
	var games []storedGame
	for line := range strings.Lines(read(t, filepath.Join(filepath.Dir(archive), "data.jsonl"))) {
		var game storedGame
		err := json.Unmarshal([]byte(line), &game)
		if err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		games = append(games, game)
	}
	return games
}

// unpack copies a data folder out of its archive. The files get today's date, so that no game has expired.
func unpack(t *testing.T, archive string) string {
	t.Helper()
	folder := t.TempDir()
	err := os.CopyFS(folder, openZip(t, archive))
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// wantPhrases checks that output has each phrase, however it is spaced or wrapped.
func wantPhrases(t *testing.T, output string, phrases ...string) {
	t.Helper()
	words := strings.Join(strings.Fields(output), " ")
	for _, phrase := range phrases {
		if !strings.Contains(words, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, output)
		}
	}
}
