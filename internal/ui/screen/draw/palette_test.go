package draw

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/lucasb-eyer/go-colorful"

	"parlor/internal/game"
	"parlor/internal/game/scene"
	"parlor/internal/games"
	"parlor/internal/signs"
	"parlor/internal/testkit/rulestest"
	"parlor/render"
	"parlor/rules"
)

// visions turn linear RGB into what is seen. The last two are from Machado, Oliveira and Fernandes (2009).
var visions = map[string][3][3]float64{
	"usual vision": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
}

// plainlyApart is the least distance in CIELAB between two colours that mean different things.
// About 2 can just be noticed.
const plainlyApart = 20

func seen(color scene.Color, vision [3][3]float64) colorful.Color {
	red, green, blue := tcell.PaletteColor(color.Number()).RGB()
	r, g, b := colorful.Color{R: float64(red) / 255, G: float64(green) / 255, B: float64(blue) / 255}.LinearRgb()
	mix := func(row [3]float64) float64 { return max(row[0]*r+row[1]*g+row[2]*b, 0) }
	return colorful.LinearRgb(mix(vision[0]), mix(vision[1]), mix(vision[2])).Clamped()
}

// nearest returns the least distance between two colours, and the vision in which it is so.
func nearest(a, b scene.Color) (distance float64, in string) {
	distance = math.Inf(1)
	for name, vision := range visions {
		if d := 100 * seen(a, vision).DistanceLab(seen(b, vision)); d < distance {
			distance, in = d, name
		}
	}
	return distance, in
}

func wantApart(t *testing.T, what string, a, b scene.Color) {
	t.Helper()
	if distance, vision := nearest(a, b); distance < plainlyApart {
		t.Errorf("%s: colours %d and %d are %.0f apart in %s", what, a.Number(), b.Number(), distance, vision)
	}
}

func TestTheSimulationMergesGreenWithYellow(t *testing.T) {
	if distance, vision := nearest(scene.Green, scene.Yellow); distance > 10 || vision != "protanopia" {
		t.Errorf("they are %.0f apart in %s", distance, vision)
	}
}

// looksOf plays games at random, with the cursor here and there, and returns each look that it meets.
func looksOf(kind *game.Kind) (looks []scene.Look) {
	random := rules.NewRand(1)
	met := map[string]bool{}
	for seed := range rules.Seed(4) {
		setup := kind.NewSetup(seed)
		if kind.Name == "sirtet" {
			setup.Settings["size"] = "5" // where chance fills a line
		}
		g := rulestest.Must(kind.Begin(setup))
		size := g.Features().Screen.Scene(0, render.Overlay{}).Size
		cells := slices.Collect(size.Cells())
		for !g.Over() && g.At() < 30 {
			for range 6 {
				shown := g.Features().Screen.Scene(g.At(), render.Overlay{Cursor: new(rules.Pick(&random, cells))})
				for _, cell := range cells {
					look := shown.Tile(cell).Look
					if key := look.Sign + look.Glyph + string(rune(look.Ground)); !met[key] {
						met[key] = true
						looks = append(looks, look)
					}
				}
			}
			moves := slices.DeleteFunc(g.Moves(), func(move string) bool { return move == rules.Terminate.String() })
			g.Play(rules.Pick(&random, moves))
		}
	}
	return looks
}

// painted returns a tile of so many lines, as the best of terminals shows it.
func painted(tile scene.Tile, lines int) rules.Grid[char] {
	size := rules.Size{Width: max(2*lines, 3), Height: lines}
	frame := NewFrame(Terminal{Size: size, Colors: 256, Unicode: true})
	frame.putTile(areaAt(render.Point{}, size), tile, false)
	return frame.chars
}

// shape returns a tile without its colours.
func shape(tile scene.Tile, lines int) string {
	chars := painted(tile, lines)
	var symbols []rune
	for cell := range chars.Cells() {
		symbols = append(symbols, chars.At(cell).symbol)
	}
	return string(symbols)
}

func TestEveryMarkHasAShapeOfItsOwn(t *testing.T) {
	for _, kind := range games.All {
		for _, look := range looksOf(kind) {
			for lines := 1; lines <= 6; lines++ {
				shapes := map[string]bool{shape(scene.Tile{Look: look}, lines): true}
				for _, mark := range markLooks {
					shapes[shape(scene.Tile{Look: look, Marks: mark.marks}, lines)] = true
				}
				if len(shapes) != 1+len(markLooks) {
					t.Errorf("%s: two marks on %q differ only in colour, at %d lines", kind.Name, look.Sign, lines)
				}
			}
		}
	}
}

func TestTintsStandOutForTheColourBlind(t *testing.T) {
	together := [][]scene.Marks{
		{scene.Cursor, scene.Selected, scene.Target, scene.Last},
		{scene.Played, scene.Better, scene.Played | scene.Better},
	}
	for _, marks := range together {
		for i, mark := range marks {
			for _, other := range marks[:i] {
				wantApart(t, fmt.Sprint("marks ", mark, other), lookOf(mark).tint, lookOf(other).tint)
			}
		}
	}
	for _, name := range []string{"hexapawn", "penguins"} {
		for _, look := range looksOf(rulestest.Must(games.All.Find(name))) {
			for _, mark := range markLooks {
				wantApart(t, name, mark.tint, look.Ground)
			}
			wantApart(t, name, lookOf(scene.Target).alternate, look.Ground)
		}
	}
}

func TestStatesDifferInShapeOrElseInLightness(t *testing.T) {
	lightness := func(look scene.Look) float64 {
		l, _, _ := seen(look.Ground, visions["usual vision"]).Lab()
		return 100 * l
	}
	for _, kind := range games.All {
		looks := looksOf(kind)
		if kind.Name == "tetris" { // the falling piece is known by its moving
			looks = slices.DeleteFunc(looks, func(look scene.Look) bool { return look.Sign == signs.Latest.Sign() })
		}
		for i, a := range looks {
			for _, b := range looks[:i] {
				for lines := 1; lines <= 3; lines++ {
					alike := shape(scene.Tile{Look: a}, lines) == shape(scene.Tile{Look: b}, lines)
					hasSprites := a.Sprites != nil && b.Sprites != nil // whose inks are light and dark
					if a.Sign != b.Sign && alike && !hasSprites && math.Abs(lightness(a)-lightness(b)) < plainlyApart {
						t.Errorf("%s: %q and %q differ only in hue, at %d lines", kind.Name, a.Sign, b.Sign, lines)
					}
				}
			}
		}
	}
}

func TestSirtetsBlocksStandApartForTheColourBlind(t *testing.T) {
	looks := looksOf(rulestest.Must(games.All.Find("sirtet")))
	if len(looks) != int(signs.Clearing)+1 {
		t.Fatalf("only %d kinds of block were met", len(looks))
	}
	for i, a := range looks {
		for _, b := range looks[:i] {
			wantApart(t, a.Sign+" and "+b.Sign, a.Ground, b.Ground)
		}
	}
}

func TestAPenguinIsNeverASmallSpriteEnlarged(t *testing.T) {
	for _, look := range looksOf(rulestest.Must(games.All.Find("penguins"))) {
		for side := 3; side <= 9 && look.Sprites != nil; side += 2 {
			if sprite, _ := fitSprite(look.Sprites, rules.Size{Width: side, Height: side}); sprite.scale != 1 {
				t.Errorf("in %d pixels it is enlarged %d times", side, sprite.scale)
			}
		}
	}
}
