package games

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/frogger"
	"parlor/internal/games/hexapawn"
	"parlor/internal/games/mines"
	"parlor/internal/games/nim"
	"parlor/internal/games/tetris"

	"pgregory.net/rapid"

	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
	"parlor/render"
	"parlor/rules"
)

// withNim is the table of games, and the example that must pass the same tests.
var withNim = append(slices.Clip(All), &nim.Kind)

// memory is session.Files without a disk.
type memory map[string]string

func (m memory) Save(name, content string) error {
	m[name] = content
	return nil
}

func (m memory) Read(name string) (string, error) {
	if content, ok := m[name]; ok {
		return content, nil
	}
	return "", fs.ErrNotExist
}

// A table is a session whose computer players move by themselves.
type table struct {
	*session.Session
	files memory
	tb    testing.TB
}

// quick has the settings that keep each game small and its computer players fast.
var quick = map[string]map[string]string{
	"sirtet":   {"size": "5"},
	"hexapawn": {"size": "4", "players": "human,random"},
	"mines":    {"size": "6"},
	"penguins": {"size": "5", "players": "random,ada,bob"},
}

func sit(tb testing.TB, kind *game.Kind, seed rules.Seed, data *store.Store) table {
	setup, files := kind.NewSetup(seed), memory{}
	maps.Copy(setup.Settings, quick[kind.Name])
	a := account.Account{Games: withNim, Files: files, Store: data}
	s, _, err := commands.Open(opener.Opener{Account: a}, opener.New{Kind: kind, Setup: setup})
	if err != nil {
		tb.Fatal(err)
	}
	t := table{s, files, tb}
	t.say("board")
	return t
}

func (t table) Game() game.Game { return t.Round().Game() }

func (t table) say(line string) session.Reply {
	reply := t.Handle(t.tb.Context(), line)
	t.Continue(t.tb.Context(), &reply, func(game.Seat) {})
	return reply
}

// state is all that a player can see of the game.
func (t table) state() string {
	history := t.say("history")
	return fmt.Sprint(t.Round().Mode.Heading(), t.Round().Prompt(), t.Game().Draw(t.Game().At(), render.Overlay{}), string(rulestest.Must(t.Game().JSON(nil))), history.Text)
}

// wander plays some legal moves, and perhaps resigns.
func (t table) wander(r *rapid.T) {
	for range rapid.IntRange(1, 12).Draw(r, "moves") {
		if moves := append(t.Game().Moves(), "resign"); !t.Game().Over() {
			if reply := t.say(rapid.SampledFrom(moves).Draw(r, "move")); reply.Refusal != nil {
				r.Fatal(reply.Refusal)
			}
		}
	}
}

func forEachGame(t *testing.T, test func(*testing.T, *game.Kind)) {
	for _, kind := range withNim {
		if lack(kind) == "" { // or TestEveryGameIsComplete fails, with a clearer message
			t.Run(kind.Name, func(t *testing.T) { test(t, kind) })
		}
	}
}

func forAnyPosition(t *testing.T, property func(*rapid.T, table)) {
	forEachGame(t, func(t *testing.T, kind *game.Kind) {
		rulestest.Check(t, func(r *rapid.T) {
			table := sit(t, kind, rulestest.Seed(r), nil)
			table.wander(r)
			property(r, table)
		})
	})
}

func TestUndoThenRedoChangesNothing(t *testing.T) {
	forAnyPosition(t, func(r *rapid.T, table table) {
		before, undone := table.state(), 0
		for range rapid.IntRange(1, 4).Draw(r, "undos") {
			if table.say("undo").Refusal == nil {
				undone++
			}
		}
		for range undone {
			table.say("redo")
		}
		if after := table.state(); after != before || table.say("redo").Refusal.Code != session.NothingToRedo {
			r.Fatalf("before:\n%s\nafter:\n%s", before, after)
		}
	})
}

func TestAnUndoneGameDealsTheSameAgain(t *testing.T) {
	forAnyPosition(t, func(r *rapid.T, table table) {
		before := table.state()
		if table.say("undo").Refusal == nil {
			table.say(table.Game().Move(table.Game().At() + 1))
		}
		if after := table.state(); after != before {
			r.Fatalf("before:\n%s\nafter:\n%s", before, after)
		}
	})
}

func TestSaveThenLoadChangesNothing(t *testing.T) {
	forAnyPosition(t, func(r *rapid.T, table table) {
		last := table.state()
		table.say("undo")
		before := table.state()
		for _, line := range []string{"save a", "new", "load a", "save b"} {
			if reply := table.say(line); reply.Refusal != nil {
				r.Fatalf("%s: %v", line, reply.Refusal)
			}
		}
		after := table.state()
		if table.say("redo"); after != before || table.state() != last || table.files["a"] != table.files["b"] {
			r.Fatalf("before:\n%s\nafter:\n%s", before, after)
		}
	})
}

