package screen

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/games"
	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/internal/ui/screen/draw"
	"parlor/render"
	"parlor/rules"
)

// A visitor is a player at the home screen.
type visitor struct {
	*player
	choice *commands.Choice // nil until the visit ends
}

func visit(t *testing.T, home *Home, a account.Account) *visitor {
	v := &visitor{player: &player{t: t, sim: tcell.NewSimulationScreen("")}}
	if err := v.sim.Init(); err != nil {
		t.Fatal(err)
	}
	v.sim.SetSize(80, 24)
	var asking sync.WaitGroup
	asking.Go(func() { v.choice = new(home.Ask(t.Context(), v.sim, commands.Args{Account: a, Seed: 1})) })
	t.Cleanup(func() {
		asking.Wait()
		v.sim.Fini()
	})
	synctest.Wait()
	return v
}

func (v *visitor) wantNewGame(name string) {
	v.t.Helper()
	if v.choice == nil {
		v.t.Fatalf("nothing was chosen on:\n%s", v.shown())
	}
	if deal, isNew := v.choice.Request.(opener.New); !isNew || deal.Kind.Name != name {
		v.t.Errorf("%+v was chosen, want %s", v.choice, name)
	}
}

func TestAGameIsChosenByArrowsDigitClickOrLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := account.Account{Games: games.All}
		third := games.All[2]
		for _, keys := range []string{"lllh\r", "\t\t ", "3", ":" + third.Name + "\r"} {
			v := visit(t, &Home{}, a)
			v.keys(keys)
			v.wantNewGame(third.Name)
		}
		home := &Home{}
		v := visit(t, home, a)
		v.clickWords(third.Title)
		v.wantNewGame(third.Name)

		home.Failure = errors.New("the disk is full")
		v = visit(t, home, a)
		v.see(">"+third.Title, "Error: the disk is full.")
		v.keys(":chess\r")
		v.see("Error: there is no game")
		v.keys("?")
		v.see("q comes back here")
		v.keys(" q")
		if v.choice == nil || v.choice.Exit != session.Back {
			t.Errorf("q chose %+v", v.choice)
		}
	})
}

func TestTheHomeScreenListsWhatIsWaiting(t *testing.T) {
	longtest.Only(t)
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		as := func(name string) account.Account {
			a := account.Account{Games: games.All, Terminal: true, Store: store.Open(dir, name, func(string) string { return "" })}
			t.Cleanup(func() { a.Store.Close() })
			return a
		}
		playLine := func(a account.Account, line, move string) {
			choice := rulestest.Must(commands.ChooseInMenu(commands.Args{Account: a, Seed: 1}, line))
			s, _, err := commands.Open(opener.Opener{Account: a}, choice.Request)
			if err != nil {
				t.Fatal(err)
			}
			s.Handle(t.Context(), move)
			s.Close()
		}
		ada := as("ada")
		playLine(as("bob"), "hexapawn shared --players bob,ada", "8 5")
		playLine(ada, "tetris", "start")
		playLine(ada, "daily sirtet", "resign")

		for label, want := range map[string]string{
			"unfinished": "Tetris after 1", "invited": "Hexapawn after 1", "played": "SIRTET after 0",
		} {
			v := visit(t, &Home{}, ada)
			v.see("Streak", "High scores")
			v.clickWords(label)
			s, _, err := commands.Open(opener.Opener{Account: ada}, v.choice.Request)
			if err != nil {
				t.Fatal(err)
			}
			if got := fmt.Sprint(s.Round().Kind().Title, " after ", s.Round().Game().At()); got != want {
				t.Errorf("%s opened %s, want %s", label, got, want)
			}
			s.Close()
		}
	})
}

// TestArrowsReachAllOfTheHomeScreen also checks that whatever is chosen is in view.
func TestArrowsReachAllOfTheHomeScreen(t *testing.T) {
	home := homeView(account.Account{Games: games.All})
	home.Lists = []draw.List{{Items: make([]draw.Item, 5)}, {Items: make([]draw.Item, 9)}, {Items: make([]draw.Item, 2)}}
	random := rules.NewRand(1)
	for range longtest.Size(10, 500) {
		window := rules.Size{Width: 30 + random.IntN(170), Height: 12 + random.IntN(50)}
		reached := []int{0}
		for i := 0; i < len(reached); i++ {
			home.Chosen = reached[i]
			layout := draw.ArrangeHome(&home, window)
			label := layout.Items[home.Chosen].Max
			if at, ok := layout.ItemAt(render.Point{X: label.X - 1, Y: label.Y - 1}); !ok || at != home.Chosen {
				t.Fatalf("item %d is out of view at %v", home.Chosen, window)
			}
			for _, key := range "hjkl" {
				arrow, _ := arrowOf(key)
				if next := layout.Beside(home.Chosen, arrow.step); !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
		if len(reached) != len(home.Items()) {
			t.Fatalf("at %v the arrows reach only %v", window, reached)
		}
	}
}

func TestTheHomeScreenSurvivesATinyWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := visit(t, &Home{}, account.Account{Games: games.All})
		for size := range 14 {
			v.resize(size, size/2)
			v.keys("jk?j :\r")
		}
		v.keys("1")
		v.wantNewGame(games.All[0].Name)
	})
}
