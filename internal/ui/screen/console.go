package screen

import (
	"time"

	"parlor/internal/game"
	"parlor/rules"
)

// otherKeys is the key that changes the keymap, on the start screen.
const otherKeys = 'm'

// console returns nil unless the game is played in real time.
func (a *app) console() game.Console { return a.round().Features().Console() }

// consoleKey handles a key in a game that is played in real time.
func (a *app) consoleKey(key rune) {
	keymap := a.console().Keymap()
	button, isLetter := keymap.Letters[key]
	arrow, isArrow := arrowOf(key)
	switch {
	case a.botInTurn():
		if key == 'p' {
			a.held = !a.held
		}
	case isLetter:
		a.press(button)
	case isArrow && arrow.button == rules.Up:
		a.press(keymap.Up)
	case isArrow && arrow.button == rules.Down:
		a.press(keymap.Down)
	case isArrow:
		a.press(arrow.button)
	case key == keyEnter:
		a.press(rules.Start)
	case key == 'p':
		a.press(rules.Pause)
	case key == 'e':
		a.confirm(a.inProgress(), "End this game?", func() { a.press(rules.Terminate) })
	case key == otherKeys && keymap.Other != "" && a.console().Phase() == rules.Waiting:
		a.show(a.session.Restart(keymap.Flag, keymap.Other))
	}
}

// press presses a button of the console, unless its key is only being held down.
func (a *app) press(button rules.Button) {
	repeated := a.repeats.note(button, time.Now())
	switch {
	case repeated && !a.console().Repeats(button):
	case button == rules.Tick && a.running() && !a.held:
		a.softDrop(repeated)
	case button == rules.Start, button == rules.Pause:
		a.startOrPause(button)
	default:
		a.steer(button)
	}
	a.gravity.spent = a.console().Spent()
	a.gravity.ticks = 0
}

// softDrop lowers the piece, but leaves it to the clock to attach it. A key that is held
// down lowers only the piece that it began with.
func (a *app) softDrop(repeated bool) {
	console := a.console()
	if !repeated {
		a.repeats.piece = console.Spent()
	}
	if a.repeats.piece != console.Spent() || !console.Repeats(rules.Tick) {
		return
	}
	a.sendButton(rules.Tick)
	if landed := !console.Repeats(rules.Tick); landed {
		a.gravity.due = time.Now().Add(console.Display().Speed) // a whole tick, in which to slide it
	}
}

// startOrPause presses one of those buttons. Either lets a paused game go on.
func (a *app) startOrPause(button rules.Button) {
	phase := a.console().Phase()
	wasHeld := a.held
	a.held = false
	switch {
	case phase == rules.Running && wasHeld:
		a.say("")
	case phase == rules.Halted:
		a.send(rules.Pause.String())
	case phase != rules.Ended:
		a.send(button.String())
	case button == rules.Start:
		a.send(a.round().Mode.Next().Line)
	}
}

// steer presses any other button.
func (a *app) steer(button rules.Button) {
	phase := a.console().Phase()
	paused := phase == rules.Halted || phase == rules.Running && a.held
	switch {
	case phase == rules.Ended:
		// These are the keys of a player who has not yet noticed.
	case paused && button != rules.Terminate:
		a.say("The game is paused: press p to go on.")
	case phase == rules.Waiting && button != rules.Terminate:
		a.say("The game has not started: press Enter.")
	default:
		a.held = false
		a.sendButton(button)
	}
}

// sendButton plays a button, unless it comes too soon after a lost life.
func (a *app) sendButton(button rules.Button) {
	if button != rules.Terminate {
		tooSoon := a.respite.swallow(time.Now())
		if tooSoon {
			return
		}
	}
	spent := a.console().Spent()
	a.send(button.String())
	a.noteLosses(spent)
}

// banner returns the words that stand over the field.
func (a *app) banner() []string {
	console := a.console()
	if console == nil || a.watching() {
		return nil
	}
	phase := console.Phase()
	switch {
	case phase == rules.Waiting:
		words := []string{a.round().Kind().Title, "Enter to start"}
		if other := console.Keymap().Other; other != "" {
			words = append(words, string(otherKeys)+": "+other+" keys")
		}
		return words
	case phase == rules.Halted, phase == rules.Running && a.held:
		return []string{"PAUSED", "p to go on"}
	}
	return nil
}