func TestARefusedLineOrALookChangesNothing(t *testing.T) {
	lines := []string{"0 0 0", "1 9 9", "1 2", "a1 a1", "u a1 z9", "start pause left", "load x", "new --size 0", "view 0", "view 99", "moves", "help"}
	forAnyPosition(t, func(r *rapid.T, table table) {
		before := table.state()
		if reply := table.say(rapid.SampledFrom(lines).Draw(r, "line")); !reply.Redraw && table.state() != before || reply.Redraw && reply.Refusal != nil {
			r.Fatalf("%+v changed the game", reply)
		}
	})
}

func TestALongGameIsUndoneAcrossCheckpoints(t *testing.T) {
	table := sit(t, &frogger.Kind, 1, nil)
	table.say("start")
	var states []string
	for range 300 {
		states = append(states, table.Round().CurrentPicture().String())
		table.say("tick")
	}
	for i := len(states) - 1; i >= 0; i-- {
		if table.say("undo"); table.Round().CurrentPicture().String() != states[i] {
			t.Fatalf("the position after move %d is another one", i+1)
		}
	}
}

func TestHintsCanBeTypedAndAutoPlaysThem(t *testing.T) {
	forEachGame(t, func(t *testing.T, kind *game.Kind) {
		typed, auto := sit(t, kind, 1, nil), sit(t, kind, 1, nil)
		for range 3 {
			if hint := typed.say("hint").Hint; hint != nil && (hint.Reason == "" || typed.say(hint.Move).Refusal != nil) {
				t.Fatalf("the hint %+v is no good", hint)
			}
		}
		if auto.say("auto 3"); auto.state() != typed.state() {
			t.Errorf("auto:\n%s\nhints:\n%s", auto.state(), typed.state())
		}
	})
}

func TestEveryDefaultFitsTheTerminal(t *testing.T) {
	forEachGame(t, func(t *testing.T, kind *game.Kind) {
		for seed := range rules.Seed(20) {
			game := rulestest.Must(kind.Begin(kind.NewSetup(seed)))
			drawing := game.Draw(0, render.Overlay{})
			const headingNoteAndPrompt = 3
			if strings.Count(drawing.String(), "\n")+headingNoteAndPrompt > 24 || drawing.Size().Width > 79 {
				t.Errorf("too large:\n%s", drawing)
			}
		}
	})
}

func TestASaveHoldsTheMinesWhateverTheSeedWouldDeal(t *testing.T) {
	table := sit(t, &mines.Kind, 1, nil)
	table.say("u a1")
	table.say("cheat")
	before := table.Round().CurrentPicture().String()
	table.say("save a")
	table.files["a"] = strings.Replace(table.files["a"], "seed 1", "seed 2", 1)
	table.say("load a")
	if table.say("cheat"); table.Round().CurrentPicture().String() != before {
		t.Errorf("before:\n%s\nafter:\n%s", before, table.Round().CurrentPicture())
	}
}

func TestAnEditedSaveCannotMakeAnImpossiblePosition(t *testing.T) {
	const head = "parlor save 1\ngame mines\nseed 1\nset size 4x4\nset mines 1\n"
	for content, want := range map[string]string{
		head + "move u a1":                         "line 6: the first uncovering",
		head + "move u a1 mines b2":                "line 6: a mine at b2 is too near",
		head + "move u a1 mines d4\nmove u a1":     "line 7: a1 is already uncovered",
		head + "move resign\nmove m a1":            "line 7: the game is over",
		head + "at 1":                              "line 6: there is no move 1",
		head + "set size 999":                      "out of range",
		head + "set colour red":                    "no setting",
		"parlor save 99\n":                         "format 99",
		"parlor save 1\ngame tetris\nseed 1\n":     "not of mines",
		"BBB\n...\nWWW":                            "line 1: this is not a saved game",
		head + "move m a1\nset mines 2\nmove m a2": "line 7: set must come before",
	} {
		table := sit(t, &mines.Kind, 1, nil)
		table.files["a"] = content
		if refusal := table.say("load a").Refusal; refusal == nil || refusal.Code != session.BadFile || !strings.Contains(refusal.Message, want) {
			t.Errorf("%q: got %v, want %q", content, refusal, want)
		}
	}
}

