package mines

import (
	_ "embed" // for the handout

	"parlor/internal/game"
)

//go:embed player.md
var playerHandout string

// playerAssignment has figures that are set from the players in internal/course/assign/reference.
var playerAssignment = &game.PlayerAssignment{Handout: playerHandout, Trials: []game.Trial{
	{
		Name: "sparse", Title: "Few mines, where one number at a time is nearly always enough",
		Flags: "--size 8x8 --mines 6", Games: 100, Points: 30,
		Figure: "won", Nothing: "10%", All: "85%",
	},
	{
		Name: "beginner", Title: "The beginner's board",
		Flags: "--size 9x9 --mines 10", Games: 300, Points: 30,
		Figure: "won", Nothing: "30%", All: "93%",
	},
	{
		Name: "logic", Title: "Boards that need no guess, if two numbers are read together",
		Flags: "--size 8x8 --mines 14 --no-guess", Games: 100, Points: 25,
		Figure: "won", Nothing: "45%", All: "95%",
	},
	{
		Name: "guess", Title: "Small, crowded boards, where a player must guess well",
		Flags: "--size 6x6 --mines 8", Games: 400, Points: 15,
		Figure: "won", Nothing: "35%", All: "60%",
	},
}}
