package play

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/games"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/text"
)

func windowOf(width, height int) session.Window {
	return session.Window{Size: func() (int, int) { return width, height }}
}

func TestHelpFitsTheWindowAndEndsWithAMove(t *testing.T) {
	h := newHost(t)
	for _, kind := range games.All {
		s := h.open("ada", start, kind.Name)
		for _, size := range [][2]int{{120, 50}, {80, 24}, {80, 14}, {60, 18}, {50, 20}, {40, 24}} {
			width, height := size[0], size[1]
			s.Window = windowOf(width, height)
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
		own := session.GameCommands(h.open("ada", start, kind.Name).Round().Features(), session.Limits{})
		for _, command := range append(commands.InGame(opener.Opener{}), own...) {
			if brief := cmp.Or(command.Brief, command.Help); brief == "" || len(brief) > 24 {
				t.Errorf("%s in %s: %q", command.Name, kind.Name, brief)
			}
		}
	}
}

func listed(s *sitting) (names []string) {
	for _, command := range s.Offered() {
		names = append(names, command.Usage())
	}
	return names
}

func TestHelpListsOnlyWhatWorksHere(t *testing.T) {
	own, guest := newHost(t), newRestrictedHost(t)
	ended := own.open("ada", start, "mines")
	own.say(ended, "resign")
	waiting, answered := guest.open("cy", share, "hexapawn --size 4"), guest.open("di", share, "hexapawn --size 4")
	guest.playFirstMove(waiting)
	guest.playFirstMove(answered)
	joined := guest.open("eve", join, "di")
	guest.playFirstMove(joined)
	for name, test := range map[string]struct {
		session    *sitting
		fullScreen bool
		has, lacks string
	}{
		"alone":          {own.open("ada", start, "hexapawn"), false, "hint,save FILE,screen,brain [reset]", "line"},
		"in full screen": {own.open("ada", start, "penguins"), true, "line", "screen,finish"},
		"ended":          {ended, false, "review [N],undo [N]", "moves,hint,auto [N],resign,odds,finish"},
		"guest":          {guest.open("bob", start, "hexapawn"), false, "hint,brain", "save FILE,load FILE"},
		"waiting":        {waiting, false, "resign,cancel", "moves,claim"},
		"answered":       {joined, false, "resign", "cancel,claim"},
		"guest, shared": {
			guest.open("bob", share, "hexapawn"), false,
			"resign,history", "hint,auto [N],undo [N],redo,review [N],retry N,save FILE,load FILE,brain [reset]",
		},
	} {
		window := windowOf(80, 24)
		window.FullScreen = test.fullScreen
		test.session.Window = window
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
	s := newRestrictedHost(t).open("bob", share, "hexapawn")
	if got := s.Complete("hi"); !slices.Equal(got, []string{"history"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheMoveToTryIsAccepted(t *testing.T) {
	h := newHost(t)
	for _, kind := range games.All {
		s := h.open("ada", start, kind.Name)
		if reply := h.say(s, s.Round().Guide().Example); len(reply.Played) != 1 || s.Round().Game().Over() {
			t.Errorf("%s: got %+v", kind.Name, reply)
		}
	}
}
