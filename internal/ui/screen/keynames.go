package screen

import (
	"cmp"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"

	"parlor/internal/game"
	"parlor/rules"
)

// The keys that have no character of their own.
const (
	keyEnter = '\r'
	keyTab   = '\t'
	keyErase = '\b'
)

// keyOf returns the character that a key is, or stands for. It is 0 for any other key.
func keyOf(event *tcell.EventKey) rune {
	switch event.Key() {
	case tcell.KeyRune:
		narrow := width.LookupRune(event.Rune()).Folded() // 0 unless it is a full-width form
		return unicode.ToLower(cmp.Or(narrow, event.Rune()))
	case tcell.KeyLeft:
		return 'h'
	case tcell.KeyDown:
		return 'j'
	case tcell.KeyUp:
		return 'k'
	case tcell.KeyRight:
		return 'l'
	case tcell.KeyPgUp:
		return ','
	case tcell.KeyPgDn:
		return '.'
	case tcell.KeyF1:
		return '?'
	case tcell.KeyEnter, tcell.KeyCtrlJ:
		return keyEnter
	case tcell.KeyTab:
		return keyTab
	case tcell.KeyEscape:
		return game.Cancel
	case tcell.KeyBackspace, tcell.KeyBackspace2:
		return keyErase
	}
	return 0
}

// An arrow is what an arrow key does, to a console and to a cursor.
type arrow struct {
	button rules.Button
	step   rules.Cell
}

func arrowOf(key rune) (arrow, bool) {
	switch key {
	case 'h', 'a':
		return arrow{rules.Left, rules.Cell{Col: -1}}, true
	case 'j', 's':
		return arrow{rules.Down, rules.Cell{Row: 1}}, true
	case 'k', 'w':
		return arrow{rules.Up, rules.Cell{Row: -1}}, true
	case 'l', 'd':
		return arrow{rules.Right, rules.Cell{Col: 1}}, true
	}
	return arrow{}, false
}

// alongList returns the step that the arrow takes in a list: 1 for right or down, and -1 for left or up.
func (a arrow) alongList() int { return a.step.Row + a.step.Col }
