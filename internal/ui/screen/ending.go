package screen

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/internal/ui/screen/draw"
)

// endsOnBoard reports whether the game has an ending that no card may cover.
func (a *app) endsOnBoard() bool { return a.round().Game().Over() && a.round().Ending().OnBoard }

// hasCard reports whether the game has ended in a card, even if that is put aside.
func (a *app) hasCard() bool { return a.round().Game().Over() && !a.round().Ending().OnBoard }

// card returns the card that stands over the board, or nil.
func (a *app) card() *draw.Card {
	if !a.hasCard() || a.cardAside {
		return nil
	}
	ending := a.round().Ending()
	card := &draw.Card{Title: "GAME OVER", Result: result(ending), Summary: ending.Summary}
	if hasWon(a.round()) {
		card.Title = "YOU WIN"
	}
	if !a.watching() {
		card.Buttons = a.endButtons()
	}
	return card
}

// hasWon reports whether one person plays at this keyboard, and has won outright.
func hasWon(round *session.Round) bool {
	outcome := round.Game().Outcome()
	if round.Mode.Role() != session.Playing {
		return false
	}
	var own, others []int
	for i, standing := range outcome.Standings {
		if round.Game().Seats()[i].AtKeyboard() {
			own = append(own, standing)
		} else {
			others = append(others, standing)
		}
	}
	return outcome.Won || len(own) == 1 && len(others) > 0 && own[0] > slices.Max(others)
}

func (a *app) endButtons() []draw.Button {
	buttons := []draw.Button{{Key: 'n', Label: a.nextHint()}}
	if a.session.Offers("review") {
		buttons = append(buttons, draw.Button{Key: 'v', Label: "v review"})
	}
	board := draw.Button{Key: game.Cancel, Label: "Esc board"}
	return append(buttons, board, draw.Button{Key: 'q', Label: a.leaveHint()})
}

// endHints returns the hints for a game that is over, but for those that its card shows.
func (a *app) endHints() string {
	const earlier = ", earlier moves"
	switch {
	case a.endsOnBoard():
		return a.nextHint() + "  v review  " + earlier
	case a.cardAside:
		return a.nextHint() + "  v review  Esc result  " + earlier
	}
	return earlier
}

func (a *app) nextHint() string {
	_, next, _ := strings.Cut(a.round().Mode.Next().Name, " ") // without its article
	return "n " + next
}
