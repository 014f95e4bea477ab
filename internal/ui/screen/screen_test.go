package screen

import (
	"cmp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/game/save"
	"parlor/internal/games"
	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/testkit/rulestest"
	"parlor/render"
	"parlor/rules"
)

// A player plays on a simulated screen. Tests run in a synctest bubble, where
// time passes only when everything waits.
type player struct {
	*app
	t    *testing.T
	sim  tcell.SimulationScreen
	left bool
}

func play(t *testing.T, name string, settings ...string) *player {
	kind := rulestest.Must(games.All.Find(name))
	setup := kind.NewSetup(1)
	for _, setting := range settings {
		if name, value, _ := strings.Cut(setting, "="); name == "board" || name == "deal" {
			setup.Files[name] = save.File{Name: name, Text: value}
		} else {
			setup.Settings[name] = value
		}
	}
	return open(t, opener.New{Kind: kind, Setup: setup})
}

func open(t *testing.T, request opener.Request) *player {
	config := account.Account{Games: games.All, Limits: account.GuestLimits(), Terminal: true}
	s, opening, err := commands.Open(opener.Opener{Account: config}, request)
	p := &player{t: t, sim: tcell.NewSimulationScreen("")}
	if err := cmp.Or(err, p.sim.Init()); err != nil {
		t.Fatal(err)
	}
	p.sim.SetSize(80, 23)
	p.app = &app{screen: p.sim, session: s}
	var running sync.WaitGroup
	running.Go(func() {
		p.run(t.Context(), opening)
		p.left = true
	})
	t.Cleanup(func() {
		running.Wait()
		p.sim.Fini()
	})
	synctest.Wait()
	return p
}

func (p *player) event(event tcell.Event) {
	p.sim.PostEvent(event)
	synctest.Wait()
}

// keys presses keys, with no time between them.
func (p *player) keys(keys string) {
	for _, r := range keys {
		p.event(tcell.NewEventKey(tcell.KeyRune, r, 0))
	}
}

// burst presses a few keys at once, without waiting for the answer to each.
func (p *player) burst(keys string) {
	for _, r := range keys {
		p.events <- tcell.NewEventKey(tcell.KeyRune, r, 0)
	}
	synctest.Wait()
}

func (p *player) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (p *player) mouseAt(cell string, buttons tcell.ButtonMask) {
	parsed, _ := rules.ParseCell(cell)
	p.point(p.layout.AreaOf(parsed).Min, buttons)
}

func (p *player) point(at render.Point, buttons tcell.ButtonMask) {
	p.event(tcell.NewEventMouse(at.X, at.Y, buttons, 0))
}

// find returns where some words begin on the screen.
func (p *player) find(words string) render.Point {
	p.t.Helper()
	for y, line := range strings.Split(p.shown(), "\n") {
		if before, _, found := strings.Cut(line, words); found {
			return render.Point{X: utf8.RuneCountInString(before), Y: y}
		}
	}
	p.t.Fatalf("want %q on:\n%s", words, p.shown())
	return render.Point{}
}

func (p *player) clickOn(cell string, button tcell.ButtonMask) {
	p.mouseAt(cell, button)
	p.mouseAt(cell, 0)
}

func (p *player) resize(width, height int) {
	p.sim.SetSize(width, height)
	p.event(tcell.NewEventResize(width, height))
}

// shown returns the text on the screen.
func (p *player) shown() string {
	cells, width, _ := p.sim.GetContents()

	// The cells are the screen's own, and it draws on them under its lock.
	lock := p.sim.(sync.Locker)
	lock.Lock()
	defer lock.Unlock()

	var text strings.Builder
	for i, cell := range cells {
		text.WriteString(string(cell.Runes))
		if i%width == width-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// see checks what is on the screen. A leading ! is for what must not be.
func (p *player) see(words ...string) {
	p.t.Helper()
	shown := p.shown()
	for _, want := range words {
		if unwanted, not := strings.CutPrefix(want, "!"); strings.Contains(shown, unwanted) == not {
			p.t.Errorf("want %q on:\n%s", want, shown)
		}
	}
}

func (p *player) history() string {
	var moves []string
	for n := 1; n <= p.round().Game().At(); n++ {
		moves = append(moves, p.round().Game().Move(n))
	}
	return strings.Join(moves, ", ")
}

func (p *player) wantHistory(want string) {
	p.t.Helper()
	if got := p.history(); got != want {
		p.t.Errorf("the moves are %q, want %q", got, want)
	}
}

func TestEveryGameFitsAndHasTheCommonKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, game := range games.All.Names() {
			p := play(t, game)
			p.wantWholeBoard()
			p.see("? help  q quit")
			if _, ticking := p.nextAlarm(); ticking {
				t.Errorf("%s wakes up while nothing changes", game)
			}
			p.keys("?")
			p.see("--seed 1", "undo, redo", "leave; an unfinished")
			p.keys(" :save x\r")
			p.see("Error: save names a file")
			p.keys("u")
			p.see("Error: there is no move")
			if p.keys("q"); !p.left {
				t.Errorf("q does not leave %s", game)
			}
		}
	})
}

