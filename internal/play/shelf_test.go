package play

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/games"
	"parlor/internal/play/lobby"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

// On seed 1, this game of Minesweeper is won by one move.
const (
	quickMines    = "mines --size 4 --mines 1 --auto-mark"
	quickMinesWin = "u b2"
)

func (h host) shelf(name string) (rows []string) {
	for _, row := range lobby.Shelf(h.store(name), games.All, store.Short).Rows {
		rows = append(rows, fmt.Sprintf("%d %s %s, %d, %s", row.Number, row.Game, row.Settings, row.Moves, row.Result))
	}
	return rows
}

func (h host) wantShelf(name string, want ...string) {
	h.Helper()
	if got := h.shelf(name); !slices.Equal(got, want) {
		h.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAnyGameOfTheShelfCanBeOpened(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "hexapawn --players a,b")
	h.say(s, "8 5", "new", "7 4", "resign", "new --size 4", "13 9")
	s.Close()

	s = h.open("ada", start, "sirtet")
	for i, want := range []string{"8 5", "7 4", "13 9"} {
		h.say(s, fmt.Sprint("open ", i+1))
		if first := s.Round().Game().Move(1); first != want {
			t.Errorf("game %d began with %s", i+1, first)
		}
		h.wantShelf("ada",
			"1 hexapawn --size 3x3 a,b, 1, unfinished",
			"2 hexapawn --size 3x3 a,b, 2, White (a) wins by resignation",
			"3 hexapawn --size 4x4 a,b, 1, unfinished")
	}
	h.refuses(s, rules.OutOfBounds, "open 4", "open 0")
	h.wantShelf("bob")
}

func TestTheLastFinishedGamesAreListedAndAllAreCounted(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, quickMines)
	h.say(s, quickMinesWin, "undo", "redo", "undo", "resign")
	for range 22 {
		h.say(s, "new", "resign")
	}
	if kept := len(h.shelf("ada")); kept != 20 {
		t.Errorf("%d games are listed", kept)
	}
	latest, all := oneLine(h.say(s, "games").Text), oneLine(h.say(s, "games --all").Text)
	if !strings.Contains(latest, "games --all also lists 4 earlier games.") || strings.Count(all, " mines ") != 24 {
		t.Errorf("games gives %q, and then %q", latest, all)
	}
	scores := oneLine(h.say(s, "scores").Text)
	if !strings.HasSuffix(scores, "Your games of Minesweeper: 23 played, 1 won.") {
		t.Errorf("scores gives %q", scores)
	}
}

func TestASharedGameIsOnBothShelves(t *testing.T) {
	h := newHost(t)
	ada := h.open("ada", share, "hexapawn")
	bob := h.open("bob", join, "")
	h.wantShelf("bob", "1 hexapawn --size 3x3 ada,bob, 0, unfinished")
	h.say(ada, "resign")
	h.await(bob)
	for name, won := range map[string]int{"ada": 0, "bob": 1} {
		h.wantShelf(name, "1 hexapawn --size 3x3 ada,bob, 1, Black (bob) wins by resignation")
		h.wantTally(name, "hexapawn", store.Tally{Played: 1, Won: won})
	}
}

func TestRetryLeavesTheOriginalOnTheShelfAndUnranksBoth(t *testing.T) {
	h := newRestrictedHost(t)
	s := h.open("ada", start, "hexapawn --players a,b")
	h.say(s, "8 5", "3 6", "retry 2", "1 5")
	h.wantShelf("ada",
		"1 hexapawn --size 3x3 a,b, 2, unfinished",
		"2 hexapawn --size 3x3 a,b, 2, unfinished (a second try)")
	if s.HelpWouldUnrank() || s.Round().Game().Move(2) != "1 5" {
		t.Errorf("the copy is ranked, or has %s", s.Round().Game().Move(2))
	}
	h.say(s, "open 1")
	if s.HelpWouldUnrank() || s.Round().Game().Move(2) != "3 6" {
		t.Errorf("the original is ranked, or has %s", s.Round().Game().Move(2))
	}
}

func TestSecondTriesNeverPushOutARealGame(t *testing.T) {
	for _, lastLine := range []string{"m a1", "resign"} {
		h := newHost(t)
		s := h.open("ada", start, "mines --mode expert")
		h.say(s, "u e5", lastLine, "new", "u e5", lastLine)
		real := h.shelf("ada")
		for range 25 {
			h.say(s, "retry 2", lastLine)
		}
		if shelf := h.shelf("ada"); !slices.Equal(shelf[:2], real) || len(shelf) > 21 {
			t.Errorf("after %s the shelf holds %q", lastLine, shelf)
		}
	}
}

func TestASecondTryIsNotCountedEvenWhenResumed(t *testing.T) {
	h := newHost(t)
	h.say(h.open("ada", start, "mines --mode expert"), "u e5", "resign", "retry 1", "u e5")
	h.say(h.open("ada", resume, ""), "resign")
	h.wantTally("ada", "mines", store.Tally{Played: 1})
	if playing := h.store("").Playing(h.store("").Logins())["ada"]; len(playing) > 1 {
		t.Errorf("ada is playing %q", playing)
	}
}

func TestOpeningTheGameInProgressChangesNothing(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "sirtet")
	h.say(s, "0 0 0")
	before := s.Round()
	h.say(s, "open 1", "resign")
	if s.Round() != before || len(s.Warnings()) > 0 || len(h.store("").Playing(h.store("").Logins())) > 0 {
		t.Error("it was resumed, or is still being played")
	}
}

func TestAWinIsOpenedWithItsTimeAndItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHost(t)
		s := h.open("ada", start, quickMines)
		h.say(s, "s a1")
		time.Sleep(83 * time.Second)
		h.say(s, quickMinesWin)

		opened := h.open("ada", reopen, "1").Round()
		shown := opened.CurrentPicture().String() + strings.Join(opened.Ending().Summary, "\n")
		hasBoth := strings.Contains(shown, "Time: 1:23") && strings.Contains(shown, "That is number 1")
		if !hasBoth || strings.Contains(shown, "not ranked") {
			t.Errorf("it shows\n%s", shown)
		}
	})
}

func TestAFileThatCannotBeReadIsReported(t *testing.T) {
	addRubbish := func(content string) string { return content + "rubbish here\n" }
	makeNewer := func(content string) string {
		_, rest, _ := strings.Cut(content, "\n")
		return "parlor save 99\n" + rest
	}
	for _, folder := range []string{"shared", "unfinished/ada"} {
		for want, spoil := range map[string]func(string) string{"set aside": addRubbish, "left as it is": makeNewer} {
			h := newHost(t)
			h.open("ada", share, "hexapawn").Close()
			h.say(h.open("ada", start, "sirtet"), "0 0 0", "resign", "new --seed 1", "0 0 0")
			path := rulestest.Must(filepath.Glob(filepath.Join(h.dir, folder, "*.txt")))[0]
			content := string(rulestest.Must(os.ReadFile(path)))
			os.WriteFile(path, []byte(spoil(content)), 0o600)

			data := h.store("ada")
			rows := lobby.Shelf(data, games.All, store.Short).Rows
			warnings := strings.Join(data.Warnings(), "\n")
			if len(rows) != 2 || !strings.Contains(warnings, want) || !strings.Contains(warnings, path) {
				t.Errorf("in %s, %d games are listed, with the warnings %q", folder, len(rows), warnings)
			}
		}
	}
}
