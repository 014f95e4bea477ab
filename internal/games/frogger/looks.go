package frogger

import (
	"parlor/internal/game/scene"
	"parlor/rules"
	"parlor/rules/frogger"
)

var bankLook = scene.Look{Sign: "..", Glyph: `"`, Ground: scene.DarkGreen, Ink: scene.Green}

// A log leaves a strip of water, which parts its lane from the next.
var logLook = scene.Look{
	Sign:   "==",
	Badge:  scene.ForSigns,
	Glyph:  "▆▆",
	Ground: scene.DeepBlue,
	Ink:    scene.Rust,
	Shade:  scene.DarkBrown,
	Sprites: []scene.Sprite{`
	####
	####
	++++
	....`, `
	######
	#++###
	####+#
	######
	++++++
	......`},
}

var lossLook = scene.Look{
	Sign:   "><",
	Glyph:  "><",
	Ground: scene.Red,
	Ink:    scene.White,
	Sprites: []scene.Sprite{`
	#..#
	.##.
	.##.
	#..#`},
}

// waterLook has a ripple here and there.
func waterLook(cell rules.Cell) scene.Look {
	look := scene.Look{Sign: "~ ", Ground: scene.DeepBlue, Ink: scene.SkyBlue}
	if (3*cell.Row+cell.Col)%4 == 0 {
		look.Glyph = "~"
	}
	return look
}

// frogLook returns the frog, sitting on a bank or a log.
func frogLook(under rules.Brick) scene.Look {
	look := scene.Look{
		Sign:    "@@",
		Solid:   true,
		Badge:   scene.Always,
		Glyph:   "••",
		Ground:  scene.Rust,
		Ink:     scene.Lime,
		Sprites: frogSprites,
	}
	if under == frogger.Bank {
		look.Ground = bankLook.Ground
	}
	return look
}

var frogSprites = []scene.Sprite{`
	k##k
	####
	####
	#..#`, `
	.w..w.
	.k##k.
	######
	.####.
	######
	#....#`}
