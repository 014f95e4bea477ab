package sirtet

import (
	_ "embed" // for the handout

	"parlor/internal/game"
)

//go:embed player.md
var playerHandout string

// playerAssignment has figures that are set from the players in internal/course/assign/reference.
var playerAssignment = &game.PlayerAssignment{Handout: playerHandout, Trials: []game.Trial{
	{
		Name: "standard", Title: "Thirty pieces on the usual board",
		Flags: "--size 8x8 --moves 30", Games: 100, Points: 20,
		Figure: "pieces placed", Nothing: "19", All: "29",
	},
	{
		Name: "small", Title: "Thirty pieces on a small board",
		Flags: "--size 6x6 --moves 30", Games: 300, Points: 50,
		Figure: "pieces placed", Nothing: "11", All: "24",
	},
	{
		Name: "long", Title: "Sixty pieces on a small board, which takes a plan for each hand",
		Flags: "--size 6x6 --moves 60", Games: 70, Points: 30,
		Figure: "pieces placed", Nothing: "25", All: "40",
	},
}}
