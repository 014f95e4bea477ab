package repl

import (
	"strings"
	"testing"

	"parlor/internal/games"
	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
)

// atTerminal gives one line to a menu at a terminal of 80 columns. It returns all that is
// printed, and the heading of the game that begins, if one does.
func atTerminal(t *testing.T, dir, line string) (printed, heading string) {
	config := account.Account{Games: games.All, Store: store.Open(dir, "ada", nil), Terminal: true}
	menu := Menu{Account: config, Seed: 1, Begin: func(choice commands.Choice) error {
		s, reply, err := commands.Open(opener.Opener{Account: config}, choice.Request)
		if err == nil {
			heading = strings.TrimSuffix(reply.Heading, " --seed 1")
			s.Close()
		}
		return err
	}}
	var screen strings.Builder
	out := prompt.NewOutput(&screen)
	out.Fit = func(output render.Printable) render.Printable { return Fit(output, 80) }
	menu.Open(out)
	menu.Answer(prompt.ParseLine(line), out)
	if err := out.Flush(); err != nil {
		t.Fatal(err)
	}
	return screen.String(), heading
}

func TestAGameStartsAtOnceWithTheLastSettings(t *testing.T) {
	dir := t.TempDir()
	for _, step := range []struct{ line, want string }{
		{"tetris", "Tetris: --randomizer bag"},
		{"mines no-guess", "Minesweeper: --size 9x9 --mines 10 --no-guess"},
		{"3", "Minesweeper: --size 9x9 --mines 10 --no-guess"},
		{"mines screen", "Minesweeper: --size 9x9 --mines 10 --no-guess"},
		{"mines expert", "Minesweeper: --size 30x16 --mines 99"},
		{"penguins easy", "Penguins: --size 10x10 --players human,easy --penguins 2 --map island"},
		{"penguins", "Penguins: --size 10x10 --players human,easy --penguins 2 --map island"},
		{"penguins easy random", "Penguins: --size 10x10 --players human,easy --penguins 2 --map random"},
		{"hexapawn random", "Hexapawn: --size 3x3 --players human,random"},
		{"frogger level 4", "Frogger: --level 4"},
		{"frogger", "Frogger: --level 4"},
	} {
		if printed, heading := atTerminal(t, dir, step.line); heading != step.want {
			t.Errorf("%s began %q, after\n%s", step.line, heading, printed)
		}
	}
}

func TestTheMenuTellsOfSettings(t *testing.T) {
	for line, want := range map[string]string{
		"mines ?":      "--no-guess",
		"mines export": `"export" is not a setting of Minesweeper; mines ? lists them.`,
		"mines resume": "ada has no unfinished game of mines",
	} {
		if printed, heading := atTerminal(t, t.TempDir(), line); heading != "" || !strings.Contains(printed, want) {
			t.Errorf("%s began %q, after\n%s", line, heading, printed)
		}
	}
}

func TestTheMenuFitsTheWindow(t *testing.T) {
	config := account.Account{Games: games.All, Store: store.Open(t.TempDir(), "ada", nil), Terminal: true}
	reminders := text.Lines("one", "two", "three")
	for _, test := range []struct {
		width, height int
		want          string
	}{{80, 24, "your earlier games"}, {80, 14, "drifting logs"}, {50, 16, "Frogger"}, {40, 18, "rules GAME"}} {
		size := func() (int, int) { return test.width, test.height }
		menu := Menu{Account: config, Window: session.Window{Size: size}}
		page := menu.fullestPage(reminders)
		lines := strings.Join(text.WrapAll(page, test.width-1), "\n")
		if !menu.Window.Fits(append(page, reminders...)) || !strings.Contains(lines, test.want) {
			t.Errorf("at %dx%d:\n%s", test.width, test.height, lines)
		}
	}
}