func TestGravityIsSteadyWhateverIsPressed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.see("Enter to start")
		p.keys("\r")
		for range 24 {
			p.keys("ad")
			p.wait(100 * time.Millisecond)
		}
		for range 8 {
			p.wait(100 * time.Millisecond)
			p.keys("p")
			p.see("PAUSED")
			p.wait(time.Minute)
			p.keys("p")
		}
		if ticks := strings.Count(p.history(), "tick"); ticks != 4 {
			t.Errorf("%d ticks in 3.2 s of play", ticks)
		}
	})
}

func TestTetrisButtons(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris", "sequence=I", "board="+strings.Repeat(".+++++++++\n", 4))
		p.keys("\rw hhhhh")
		p.see("|::[][]")
		for range 5 { // Down is held, and must drop only one piece
			p.keys("s")
			p.wait(30 * time.Millisecond)
		}
		p.see("Score         1500", "Level            3", "1.8/s")
		p.wait(2 * time.Second)
		p.keys("u")
		p.see("PAUSED", "Score            0")
		p.wantHistory("start, up, action, left, left, left, left, left")
		p.keys("rey")
		p.keys("s")
		p.see("!Error", "GAME OVER", "Result: game over; score", "Score: 1500", "Pieces: 1")
	})
}

func TestTetrisPausesItselfOnAStalledLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.keys("\rs")
		p.wait(time.Hour)
		p.see("PAUSED", "no key")
		if game := p.console(); game.Spent() != 1+idlePieces {
			t.Errorf("%d pieces landed", game.Spent())
		}
	})
}

func TestASmallWindowPausesTheGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.keys("\r")
		p.resize(60, 12)
		p.wait(time.Minute)
		p.see("too small", "41x23")
		p.resize(80, 23)
		p.wait(time.Minute)
		p.see("PAUSED")
		p.wantHistory("start")
	})
}

func TestFrogger(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "frogger")
		p.keys("\r")
		p.event(tcell.NewEventKey(tcell.KeyUp, 0, 0))
		p.wait(6 * time.Second)
		p.see("carried off", "Frogs            2")
		p.wait(time.Hour)
		p.see("no key")
		p.keys(":auto 200\r")
		p.see("Result: won")
	})
}

func TestSirtetHovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "sirtet", "size=3", "deal=++\n\n+++\n\n+++\n+++\n+++")
		p.keys("ll")
		p.see("<Piece 0>", "does not fit")
		p.keys("hh]")
		p.see("<Piece 1>", "clears 1 row")
		p.keys("0 [")
		p.see("<Piece 2>", "XX")
		p.keys("0")
		p.see("Error: piece 0 is already placed")
		p.keys("1j ")
		p.see("Result: no piece fits", "Rows cleared: 1")
	})
}

func TestMinesweeperByMouse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "mines", "board=*...\n....\n....\n..*.")
		p.clickOn("d1", tcell.ButtonPrimary)
		p.wait(61 * time.Second)
		p.see("Time          1:01")
		p.clickOn("a1", tcell.ButtonSecondary)
		p.clickOn("b1", tcell.ButtonPrimary)
		p.keys("jjjxx")
		p.wantHistory("u d1, m a1, chord b1, s b4, c b4")
	})
}

func TestALargeBoardScrollsUnderItsCoordinates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "mines", "size=100")
		p.keys(strings.Repeat("jl", 50))
		p.see("100| #", "[#]", "t-u-v", "Mines left", "!  1|")
		p.clickOn("cu99", tcell.ButtonSecondary)
		p.wantHistory("m cu99")
	})
}

