package tetris

import (
	"parlor/internal/game"
	"parlor/rules"
)

// keys is the name of a way to use the keyboard.
type keys string

const (
	consoleKeys keys = "console"
	modernKeys  keys = "modern"
)

// Keymap implements game.Console.
func (g tetrisGame) Keymap() game.Keymap {
	if !g.modern {
		keymap := g.Game.Keymap()
		keymap.Flag = "keys"
		keymap.Other = string(modernKeys)
		return keymap
	}
	return game.Keymap{
		Up:      rules.Action,
		Down:    rules.Tick,
		Letters: map[rune]rules.Button{'x': rules.Action, 'z': rules.Up, ' ': rules.Down},
		Hints:   "up turn  z back  down lower  space drop",
		Flag:    "keys",
		Other:   string(consoleKeys),
	}
}

// Repeats lets a held key lower a piece as far as it falls, but never attach it.
func (g tetrisGame) Repeats(button rules.Button) bool {
	if button == rules.Tick {
		view := g.Position().View()
		return g.Phase() == rules.Running && view.Field.Fits(view.Piece.Moved(1, 0))
	}
	return g.Game.Repeats(button)
}
