package repl

import (
	"errors"
	"strings"

	"parlor/internal/game/save"
	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/prompt"
)

func (m *Menu) dailyReport() lobby.DailyReport {
	return lobby.Daily(m.Config.Dailies(), m.Config.Store.Player(), m.Config.Games, save.Today())
}

func (m *Menu) dailyRow() (typed, does string) {
	if m.Config.Store == nil {
		return "", ""
	}
	return "daily", "today's games, the same for everybody; " + m.dailyReport().Progress()
}

func (m *Menu) tellDaily(_ string, out *prompt.Output) {
	PrintParagraphs(out, m.dailyReport().Text()...)
}

// chooseDaily reads what follows daily: a game, and then perhaps a front end.
func (m *Menu) chooseDaily(line string) (Choice, error) {
	name, rest, _ := strings.Cut(plainWords(line), " ")
	kind, err := m.findGame(name)
	if err != nil {
		return Choice{}, err
	}
	frontEnd := frontEndNamed(rest)
	if rest != "" && frontEnd == UsualFrontEnd {
		return Choice{}, errors.New("a daily game has no settings; only screen or line may follow its name")
	}
	request := session.Request{Action: session.Daily, Kind: kind, Day: save.Today()}
	return Choice{Request: request, FrontEnd: frontEnd}, nil
}
