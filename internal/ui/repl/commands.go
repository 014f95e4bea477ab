package repl

import (
	"errors"
	"strings"

	"parlor/internal/game"
	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
)

// A menuCommand is a line of the menu that names no game.
type menuCommand struct {
	name       string
	takes      wordCount
	needsStore bool

	// A command has one of these two. Each is given what was typed after the name.
	tell   func(m *Menu, rest string, out *prompt.Output) // prints, and the menu stays
	choose func(m *Menu, rest string) (Choice, error)     // picks a game, which ends the menu

	// row, if set, returns the command's row in the menu at a terminal: what to type, and
	// what that does. With no words to type, there is no row this time.
	row func(m *Menu) (typed, does string)
}

// A wordCount says how much may follow a command's name.
type wordCount uint8

const (
	noWords wordCount = iota
	anyWords
	oneOrMoreWords
)

// menuCommands returns the commands, in the order of their rows.
func menuCommands() []menuCommand {
	return []menuCommand{
		{name: "resume", choose: (*Menu).chooseResume, row: (*Menu).resumeRow},
		{name: "daily", needsStore: true, tell: (*Menu).tellDaily, row: (*Menu).dailyRow},
		{name: "daily", takes: oneOrMoreWords, needsStore: true, choose: (*Menu).chooseDaily},
		{name: "puzzle", takes: anyWords, needsStore: true, choose: (*Menu).choosePuzzle, row: (*Menu).puzzleRow},
		{name: "games", needsStore: true, tell: (*Menu).tellGames, row: gamesRow},
		{name: "open", takes: oneOrMoreWords, choose: (*Menu).chooseEarlierGame},
		{name: "join", takes: anyWords, choose: (*Menu).chooseJoin, row: companyRow},
		{name: session.ResignCommand, takes: anyWords, needsStore: true, choose: chooseToEnd(session.ResignCommand)},
		{name: session.CancelCommand, takes: anyWords, needsStore: true, choose: chooseToEnd(session.CancelCommand)},
		{name: session.ClaimCommand, takes: anyWords, needsStore: true, choose: chooseToEnd(session.ClaimCommand)},
		{name: "watch", takes: anyWords, choose: (*Menu).chooseWatch},
		{name: "who", needsStore: true, tell: (*Menu).tellWho},
		{name: "scores", takes: anyWords, tell: (*Menu).tellScores, row: fixedRow("scores", "the high scores")},
		{name: "rules", takes: anyWords, tell: (*Menu).tellRules, row: fixedRow("rules GAME", "how a game is played")},
		{name: "help", takes: anyWords, tell: (*Menu).tellRules},
		{name: "?", takes: anyWords, tell: (*Menu).tellMenu},
	}
}

func fixedRow(typed, does string) func(*Menu) (string, string) {
	return func(*Menu) (string, string) { return typed, does }
}

func companyRow(*Menu) (typed, does string) {
	return "GAME shared", "play with others here; also join [NAME], watch NAME and who"
}

func gamesRow(*Menu) (typed, does string) { return "games, open N", "your earlier games" }

func (m *Menu) resumeRow() (typed, does string) {
	name, found := m.latestGame()
	if !found {
		return "", ""
	}
	return "resume", "go on with " + name + "; a * marks each unfinished game"
}

// findCommand returns the command that a line is, or nil, and what follows its name.
func (m *Menu) findCommand(typed string) (command *menuCommand, rest string) {
	name, plainRest, _ := strings.Cut(plainWords(typed), " ")
	first, rest, _ := strings.Cut(typed, " ")
	if !strings.EqualFold(first, name) { // as in "[open 2]"
		rest = plainRest
	}
	for _, command := range menuCommands() {
		switch {
		case command.name != name:
		case command.needsStore && m.Config.Store == nil:
		case command.takes == noWords && plainRest != "":
		case command.takes == oneOrMoreWords && plainRest == "":
		default:
			return &command, rest
		}
	}
	return nil, ""
}

func (m *Menu) chooseResume(string) (Choice, error) {
	if _, found := m.latestGame(); !found {
		return Choice{}, errors.New("there is no unfinished game to resume; choose a game by its number or name")
	}
	return Choice{Request: session.Request{Action: session.Resume}}, nil
}

func (m *Menu) chooseEarlierGame(number string) (Choice, error) {
	return Choice{Request: session.Request{Action: session.Reopen, Name: plainWords(number)}}, nil
}

func (m *Menu) chooseJoin(line string) (Choice, error) {
	choice, err := chooseOthersGame(line)
	choice.Request.Action = session.Join
	return choice, err
}

func (m *Menu) chooseWatch(line string) (Choice, error) {
	choice, err := chooseOthersGame(line)
	if err != nil || choice.Request.Name == "" {
		return Choice{}, errNoName
	}
	choice.Watch = true
	return choice, nil
}

func (m *Menu) tellGames(_ string, out *prompt.Output) {
	PrintParagraphs(out, lobby.ShelfText(m.Config.Store, m.Config.Games)...)
}

func (m *Menu) tellWho(_ string, out *prompt.Output) {
	PrintParagraphs(out, lobby.WhoText(m.Config.Store, m.Config.Terminal)...)
}

// tellScores shows the scores of the game that is named, or else of all.
func (m *Menu) tellScores(name string, out *prompt.Output) {
	if m.Config.Store == nil {
		printLines(out, render.Plain, lobby.NoScoresKept)
		return
	}
	games := m.Config.Games
	if kind, err := games.Find(plainWords(name)); err == nil {
		games = game.Catalog{kind}
	}
	PrintParagraphs(out, lobby.ScoresText(m.Config.Store, games)...)
}

// tellRules shows the rules of the game that is named, or else the menu.
func (m *Menu) tellRules(name string, out *prompt.Output) {
	kind, err := m.Config.Games.Find(plainWords(name))
	if err != nil {
		m.tellMenu("", out)
		return
	}
	PrintParagraphs(out, text.Prose(kind.Rules))
}

func (m *Menu) tellMenu(_ string, out *prompt.Output) {
	m.Open(out)
	if !m.Config.Terminal {
		printLines(out, render.Plain, "Type rules GAME to learn one, scores for the high scores, or quit.")
	}
}
