package tetris

import (
	_ "embed" // for the handout

	"parlor/internal/game"
)

//go:embed player.md
var playerHandout string

// playerAssignment has figures that are set from the players in internal/course/assign/reference.
var playerAssignment = &game.PlayerAssignment{Handout: playerHandout, Trials: []game.Trial{
	{
		Name: "rows", Title: "Clearing rows, and lasting for 150 pieces",
		Flags: "--moves 150", Games: 30, Points: 50,
		Figure: "score", Nothing: "500", All: "6500",
	},
	{
		Name: "fours", Title: "Scoring well with 100 pieces, by clearing four rows at once",
		Flags: "--moves 100", Games: 60, Points: 50,
		Figure: "score", Nothing: "5500", All: "7600",
	},
}}
