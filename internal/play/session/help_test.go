package session

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/games"
	"parlor/internal/text"
)

func windowOf(width, height int) Window {
	return Window{Size: func() (int, int) { return width, height }}
}

func TestHelpFitsTheWindowAndEndsWithAMove(t *testing.T) {
	h := newHost(t)
	for _, kind := range games.All {
		s := h.open("ada", Start, kind.Name)
		for _, size := range [][2]int{{120, 50}, {80, 24}, {80, 14}, {60, 18}, {50, 20}, {40, 24}} {
			width, height := size[0], size[1]
			s.round.SetWindow(windowOf(width, height))
			help := h.say(s, "help").Text
			lines := text.WrapAll(help, width-1)
			tooWide := slices.ContainsFunc(lines, func(line string) bool { return len(line) >= width })
			if len(lines) > height-2 || tooWide || !strings.HasPrefix(help[len(help)-1].Text, "For example") {
				t.Errorf("%s at %dx%d:\n%s", kind.Name, width, height, strings.Join(lines, "\n"))
			}
			isDescribed := strings.Contains(oneLine(help), "forward again")
			if width >= 80 && height >= 24 && !isDescribed {
				t.Errorf("%s at %dx%d has only the commands' names", kind.Name, width, height)
			}
		}
	}
}

func TestEveryCommandHasABriefHelp(t *testing.T) {
	h := newHost(t)
	for _, kind := range games.All {
		for _, command := range Commands(h.open("ada", Start, kind.Name).round.features) {
			if command.brief == "" || len(command.brief) > 24 {
				t.Errorf("%s in %s: %q", command.Name, kind.Name, command.brief)
			}
		}
	}
}

func listed(s *Session) (names []string) {
	for _, command := range s.round.commandsToList() {
		names = append(names, command.usage())
	}
	return names
}

func TestHelpListsOnlyWhatWorksHere(t *testing.T) {
	own, guest := newHost(t), newRestrictedHost(t)
	ended := own.open("ada", Start, "mines")
	own.say(ended, "resign")
	waiting, answered := guest.open("cy", Share, "hexapawn --size 4"), guest.open("di", Share, "hexapawn --size 4")
	guest.playFirstMove(waiting)
	guest.playFirstMove(answered)
	joined := guest.open("eve", Join, "di")
	guest.playFirstMove(joined)
	for name, test := range map[string]struct {
		session    *Session
		fullScreen bool
		has, lacks string
	}{
		"alone":          {own.open("ada", Start, "hexapawn"), false, "hint,save FILE,screen,brain [reset]", "line"},
		"in full screen": {own.open("ada", Start, "penguins"), true, "line", "screen,finish"},
		"ended":          {ended, false, "review [N],undo [N]", "moves,hint,auto [N],resign,odds,finish"},
		"guest":          {guest.open("bob", Start, "hexapawn"), false, "hint,brain", "save FILE,load FILE"},
		"waiting":        {waiting, false, "resign,cancel", "moves,claim"},
		"answered":       {joined, false, "resign", "cancel,claim"},
		"guest, shared": {
			guest.open("bob", Share, "hexapawn"), false,
			"resign,history", "hint,auto [N],undo [N],redo,review [N],retry N,save FILE,load FILE,brain [reset]",
		},
	} {
		window := windowOf(80, 24)
		window.FullScreen = test.fullScreen
		test.session.round.SetWindow(window)
		got := listed(test.session)
		for usage := range strings.SplitSeq(test.has+","+test.lacks, ",") {
			want := slices.Contains(strings.Split(test.has, ","), usage)
			if slices.Contains(got, usage) != want {
				t.Errorf("%s: %s should be listed: %t, but the list is %q", name, usage, want, got)
			}
		}
	}
}

func TestTabOffersNoCommandThatIsRefused(t *testing.T) {
	s := newRestrictedHost(t).open("bob", Share, "hexapawn")
	if got := s.round.Complete("hi"); !slices.Equal(got, []string{"history"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheMoveToTryIsAccepted(t *testing.T) {
	h := newHost(t)
	for _, kind := range games.All {
		s := h.open("ada", Start, kind.Name)
		if reply := h.say(s, s.round.Guide().Example); len(reply.Played) != 1 || s.round.game.Over() {
			t.Errorf("%s: got %+v", kind.Name, reply)
		}
	}
}