func TestAGameThatFollowsIsTheGameThatItsSeedDeals(t *testing.T) {
	forEachGame(t, func(t *testing.T, kind *game.Kind) {
		following := sit(t, kind, 1, nil)
		following.say("auto 3")
		following.say("new --seed 2")
		fresh := sit(t, kind, 2, nil)
		for _, each := range []table{following, fresh} {
			each.say("auto 3")
			each.say("save f")
		}
		if following.state() != fresh.state() || following.files["f"] != fresh.files["f"] {
			t.Errorf("got\n%s%s\nwant\n%s%s", following.state(), following.files["f"], fresh.state(), fresh.files["f"])
		}
	})
}

func TestNewKeepsTheSettingsThatItDoesNotReplace(t *testing.T) {
	table := sit(t, &mines.Kind, 1, nil)
	for _, step := range [][2]string{
		{"new --mode EXPERT --auto-mark", "--size 30x16 --mines 99 --auto-mark"},
		{"new --mines 5", "--size 30x16 --mines 5 --auto-mark"},
		{"NEW --size 8 --auto-mark=false --seed 010", "--size 8x8 --mines 8 --seed 10"},
	} {
		if heading := table.say(step[0]).Heading; !strings.Contains(heading, step[1]) {
			t.Errorf("%s: %q", step[0], heading)
		}
	}
}

func FuzzLines(f *testing.F) {
	for game := range uint8(len(All)) {
		f.Add(game, "start drop\nc3\nu\n0 0 0\n13 9\nundo\nview 0\nsave a\nnew --seed 3\nload a\nbrain\nodds")
	}
	f.Fuzz(func(t *testing.T, game uint8, script string) {
		table := sit(t, All[int(game)%len(All)], 1, nil)
		for line := range strings.SplitSeq(script, "\n") {
			if lower := strings.ToLower(line); strings.Contains(lower, "auto") || strings.Contains(lower, "bot") {
				continue // long by design
			}
			before := table.state()
			if reply := table.say(render.Escape(line)); reply.Refusal != nil && table.state() != before {
				t.Errorf("%q was refused, but changed the game", line)
			}
		}
	})
}

// Storing a move must cost the same however long the game is.
func BenchmarkStoredMove(b *testing.B) {
	for _, moves := range []int{10, 100_000} {
		b.Run(fmt.Sprint("after-", moves), func(b *testing.B) {
			table := sit(b, &tetris.Kind, 1, store.Open(b.TempDir(), "ada", nil))
			table.say("start")
			for range moves {
				table.say("left")
			}
			for b.Loop() {
				table.say("left")
			}
		})
	}
}

// Each game on its default board, from the first move to the end or the 200th.
func BenchmarkHint(b *testing.B) {
	for _, kind := range All {
		b.Run(kind.Name, func(b *testing.B) {
			var longest time.Duration
			for seed := rules.Seed(0); b.Loop(); seed++ {
				game := rulestest.Must(kind.Begin(kind.NewSetup(seed)))
				for !game.Over() && game.At() < 200 {
					start := time.Now()
					hint, _ := game.Hint(b.Context())
					longest = max(longest, time.Since(start))
					game.Play(hint.Move)
				}
			}
			b.ReportMetric(longest.Seconds()*1000, "ms-longest-hint")
		})
	}
}

func TestAnOldPositionIsDrawnAsItWasAndChangesNothing(t *testing.T) {
	forEachGame(t, func(t *testing.T, kind *game.Kind) {
		g := rulestest.Must(kind.Begin(kind.NewSetup(1)))
		var drawings []string
		for ; g.At() < 4 && !g.Over(); g.Play(g.Moves()[0]) {
			drawings = append(drawings, g.Draw(g.At(), render.Overlay{}).String())
		}
		g.Resign()
		at := g.At()
		for n, want := range drawings {
			if got := g.Draw(n, render.Overlay{}).String(); got != want || g.At() != at {
				t.Errorf("after move %d:\n%s\nwant:\n%s", n, got, want)
			}
		}
	})
}

func TestTheLearnerLearnsFromAGameOnce(t *testing.T) {
	data := store.Open(t.TempDir(), "ada", nil)
	table := sit(t, &hexapawn.Kind, 1, data)
	for _, line := range []string{"new --size 3 --players ada,learner", "resign", "undo", "resign", "undo", "8 5"} {
		table.say(line)
	}
	table.Close()
	table.Session, _, _ = commands.Open(opener.Opener{Account: account.Account{Games: All, Store: data}}, opener.Resume{})
	table.say("resign")
	if got := table.say("brain").Text[0].Text; !strings.Contains(got, "won 1 and lost 0") {
		t.Error(got)
	}
	table.say("new")
	table.say("resign")
	if got := table.say("brain").Text[0].Text; !strings.Contains(got, "won 2 and lost 0") {
		t.Error(got)
	}
}
