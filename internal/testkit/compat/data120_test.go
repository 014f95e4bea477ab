package compat

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// These tests see the folder only through the command line, so they hold however it is stored.
const (
	data120 = "testdata/1.2.0/data.zip"
	day120  = "2027-01-01" // when the folder was filled
)

func TestScoresAndLevelsOpen(t *testing.T) {
	ada := account{unpack(t, data120), "ada"}
	wantPhrases(t, ada.run(t, "", "scores"),
		"SIRTET --size 8x8 --hand 2 1. 6 points 2027-01-01 Zoë",
		"2. 11 points 2027-01-01 ada 3. 6 points 2027-01-01 bob",
		"SIRTET --size 8x8 --hand 3 --pieces 2 1. 11 points 2027-01-01 ada",
		"against learner: 1 won 0 drawn 0 lost 2027-01-01 ada",
		"against gil: 1 won 0 drawn 0 lost 2027-01-01 fay",
		"against fay: 0 won 0 drawn 1 lost 2027-01-01 gil",
		"against ned: 1 won 0 drawn 0 lost 2027-01-01 max",
		"against level 1: 1 won 0 drawn 0 lost 2027-01-01 ada",
		"against level 2: 1 won 0 drawn 0 lost 2027-01-01 ada",
		"against level 3: 0 won 0 drawn 1 lost 2027-01-01 ada",
		"2 of 6 ada",
		"--auto-mark 1. 0.00 s 2027-01-01 ada",
		"Frogger --level 1 --line 1. 10 points 2027-01-01 ada",
	)
}

func TestEveryNamesTalliesOpen(t *testing.T) {
	data := unpack(t, data120)
	for name, tallies := range map[string][]string{
		"ada": {
			"SIRTET: 3 played", "Hexapawn: 4 played, 3 won", "Minesweeper: 1 played, 1 won",
			"Tetris: 1 played", "Frogger: 1 played, 0 won",
		},
		"bob": {"SIRTET: 2 played", "Minesweeper: 1 played, 1 won", "Penguins: 1 played, 0 won"},
		"Zoë": {"SIRTET: 1 played"},
		"gil": {"Hexapawn: 1 played, 0 won"},
		"kim": {"Hexapawn: 1 played, 1 won"},
		"max": {"Hexapawn: 1 played, 1 won"},
		"ned": {"Hexapawn: 1 played, 0 won"},
	} {
		wantPhrases(t, account{data, name}.run(t, "", "scores"), tallies...)
	}
}

// The folder was locked when the game of wes ended, so its result is in no table yet.
func TestWaitingResultCountsOnce(t *testing.T) {
	wes := account{unpack(t, data120), "wes"}
	const table = "--hand 3 1. 16 points 2027-01-01 wes 2. 11 points 2027-01-01 ada"
	wantPhrases(t, wes.run(t, "", "scores"), table, "SIRTET: 1 played")

	wes.run(t, "0 0 0\nresign\n", "sirtet", "--seed", "1")
	wantPhrases(t, wes.run(t, "", "scores"), table, "SIRTET: 2 played")
}

// A dailyTry is a row of a table in parlor daily --json.
type dailyTry struct {
	Place    int
	Name     string
	Over     bool
	Result   string
	Unranked string
}

// dailyTables returns the tables of day120 that have a row, by game.
func (a account) dailyTables(t *testing.T, flags ...string) map[string][]dailyTry {
	t.Helper()
	var day struct {
		Games []struct {
			Game  string
			Table []dailyTry
		}
	}
	printed := a.run(t, "", append([]string{"daily", "--date", day120, "--json"}, flags...)...)
	if err := json.Unmarshal([]byte(printed), &day); err != nil {
		t.Fatal(err)
	}
	tables := map[string][]dailyTry{}
	for _, game := range day.Games {
		if len(game.Table) > 0 {
			tables[game.Game] = game.Table
		}
	}
	return tables
}

func TestDailyTriesOpen(t *testing.T) {
	want := map[string][]dailyTry{
		"sirtet": {
			{Place: 1, Name: "ada", Over: true, Result: "19 points with 4 of 45 pieces"},
			{Place: 2, Name: "bob", Over: true, Result: "4 points with 1 of 45 pieces"},
			{Name: "cy"},
		},
		"mines":    {{Place: 1, Name: "bob", Over: true, Result: "cleared with 79 moves in 0:00"}},
		"penguins": {{Name: "bob", Over: true, Result: "resigned", Unranked: "it used auto"}},
	}
	got := account{unpack(t, data120), "ada"}.dailyTables(t)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-released +now:\n%s", diff)
	}
}

