// Package games is the table of games. Each has a package beneath this one, which
// joins its rules, its drawing and its bot to package game.
package games

import (
	"parlor/internal/game"
	"parlor/internal/games/frogger"
	"parlor/internal/games/hexapawn"
	"parlor/internal/games/mines"
	"parlor/internal/games/penguins"
	"parlor/internal/games/sirtet"
	"parlor/internal/games/tetris"
)

// All lists the games, in the order of the menu.
var All = game.Catalog{
	&sirtet.Kind,
	&hexapawn.Kind,
	&mines.Kind,
	&penguins.Kind,
	&tetris.Kind,
	&frogger.Kind,
}
