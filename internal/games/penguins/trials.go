package penguins

import (
	_ "embed" // for the handout

	"parlor/internal/game"
)

//go:embed player.md
var playerHandout string

// playerAssignment has figures that are set from the players in internal/course/assign/reference.
var playerAssignment = &game.PlayerAssignment{Handout: playerHandout, Trials: []game.Trial{
	{
		Name: "first", Title: "Against a rival that sees only the fish near it",
		Flags: "--size 6x6 --level 1", Games: 150, Points: 50,
		Figure: "points against bot", Nothing: "15%", All: "52%",
	},
	{
		Name: "second", Title: "Against a rival that fights for the ice",
		Flags: "--size 6x6 --level 2", Games: 550, Points: 50,
		Figure: "points against bot", Nothing: "35%", All: "53%",
	},
}}
