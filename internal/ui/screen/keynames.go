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

// standIns has the character that each special key stands for.
var standIns = map[tcell.Key]rune{
	tcell.KeyLeft:       'h',
	tcell.KeyDown:       'j',
	tcell.KeyUp:         'k',
	tcell.KeyRight:      'l',
	tcell.KeyPgUp:       ',',
	tcell.KeyPgDn:       '.',
	tcell.KeyF1:         '?',
	tcell.KeyEnter:      keyEnter,
	tcell.KeyCtrlJ:      keyEnter,
	tcell.KeyTab:        keyTab,
	tcell.KeyEscape:     game.Cancel,
	tcell.KeyBackspace:  keyErase,
	tcell.KeyBackspace2: keyErase,
}

// keyOf returns the character that a key is, or stands for. It is 0 for any other key.
func keyOf(event *tcell.EventKey) rune {
	if event.Key() != tcell.KeyRune {
		return standIns[event.Key()]
	}
	narrow := width.LookupRune(event.Rune()).Folded() // 0 unless it is a full-width form
	return unicode.ToLower(cmp.Or(narrow, event.Rune()))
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
