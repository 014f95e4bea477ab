package games

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// playAtRandom returns a game after some random moves, none of which gives it up.
func playAtRandom(t *testing.T, kind *game.Kind) game.Game {
	s := sit(t, kind, 1, nil)
	random := rules.NewRand(1)
	for range 60 {
		moves := s.Handle(t.Context(), "moves").Moves
		moves = slices.DeleteFunc(moves, func(move string) bool { return move == rules.Terminate.String() })
		if len(moves) > 0 {
			s.Handle(t.Context(), rules.Pick(&random, moves))
		}
	}
	if s.Round().Game().At() == 0 {
		t.Fatalf("no move of %s was made", kind.Name)
	}
	return s.Round().Game()
}

// TestASceneShowsWhatThePromptDoes plays each game, and compares the two drawings of every cell.
// So a scene tells the states apart without colour, and shows no secret.
func TestASceneShowsWhatThePromptDoes(t *testing.T) {
	for _, kind := range withNim {
		g := playAtRandom(t, kind)
		if g.Features().Screen == nil {
			continue
		}
		for n := range g.At() + 1 {
			if difference := differ(g.Features().Screen.Scene(n, render.Overlay{}), g.Draw(n, render.Overlay{})); difference != "" {
				t.Errorf("%s, after move %d: %s", kind.Name, n, difference)
			}
		}
	}
}

// differ names a cell whose sign is not the prompt's, if there is one.
func differ(s scene.Scene, canvas *render.Canvas) string {
	lines := strings.Split(canvas.String(), "\n")
	for cell := range s.Size.Cells() {
		sign := s.Tile(cell).Sign
		at := canvas.Board.Point(cell)
		want := lines[at.Y][at.X+2-len(sign) : at.X+2]
		if sign != want {
			return fmt.Sprintf("%v has %q, and %q at the prompt", cell, sign, want)
		}
	}
	return ""
}

func TestEverySpriteIsARectangle(t *testing.T) {
	for _, kind := range withNim {
		g := playAtRandom(t, kind)
		if g.Features().Screen == nil {
			continue
		}
		shown := g.Features().Screen.Scene(g.At(), render.Overlay{})
		for cell := range shown.Size.Cells() {
			for _, sprite := range shown.Tile(cell).Sprites {
				rows := strings.Fields(string(sprite))
				size := rules.Size{Width: len(rows[0]), Height: len(rows)}
				if len(strings.Join(rows, "")) != size.Area() {
					t.Errorf("%s has a ragged sprite:%s", kind.Name, sprite)
				}
			}
		}
	}
}
