package mines

import "parlor/internal/game/scene"

const flagSprite scene.Sprite = `
	.......
	.k####.
	.k###..
	.k####.
	.k.....
	.k.....
	.......`

const mineSprite scene.Sprite = `
	.......
	.#.#.#.
	..w##..
	.#####.
	..###..
	.#.#.#.
	.......`

const crossSprite scene.Sprite = `
	.......
	.#...#.
	..#.#..
	...#...
	..#.#..
	.#...#.
	.......`

const suspectSprite scene.Sprite = `
	.......
	..###..
	....#..
	...##..
	.......
	...#...
	.......`

// digitSprites have an empty row above and below, so that a small tile takes the plain digit.
var digitSprites = [...]scene.Sprite{
	1: "... .#. ##. .#. .#. ### ...",
	2: "... ### ..# ### #.. ### ...",
	3: "... ### ..# ### ..# ### ...",
	4: "... #.# #.# ### ..# ..# ...",
	5: "... ### #.. ### ..# ### ...",
	6: "... ### #.. ### #.# ### ...",
	7: "... ### ..# ..# ..# ..# ...",
	8: "... ### #.# ### #.# ### ...",
}
