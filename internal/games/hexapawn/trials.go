package hexapawn

import (
	_ "embed" // for the handout

	"parlor/internal/game"
)

//go:embed player.md
var playerHandout string

// playerAssignment has figures that are set from the players in internal/course/assign/reference.
var playerAssignment = &game.PlayerAssignment{Handout: playerHandout, Trials: []game.Trial{
	{
		Name: "first", Title: "Against a rival that takes a win, but is careless",
		Flags: "--size 4x4 --level 1", Games: 300, Points: 50,
		Figure: "won against bot", Nothing: "55%", All: "75%",
	},
	{
		Name: "second", Title: "Against a rival that also weighs the position",
		Flags: "--size 4x4 --level 2", Games: 200, Points: 25,
		Figure: "won against bot", Nothing: "35%", All: "95%",
	},
	{
		Name: "third", Title: "On a wider board, against a rival that looks three moves ahead",
		Flags: "--size 5x4 --level 3", Games: 40, Points: 25,
		Figure: "won against bot", Nothing: "55%", All: "85%",
	},
}}
