package play

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/testkit/rulestest"
)

// beat wins a ranked game of Hexapawn as Black, who can always win on this board.
func (h host) beat(name, flags string) *sitting {
	h.Helper()
	s := h.open(name, start, "hexapawn --size 2x3 --players bot,human "+flags)
	for h.await(s); !s.Round().Game().Over(); h.await(s) {
		h.say(s, rulestest.Must(s.Round().Game().Hint(h.Context())).Move)
	}
	return s
}

// ownLevel returns the level that the menu would give to a game and its flags.
func (h host) ownLevel(name, words string) string {
	choice := rulestest.Must(commands.ChooseInMenu(commands.Args{Account: h.account(name)}, words))
	return choice.Request.(opener.New).Setup.Settings["level"]
}

func TestAWinCountsAgainstItsLevelAndOffersTheNext(t *testing.T) {
	h := newHost(t)
	s := h.beat("ada", "--level 2")
	h.wantScores("Hexapawn --size 2x3 against level 2: 1 won 0 drawn 0 lost ada levels beaten: [##----] 2 of 6 ada")
	if advice := s.Round().Advice(); !slices.Contains(advice, "Type new --level 3 for the next level.") {
		t.Errorf("the advice is %q", advice)
	}

	h.say(s, "new --level 3")
	h.await(s)
	h.say(s, "resign")
	h.wantInScores("against level 3: 0 won 0 drawn 1 lost ada", "2 of 6 ada")
	if next := s.nextLevel(); next != "" {
		t.Errorf("a loss offers %q", next)
	}
}

func TestTheTopLevelIsTheBotItself(t *testing.T) {
	h := newHost(t)
	h.beat("ada", "")
	s := h.beat("ada", "--level 6")
	h.wantScores("Hexapawn --size 2x3 against bot: 2 won 0 drawn 0 lost ada")
	if next := s.nextLevel(); next != "" {
		t.Errorf("the top level offers %q", next)
	}
	h.beat("bob", "--level 1")
	h.beat("ada", "--level 1")
	h.wantInScores("[######] 6 of 6 ada levels beaten: [#-----] 1 of 6 bob")
}

func TestTheMenuStartsAboveTheHighestLevelBeaten(t *testing.T) {
	h := newHost(t)
	h.beat("ada", "--level 2")
	h.beat("bob", "")
	const small = "hexapawn --size 2x3 --players bot,human"
	for _, test := range []struct{ name, words, want string }{
		{"ada", small, "3"},
		{"bob", small, "6"},
		{"cy", small, "1"},
		{"ada", small + " --level 5", "5"},
		{"ada", "hexapawn --size 2x3 --players human,bot", "1"}, // White cannot win there
		{"ada", "hexapawn --size 4x4 --players human,bot", "1"},
		{"ada", "penguins", "1"},
		{"ada", "hexapawn learner", ""},
		{"ada", "penguins --players bot,bot", ""},
		{"ada", "penguins --players human,easy", ""},
		{"ada", "frogger", ""},
	} {
		if got := h.ownLevel(test.name, test.words); got != test.want {
			t.Errorf("%s starts %s at level %q, want %q", test.name, test.words, got, test.want)
		}
	}
	h.terminal = false
	if got := h.ownLevel("ada", small); got != "" {
		t.Errorf("a pipe starts at level %s", got)
	}
}

func TestTheMenuGivesTheSideThatCanWin(t *testing.T) {
	h := newHost(t)
	h.beat("ada", "--level 2")
	for name, want := range map[string]string{"ada": "bot,human at 3", "bob": "human,bot at 1"} {
		choice := rulestest.Must(commands.ChooseInMenu(commands.Args{Account: h.account(name)}, "hexapawn 2x3 bot"))
		settings := choice.Request.(opener.New).Setup.Settings
		if got := settings["players"] + " at " + settings["level"]; got != want {
			t.Errorf("%s gets %s, want %s", name, got, want)
		}
	}
}

func TestEveryLevelThatIsOfferedCanBeWon(t *testing.T) {
	for _, size := range []string{"3x3", "4x3", "3x4", "4x4"} {
		for _, players := range []string{"human,bot", "bot,it's"} {
			h := newHost(t)
			s := h.open("ada", start, "hexapawn --level 1 --size "+size)
			for range 100 { // level 1 errs sooner or later
				h.say(s, `new --players "`+players+`"`)
				h.await(s)
				h.say(s, "auto 99")
				if h.await(s); s.nextLevel() != "" {
					break
				}
			}
			offers := 0
			for ; s.nextLevel() != ""; offers++ {
				h.say(s, s.nextLevel())
				h.await(s)
				h.say(s, "auto 99")
			}
			if result := s.Round().Ending().Result; offers != 5 || strings.Contains(result, "(bot)") {
				t.Errorf("on %s as %s, after %d offers, %s", size, players, offers, result)
			}
		}
	}
}

func TestAWinWithHintsBeatsNoLevel(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "hexapawn --size 2x3 --players bot,human --level 4")
	h.await(s)
	h.say(s, "auto 9")
	if s.nextLevel() == "" {
		t.Fatal("the game was not won")
	}
	h.wantScores("No scores yet.")
}

func TestALevelNeedsTheBotAndLeavesWithIt(t *testing.T) {
	h := newHost(t)
	s := h.open("ada", start, "hexapawn --level 2")
	h.say(s, "new --players bot,human")
	if got := s.Round().Setup().Settings["level"]; got != "2" {
		t.Errorf("a change of sides left the level %q", got)
	}
	h.say(s, "new easy")
	if setup := s.Round().Setup(); setup.Settings["level"] != "" {
		t.Errorf("a game against easy has the setup %+v", setup)
	}
	for _, line := range []string{"new --level 3", "new level 3"} {
		refusal := s.Handle(t.Context(), line).Refusal
		if refusal == nil || !strings.Contains(refusal.Error(), "give --players human,bot") {
			t.Errorf("%s: got %v", line, refusal)
		}
	}
}
