package repl

import (
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn"
	"parlor/internal/games/mines"
	"parlor/internal/games/tetris"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
)

func TestCompleteOffersTheNextWord(t *testing.T) {
	for _, test := range []struct {
		kind   *game.Kind
		prefix string
		want   []string
	}{
		{&hexapawn.Kind, "8", []string{"8 5"}},
		{&hexapawn.Kind, "HI", []string{"hint", "history"}},
		{&mines.Kind, "m", []string{"m", "menu", "mine", "moves"}},
		{&mines.Kind, "u c3", []string{"u c3"}},
		{&mines.Kind, "new --size 9 --mo", []string{"new --size 9 --mode"}},
		{&tetris.Kind, "left 3 dr", []string{"left 3 drop"}},
	} {
		s, _, err := commands.Open(opener.Opener{}, opener.New{Kind: test.kind, Setup: test.kind.NewSetup(1)})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Complete(test.prefix); !slices.Equal(got, test.want) {
			t.Errorf("%q: got %q", test.prefix, got)
		}
	}
}
