package session

import (
	"fmt"
	"slices"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game"
)

// nextLevel returns the line that starts a harder game, if the player has just won one that has such.
// It changes sides where the player's own cannot win against best play.
func (r *Round) nextLevel() string {
	if !r.game.Over() {
		return ""
	}
	outcome := r.game.Outcome()
	level := game.LevelIn(r.game.Seats())
	if !level.IsWeakened() {
		return outcome.NextLevel
	}
	var people, bots []int
	for i, seat := range r.game.Seats() {
		if seat.AtKeyboard() {
			people = append(people, outcome.Standings[i])
		} else if seat.Level == level {
			bots = append(bots, outcome.Standings[i])
		}
	}
	if len(people) != 1 || people[0] <= slices.Max(bots) {
		return ""
	}
	players, found := game.WinnableSeats(r.game, slices.IndexFunc(r.game.Seats(), game.Seat.AtKeyboard))
	if !found {
		return ""
	}
	line := fmt.Sprintf("new --%s %d", game.LevelFlag, level+1)
	if players != "" {
		line += " --players " + shellquote.Join(players)
	}
	return line
}
