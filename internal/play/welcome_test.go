package play

import (
	"strings"
	"testing"

	"parlor/internal/games"
	"parlor/internal/play/lobby"
	"parlor/internal/play/opener"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
	"parlor/internal/text"
)

func welcome(s *sitting, afterMenu bool) string {
	return strings.Join(lobby.Welcome(s.account, s.Session, afterMenu), "\n")
}

func TestAFirstGameOpensWithTwoOrThreeLines(t *testing.T) {
	h := newHost(t)
	for _, kind := range games.All {
		s := h.open("ada", start, kind.Name)
		first := text.WrapAll(text.Lines(lobby.Welcome(s.account, s.Session, false)...), text.LineWidth)
		all := text.WrapAll(text.Lines(lobby.Welcome(s.account, s.Session, true)...), text.LineWidth)
		if len(first) < 2 || len(first) > 3 || len(all) != len(first)+1 {
			t.Errorf("%s: %q", kind.Name, all)
		}
		h.say(s, "new "+kind.Variant)
	}
}

func TestOnlyANamesFirstGameOfAKindIsIntroduced(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "sirtet")
	h.playFirstMove(s)
	const resume = "You have an unfinished game: open 1 goes on with it."
	got := welcome(h.open("ada", start, "sirtet"), true)
	if strings.Contains(got, "Try") || !strings.HasSuffix(got, resume) {
		t.Errorf("beside an unfinished game: %q", got)
	}
	h.say(s, "resign")
	if got := welcome(h.open("ada", start, "sirtet"), false); got != "" {
		t.Errorf("after a finished game: %q", got)
	}
	if welcome(h.open("bob", start, "sirtet"), false) == "" || welcome(h.open("ada", start, "mines"), false) == "" {
		t.Error("another name, or another game, was not introduced")
	}
	h.terminal = false
	if got := welcome(h.open("eve", start, "sirtet"), true); got != "" {
		t.Errorf("in a pipe: %q", got)
	}
}

func TestHexapawnSaysWhoCanWinOnlyWhereItIsTrue(t *testing.T) {
	h := newHost(t)
	for flags, want := range map[string][2]bool{
		"":                        {true, true},
		"--players human,bot":     {true, false},
		"--players learner,human": {true, false},
		"--size 4":                {false, false},
	} {
		aim := h.open("ada", start, "hexapawn "+flags).Round().Guide().Aim
		got := [2]bool{strings.Contains(aim, "Black can always win"), strings.Contains(aim, "the learner")}
		if got != want {
			t.Errorf("%q: %s", flags, aim)
		}
	}
}

func (h host) lastSettings(name, game string) string {
	kind := rulestest.Must(games.All.Find(game))
	return strings.Join(kind.Args(h.account(name).LastSetup(kind, 1)), " ")
}

func TestTheLastSettingsAreKeptByName(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "mines --mode expert")
	for _, step := range []struct{ line, want string }{
		{"board", "--size 30x16 --mines 99"},
		{"new no-guess", "--size 30x16 --mines 99 --no-guess"},
		{"new beginner --no-guess=false", "--size 9x9 --mines 10"},
		{"new mines 12 10x10", "--size 10x10 --mines 12"},
		{"new expert --cheat", "--size 10x10 --mines 12"},
	} {
		h.say(s, step.line)
		if got := h.lastSettings("ada", "mines"); got != step.want {
			t.Errorf("after %s: %q, want %q", step.line, got, step.want)
		}
	}
	h.open("ada", start, "penguins --bare --size 5")
	h.open("ada", share, "penguins --size 6")
	if got := h.lastSettings("ada", "penguins") + h.lastSettings("bob", "mines"); got != "" {
		t.Errorf("got %q", got)
	}
	h.terminal = false
	if got := h.lastSettings("ada", "mines"); got != "" {
		t.Errorf("a pipe got %q", got)
	}
}

func TestKeptSettingsThatBeginNoGameAreDropped(t *testing.T) {
	h := newHost(t)
	h.store("ada").Prefer(store.Preferences{"mines --size": "4x4", "mines --mines": "99", "sirtet --bare": "true"})
	if got := h.lastSettings("ada", "mines") + h.lastSettings("ada", "sirtet"); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestAPuzzleGivesNoMoveToTry(t *testing.T) {
	h := newHost(t)
	s, _, err := h.tryRequest(h.account("ada"), opener.Puzzle{Kind: games.All[0], SeedChosen: true})
	if err != nil {
		t.Fatal(err)
	}
	if got := welcome(s, false); strings.Contains(got, "Try") {
		t.Errorf("got %q", got)
	}
}

func TestAFirstGameIsIntroducedEvenIfItIsADaily(t *testing.T) {
	h := newHost(t)
	h.terminal = false // or the bot would play each game meanwhile
	dailyWelcome := func(name, game string) string {
		s := h.daily(name, game)
		s.account.Terminal = true
		return welcome(s, false)
	}
	for _, game := range games.All.WithDaily().Names() {
		want := "Try"
		if game == "mines" { // its mines are laid, so any cell would be a risk or a hint
			want = "Type u and a cell"
		}
		if got := dailyWelcome("ada", game); !strings.Contains(got, want) {
			t.Errorf("%s: %q", game, got)
		}
		h.playFirstMove(h.open("bob", start, game))
		if got := dailyWelcome("bob", game); got != "" {
			t.Errorf("%s, beside an unfinished game: %q", game, got)
		}
	}
}

func TestWhoeverWaitsIsGivenNoMoveToTry(t *testing.T) {
	h := newHost(t)
	h.open("ada", share, "hexapawn --players human,anyone")
	got := welcome(h.open("bob", join, "ada"), false)
	if !strings.Contains(got, "far row") || strings.Contains(got, "Try") {
		t.Errorf("got %q", got)
	}
}
