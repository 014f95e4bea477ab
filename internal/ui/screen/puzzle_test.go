package screen

import (
	"strings"
	"testing"
	"testing/synctest"

	"parlor/internal/games"
	"parlor/internal/play/opener"
	"parlor/internal/testkit/rulestest"
)

func playPuzzle(t *testing.T, name string) *player {
	kind := rulestest.Must(games.All.Find(name))
	return open(t, opener.Puzzle{Kind: kind, Seed: 1, SeedChosen: true})
}

func TestNoMessageHidesAPuzzlesTask(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, name := range games.All.WithPuzzles().Names() {
			p := playPuzzle(t, name)
			p.resize(50, 23)
			task := p.round().Scene(0, nil).Status
			p.keys("i")
			p.see("Hint:", strings.Join(strings.Fields(task)[:4], " "))
		}
	})
}

func TestASolvedPuzzleShowsNoHighScoreAndNoFreshHand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := playPuzzle(t, "sirtet")
		p.keys(":auto 2\r")
		p.see("the whole hand is placed", "n next puzzle", "!Best")
		for _, piece := range p.round().Scene(2, nil).Tray.Pieces {
			if len(piece.Blocks) > 0 {
				t.Errorf("%s is still in the hand", piece.Label)
			}
		}
		atPrompt := p.round().CurrentPicture().String()
		if strings.Contains(atPrompt, "High score") || strings.Count(atPrompt, "(placed)") != 2 {
			t.Errorf("the prompt shows:\n%s", atPrompt)
		}
	})
}
