package store

import "parlor/internal/game"

// HighestBeaten returns the highest level of the bot that a name has beaten, or NoLevel.
func (t Table) HighestBeaten(name string) game.Level {
	for level := game.TopLevel; level > game.NoLevel; level-- {
		if t.Duel(name, level.Opponent()).Won > 0 {
			return level
		}
	}
	return game.NoLevel
}
