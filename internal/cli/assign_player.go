package cli

import (
	"fmt"

	"parlor/internal/course/assign"
	"parlor/internal/game"
	"parlor/render"
	"parlor/rules"
)

// assignPlayer writes an assignment to write a player for a game.
func (e *env) assignPlayer(name, dir string, seed rules.Seed) error {
	kind, err := findAssigned(name, func(kind *game.Kind) bool { return kind.PlayerAssignment != nil })
	if err != nil {
		return err
	}
	if err := assign.CheckEmpty(dir); err != nil {
		return err
	}
	if err := writeAssignment(dir, assign.PlayerFiles(kind, seed)); err != nil {
		return err
	}
	trials := len(kind.PlayerAssignment().Trials)
	return e.print(fmt.Sprintf("Wrote %s: %d public and %d hidden trials of a %s player, worth %d points.\n"+
		"Hand out README.md, starter and public.\nKeep back hidden, and the seed: %d\n",
		render.Escape(dir), trials, trials, kind.Title, assign.Points, seed))
}