func TestABurstOfKeysKeepsTheCursorOnANewBoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "mines", "mode=expert")
		p.burst(":new --size 4\rjjjjjjjjm")
		p.wantHistory("m c4")
	})
}

func TestHexapawnChoosesAPawnAndThenAMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "hexapawn", "players=ada,bot")
		p.see("{W}   (W)   (W)")
		p.keys("\t ")
		p.see("|        ( )       |", "|   W    <W>    W  |")
		p.keys("kk\r")
		p.see("Error: 2 is not one step")
		p.keys("j\r")
		p.wait(watchingPace)
		p.see("Black (bot) plays")
	})
}

func TestPenguinsByMouseAndTheMoveList(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "penguins", "players=ada,bob", "penguins=1", "board=2 3\n10 20 30\n10 20 30")
		p.see("(1)", "|> A  ada")
		p.clickOn("a1", tcell.ButtonPrimary)
		p.clickOn("a2", tcell.ButtonPrimary)
		p.clickOn("a1", tcell.ButtonPrimary)
		p.see("<A>   (2)   (3)")
		p.clickOn("c1", tcell.ButtonPrimary)
		p.mouseAt("a2", tcell.ButtonPrimary)
		p.mouseAt("b2", tcell.ButtonPrimary)
		p.mouseAt("b2", 0)
		p.wantHistory("a1, a2, a1 c1, a2 b2")

		p.point(p.find("1. a1"), tcell.ButtonPrimary)
		p.see("After move 1 of 4", "A*    2     3", "> 1. a1")
		p.keys("\x1b:c1 c2\r:b2 b1\r")
		p.see("Rank  Fish", "Result: A (ada) wins with 7 fish")
	})
}

func TestTwoBotsCanBeWatchedAndHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "penguins", "players=random,easy", "size=5")
		p.wait(2 * watchingPace)
		p.keys("p:a1\r")
		p.wait(time.Minute)
		if moves := p.round().Game().At(); moves != 2 {
			t.Errorf("%d moves were made", moves)
		}
		p.keys("p")
		p.wait(time.Minute)
		p.see("Result: ")
	})
}

func TestNotesLeaveRoomForTheSummary(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "penguins", "players=ada,random,random", "size=3x12", "penguins=1")
		p.keys(":auto 99\r")
		p.wait(time.Minute)
		p.see("Rank  Fish", "  A (ada)", "  B (random)", "  C (random)")
	})
}

func TestKeysAreAnsweredWhileABotThinks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "hexapawn", "players=ada,bot")
		p.keys(":8 5\ru")
		p.wait(time.Minute)
		p.wantHistory("")
	})
}

func TestEscStopsABotUntilItIsLetGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "hexapawn", "players=ada,bot")
		p.keys(":8 5\r\x1b")
		p.wait(time.Minute)
		p.wantHistory("8 5")
		p.see("press p")
		p.keys("p")
		p.see("Black (bot) plays")
	})
}

func TestEscStopsALongCommand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.burst(":auto 100000\r\x1b")
		if p.see("Stopped after"); p.left || p.round().Game().At() == 100000 {
			t.Errorf("it left, or played %d moves", p.round().Game().At())
		}
	})
}

func TestRunPausesARealTimeGameOnLeaving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.keys("\rq")
		p.wantHistory("start, pause")
	})
}

func FuzzKeys(f *testing.F) {
	for game := range uint8(len(games.All)) {
		f.Add(game, uint8(45), uint8(23), "\r\t jl ]m9x,.u?j :undo\rn")
	}
	f.Fuzz(func(t *testing.T, game, width, height uint8, keys string) {
		synctest.Test(t, func(t *testing.T) {
			name := games.All.Names()[int(game)%len(games.All)]
			p := play(t, name, map[string][]string{"penguins": {"size=4", "players=ada,random"}}[name]...)
			p.resize(int(width), int(height%50))
			for _, key := range keys[:min(len(keys), 40)] {
				p.keys(string(key))
				p.wait(watchingPace)
			}
			if !p.round().CurrentPicture().Board.Size.Contains(p.cursor) {
				t.Errorf("the cursor is off the board, at %v", p.cursor)
			}
		})
	})
}

func TestHelpTellsOfComputerPlayersOnlyWhereThereAreAny(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for game, want := range map[string]string{"sirtet": "!computer players", "hexapawn": "computer players"} {
			p := play(t, game)
			p.keys("?")
			p.see(want)
		}
	})
}
