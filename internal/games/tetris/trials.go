package tetris

import (
	_ "embed" // for the handout

	"parlor/internal/game"
)

var (
	//go:embed player_rules.md
	playerRules string
	//go:embed player_ideas.md
	playerIdeas string
	//go:embed player_words.md
	playerWords string
)

// playerAssignment has figures that are set from the players in internal/assign/reference.
func playerAssignment() game.PlayerAssignment {
	return game.PlayerAssignment{Rules: playerRules, Ideas: playerIdeas, Words: playerWords, Trials: []game.Trial{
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
}
