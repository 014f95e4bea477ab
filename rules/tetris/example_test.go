package tetris_test

import (
	"fmt"
	"time"

	"parlor/rules"
	"parlor/rules/tetris"
)

// A front end needs only the console: buttons and time go in, and a display comes out.
func Example() {
	game := tetris.New(tetris.Config{Sequence: []tetris.Shape{tetris.I, tetris.I, tetris.O}})
	var console rules.Console = &game

	console.UserInput(rules.Start, false)
	for _, arrow := range []rules.Button{rules.Left, rules.Right} {
		for range 3 {
			console.UserInput(arrow, false)
		}
		console.UserInput(rules.Down, false)
	}
	info := console.UpdateCurrentState(16 * time.Second) // the square falls by itself

	fmt.Println(game.Rows()[rules.FieldHeight-1], "score", info.Score)
	// Output: ....++.... score 100
}
