package penguins

import "parlor/internal/game/scene"

// penguinSprites are a penguin in five sizes. Each wears its player's letter.
var penguinSprites = []scene.Sprite{`
	#@#
	###`, `
	#@#
	###
	o.o`, `
	.###.
	.wow.
	##@##
	.###.
	.o.o.`, `
	..###..
	.#w#w#.
	.##o##.
	##www##
	##w@w##
	.#www#.
	.oo.oo.`, `
	...###...
	..#w#w#..
	..##o##..
	.##www##.
	.##w@w##.
	.##www##.
	..#www#..
	..oo.oo..
	.........`}
