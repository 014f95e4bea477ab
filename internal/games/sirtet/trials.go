package sirtet

import (
	_ "embed" // for the handout

	"parlor/internal/game"
)

var (
	//go:embed player_rules.md
	playerRules string
	//go:embed player_ideas.md
	playerIdeas string
)

// playerAssignment has figures that are set from the players in internal/assign/reference.
func playerAssignment() game.PlayerAssignment {
	return game.PlayerAssignment{Rules: playerRules, Ideas: playerIdeas, Trials: []game.Trial{
		{
			Name: "standard", Title: "Thirty pieces on the usual board",
			Flags: "--size 8x8 --moves 30", Games: 100, Points: 25,
			Figure: "pieces placed", Nothing: "20", All: "27",
		},
		{
			Name: "small", Title: "Thirty pieces on a small board",
			Flags: "--size 6x6 --moves 30", Games: 250, Points: 45,
			Figure: "pieces placed", Nothing: "11", All: "26",
		},
		{
			Name: "long", Title: "Sixty pieces on a small board, which takes a plan for each hand",
			Flags: "--size 6x6 --moves 60", Games: 100, Points: 30,
			Figure: "pieces placed", Nothing: "24", All: "41",
		},
	}}
}
