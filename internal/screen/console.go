package screen

import (
	"cmp"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/rules"
)

// gravity is the clock of a real-time game. Keys never touch it, and a pause
// keeps what is left of a tick.
type gravity struct {
	due  time.Time     // of the next tick; zero while time stands still
	left time.Duration // of the tick, while it does

	spent     int // pieces or lives, when a key was last pressed
	ticks     int // since then
	last      rules.Button
	pressedAt time.Time
}

// The game pauses itself when this much passes with no key pressed, as on a
// stalled link.
const (
	idlePieces = 2
	idleTicks  = 200
)

// A terminal does not say that a key is held down, but its repeats come at this
// pace: faster than a finger, and slower than keys that arrive in a burst.
const (
	fastestRepeat = 15 * time.Millisecond
	slowestRepeat = 45 * time.Millisecond
)

func (a *app) console() game.Console { return a.round().Features().Console }

func (a *app) running() bool {
	return a.console() != nil && a.console().Phase() == rules.Running
}

// hold stops time without making a move, so that redo and typed buttons still work.
func (a *app) hold() { a.held = a.held || a.running() }

// pause presses the console's own Pause, unless that would lose undone moves.
func (a *app) pause() {
	if g := a.round().Game(); a.running() && g.At() == g.Len() {
		a.send(rules.Pause.String())
	}
}

// fall ticks the game when a tick is due.
func (a *app) fall() {
	g, now := &a.gravity, time.Now()
	if !a.running() || a.frozen() {
		if a.hold(); !g.due.IsZero() {
			g.left, g.due = g.due.Sub(now), time.Time{}
		}
		return
	}
	console := a.console()
	if g.due.IsZero() {
		g.due, g.spent = now.Add(cmp.Or(g.left, console.Display().Speed)), console.Spent()
	}
	if now.Before(g.due) {
		return
	}
	reply := a.session.Handle(a.ctx, rules.Tick.String())
	a.show(reply)
	a.held = reply.Refusal != nil
	// After a stall, the missed ticks are dropped rather than rushed.
	if g.due = g.due.Add(console.Display().Speed); !g.due.After(now) {
		g.due = now.Add(console.Display().Speed)
	}
	if g.ticks++; (console.Spent()-g.spent >= idlePieces || g.ticks >= idleTicks) && a.running() {
		a.pause()
		a.say("Paused, because no key was pressed for a while.")
	}
	if !a.running() {
		g.left, g.due = 0, time.Time{}
	}
}

// otherKeys is the key that changes the keymap, on the start screen.
const otherKeys = 'm'

func (a *app) consoleKey(key rune) {
	keymap := a.console().Keymap()
	arrow, isArrow := arrowOf(key)
	switch button, isLetter := keymap.Letters[key]; {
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

func (a *app) press(button rules.Button) {
	console := a.console()
	g, now := &a.gravity, time.Now()
	gap := now.Sub(g.pressedAt)
	repeat := button == g.last && gap >= fastestRepeat && gap <= slowestRepeat
	g.last, g.pressedAt = button, now

	goOn := button == rules.Pause || button == rules.Start
	switch {
	case repeat && !console.Repeats(button):
	case goOn && a.held && a.running():
		a.held = false
		a.say("")
	case button == rules.Start && console.Phase() == rules.Ended:
		a.send(cmp.Or(a.round().Game().Outcome().NextLevel, "new"))
	case console.Phase() == rules.Ended: // the keys of a player who has not yet noticed
	case goOn && console.Phase() == rules.Halted:
		a.held = false
		a.send(rules.Pause.String())
	case button != rules.Terminate && (console.Phase() == rules.Halted || a.held && a.running()):
		a.say("The game is paused: press p to go on.")
	case !goOn && button != rules.Terminate && console.Phase() == rules.Waiting:
		a.say("The game has not started: press Enter.")
	default:
		a.held = false
		a.send(button.String())
	}
	g.spent, g.ticks = console.Spent(), 0
}

// undoOrRedo sends one of those commands. In real time it repeats it past ticks
// and pauses, since only the other buttons are the player's moves.
func (a *app) undoOrRedo(command string) {
	for g := a.round().Game(); ; {
		from := g.At()
		reply := a.send(command)
		if a.console() == nil || reply.Refusal != nil {
			break
		}
		passive := []string{rules.Tick.String(), rules.Pause.String()}
		if !slices.Contains(passive, g.Move(max(from, g.At()))) || g.At() == g.Len() {
			break
		}
	}
	a.hold()
}

// banner returns the words that stand over the field.
func (a *app) banner() []string {
	console := a.console()
	switch {
	case console == nil || a.watching():
		return nil
	case console.Phase() == rules.Waiting && console.Keymap().Other != "":
		return []string{a.round().Kind().Title, "Enter to start", string(otherKeys) + ": " + console.Keymap().Other + " keys"}
	case console.Phase() == rules.Waiting:
		return []string{a.round().Kind().Title, "Enter to start"}
	case console.Phase() == rules.Ended && a.round().Game().Outcome().NextLevel != "":
		return []string{"YOU WIN", "Enter: next level"}
	case console.Phase() == rules.Ended:
		return []string{"GAME OVER", "Enter: new game"}
	case console.Phase() == rules.Halted || a.held:
		return []string{"PAUSED", "p to go on"}
	}
	return nil
}
