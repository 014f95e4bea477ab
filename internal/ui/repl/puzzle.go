package repl

import (
	"parlor/internal/play/session"
	"parlor/rules"
)

// choosePuzzle reads what follows puzzle: perhaps a game, and perhaps a front end.
func (m *Menu) choosePuzzle(line string) (Choice, error) {
	choice := Choice{Request: session.Request{Action: session.Puzzle, SeedChosen: m.SeedChosen}}
	choice.Request.Setup.Seed = m.Seed
	for _, word := range rules.Words(line) {
		if frontEnd := frontEndNamed(word); frontEnd != UsualFrontEnd {
			choice.FrontEnd = frontEnd
			continue
		}
		kind, err := m.findGame(word)
		if err != nil {
			return Choice{}, err
		}
		choice.Request.Kind = kind
	}
	return choice, nil
}

func (m *Menu) puzzleRow() (typed, does string) {
	if m.Config.Store == nil {
		return "", ""
	}
	return "puzzle [GAME]", "put your own mistakes right, and then solve new positions"
}
