package account

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/play/store"
	"parlor/rules"
)

func TestDuels(t *testing.T) {
	bot := func(name string) game.Seat {
		return game.Seat{Name: name, Player: game.NewPlayer[int, rules.Cell](nil)}
	}
	seats := []game.Seat{bot("easy"), {Name: "ada"}, bot("bot"), bot("bot"), bot("random")}
	want := []store.Duel{
		{Name: "ada", Opponent: store.BotAt(game.TopLevel), Date: store.Today(), Lost: 1},
		{Name: "ada", Opponent: store.Opponent{Name: "easy"}, Date: store.Today(), Drawn: 1},
		{Name: "ada", Opponent: store.Opponent{Name: "random"}, Date: store.Today(), Won: 1},
	}
	if diff := cmp.Diff(want, ownDuels("ada", seats, []int{5, 5, 9, 1, -1})); diff != "" {
		t.Error(diff)
	}
	twoPeople := []game.Seat{{Name: "ada"}, {Name: "bob"}, bot("bot")}
	if got := ownDuels("ada", twoPeople, []int{1, 2, 3}); got != nil {
		t.Errorf("two people at one keyboard gave %v", got)
	}
}
