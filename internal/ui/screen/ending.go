package screen

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/lists"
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
		board := draw.Button{Key: game.Cancel, Label: "Esc board"}
		card.Buttons = append(a.nextButtons(), board, draw.Button{Key: 'q', Label: a.leaveHint()})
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

// nextButtons returns what the player can do with a game that is over.
func (a *app) nextButtons() []draw.Button {
	_, next, _ := strings.Cut(a.round().Mode.Next().Name, " ") // without its article
	buttons := []draw.Button{{Key: 'n', Label: "n " + next}}
	if a.session.Offers("review") {
		buttons = append(buttons, draw.Button{Key: 'v', Label: "v review"})
	}
	return buttons
}

// endHints returns the hints for a game that is over, but for those that its card shows.
func (a *app) endHints() string {
	var hints []string
	if a.card() == nil {
		hints = lists.Map(a.nextButtons(), func(button draw.Button) string { return button.Label })
	}
	if a.hasCard() && a.cardAside {
		hints = append(hints, "Esc result")
	}
	return strings.Join(append(hints, ", earlier moves"), hintGap)
}
