package screen

import (
	"slices"
	"strings"

	"parlor/internal/game"
)

// hintGap parts the hints in a line of them, such as "i hint  u undo".
const hintGap = "  "

// hints returns the bottom line, which names the keys that work now.
func (a *app) hints(width int) string {
	switch {
	case a.watching():
		return "q stop watching"
	case a.question != nil:
		return "y yes  any other key: no"
	case a.review != nil:
		return "arrows step  t try again from here  Esc back"
	case a.typing != nil:
		return "Enter send  Tab complete  Esc cancel"
	}
	hints := strings.Split(a.leadingHints(), hintGap)
	if a.offersHelp() && !a.round().Game().Over() {
		hints = append(hints, "i hint")
	}
	if a.offersHelp() && (a.round().CanUndo() || !a.round().Game().Over()) {
		hints = append(hints, "u undo")
	}
	hints = append(hints, ": type")
	return fitHints(hints, []string{"? help", a.leaveHint()}, width)
}

// offersHelp reports whether hints and undo are for this game, at some point of it.
func (a *app) offersHelp() bool { return a.session.Offers("undo") && a.hasPerson() }

// hasPerson reports whether any seat is a person's.
func (a *app) hasPerson() bool {
	return slices.ContainsFunc(a.round().Game().Seats(), game.Seat.IsPerson)
}

// leadingHints returns the hints that matter most at this moment.
func (a *app) leadingHints() string {
	switch {
	case a.viewing != nil:
		return ", earlier  . later  Esc back"
	case a.round().WaitsForPerson():
		return a.waitingHints()
	case a.round().Game().Over():
		return a.endHints()
	case a.console() != nil && !a.botInTurn():
		return a.ownKeys() + "  p pause"
	case a.botInTurn():
		return "p pause  , earlier moves"
	}
	return a.ownKeys()
}

// ownKeys returns the hints for the game's own keys.
func (a *app) ownKeys() string {
	if a.console() != nil && a.console().Keymap().Hints != "" {
		return a.console().Keymap().Hints
	}
	return a.round().Kind().Keys
}

// fitHints joins hints into a line. If it is too long, it drops optional ones from their end.
func fitHints(optional, always []string, width int) string {
	for {
		line := strings.Join(slices.Concat(optional, always), hintGap)
		if len(line) < width || len(optional) == 0 {
			return line
		}
		optional = optional[:len(optional)-1]
	}
}