func TestUnfinishedDailyTryCountsForItsDay(t *testing.T) {
	cy := account{unpack(t, data120), "cy"}
	wantPhrases(t, cy.run(t, "resign\n", "resume"), "parlor daily 2027-01-01, SIRTET: 13 points with 2 of 45 pieces")

	want := dailyTry{Place: 2, Name: "cy", Over: true, Result: "13 points with 2 of 45 pieces"}
	if table := cy.dailyTables(t)["sirtet"]; len(table) != 3 || table[1] != want {
		t.Errorf("the table is %+v, want %+v second of three", table, want)
	}
}

func TestGuestsKeepTheirOwnDailyTries(t *testing.T) {
	want := map[string][]dailyTry{
		"sirtet": {{Place: 1, Name: "gus", Over: true, Result: "4 points with 1 of 45 pieces"}},
		"mines":  {{Name: "hal", Over: true, Result: "lost at 23%", Unranked: "it was played without a terminal"}},
	}
	got := account{unpack(t, data120), "gus"}.dailyTables(t, "--restricted")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-released +now:\n%s", diff)
	}
}

// A guest's game comes from the secret, so another secret deals another hand.
func TestHostKeepsItsSecret(t *testing.T) {
	guest := account{unpack(t, data120), "newcomer"}
	wantPhrases(t, guest.run(t, "", "daily", "sirtet", "--restricted", "--date", day120, "--json"),
		`"hand":[["+","+","+","+"],["++++"],["+.","++","+."]]`)
}

func TestMissedPuzzlesComeBack(t *testing.T) {
	for _, missed := range []struct{ name, game, progress, board string }{
		{"pia", "sirtet", "4 solved, 1 missed; level 2",
			`[".+....++",".++..++.",".++++++.","..+++++.","..++++++","+++..+++","........","+++++++."]`},
		{"pia", "mines", "0 solved, 1 missed; level 1", `["#######","#######","###2111","###1000","###2210","#####10"]`},
		{"pia", "hexapawn", "0 solved, 1 missed; level 1", `["B.B.","WW.B","....",".W.W"]`},
		{"pia", "penguins", "0 solved, 1 missed; level 1", `["00 20 01 20","00 00 10 10","00 10 20 30"]`},
		// This one is a mistake from a game of quin's own.
		{"quin", "mines", "0 solved, 1 missed; level 1", `["002###100","013#31100","01#210000",`},
	} {
		t.Run(missed.name+"/"+missed.game, func(t *testing.T) {
			player := account{unpack(t, data120), missed.name}
			wantPhrases(t, player.run(t, "", "puzzle", missed.game, "--json"), `"board":`+missed.board)
			wantPhrases(t, player.run(t, "scores\n", "puzzle", missed.game), "2026-12-31", missed.progress)
		})
	}
}

// In each game, White has the next move, and wins by it.
func TestSharedGameAndRematchAreFinished(t *testing.T) {
	for _, game := range []struct{ white, black, move, won, lost string }{
		{"dee", "eve", "5 3", "1 played, 1 won", "1 played, 0 won"},
		{"max", "ned", "7 4", "2 played, 2 won", "2 played, 0 won"},
	} {
		data := unpack(t, data120)
		white, black := account{data, game.white}, account{data, game.black}
		result := "Result: White (" + game.white + ") wins"

		wantPhrases(t, white.run(t, game.move+"\n", "join"), result)
		wantPhrases(t, black.run(t, "", "join"), result)

		wantPhrases(t, white.run(t, "", "scores"), "Hexapawn: "+game.won)
		wantPhrases(t, black.run(t, "", "scores"), "Hexapawn: "+game.lost)
	}
}

// Each game ended while this person was away. Its duel was counted then, but not their tally.
func TestUnseenEndingsCountOnce(t *testing.T) {
	for name, want := range map[string]struct{ result, duel, tally string }{
		"fay": {"White (fay) wins by resignation", "against gil: 1 won 0 drawn 0 lost", "1 played, 1 won"},
		"lee": {"White (kim) wins by reaching the far row", "against kim: 0 won 0 drawn 1 lost", "1 played, 0 won"},
	} {
		player := account{unpack(t, data120), name}
		wantPhrases(t, player.run(t, "", "join"), "Result: "+want.result)
		wantPhrases(t, player.run(t, "", "scores"), want.duel, "Hexapawn: "+want.tally)
	}
}

func TestCalledOffGameCountsForNobody(t *testing.T) {
	ian := account{unpack(t, data120), "ian"}
	before := ian.run(t, "", "scores")
	wantPhrases(t, ian.run(t, "", "join"), "joy has called the game off", "Result: none")
	if diff := cmp.Diff(before, ian.run(t, "", "scores")); diff != "" {
		t.Errorf("-before +after:\n%s", diff)
	}
}
