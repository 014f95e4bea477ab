package repl

import (
	"errors"
	"fmt"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/rules"
)

// A Choice is a game to play or to watch, and where to show it.
type Choice struct {
	Request  session.Request
	Watch    bool // the game is that of Request.Name, and is only followed
	FrontEnd FrontEnd
}

// A FrontEnd is the prompt or the full screen.
type FrontEnd uint8

// The front ends.
const (
	UsualFrontEnd FrontEnd = iota // the player has named none
	AtPrompt
	InFullScreen
)

// frontEndNamed returns UsualFrontEnd for a word that names none.
func frontEndNamed(word string) FrontEnd {
	switch strings.ToLower(strings.TrimPrefix(word, "--")) {
	case "line":
		return AtPrompt
	case "screen":
		return InFullScreen
	default:
		return UsualFrontEnd
	}
}

// choose reads a line that names a game. In a pipe, its name alone leaves questions to ask.
func (m *Menu) choose(typed string) (*interview, error) {
	words := plainWords(typed)
	first, rest, _ := strings.Cut(typed, " ")
	kind, err := m.findGame(first)
	if err != nil || !strings.Contains(words, " ") {
		return m.chooseGame(words)
	}
	choice, err := m.chooseWithSettings(kind, rest)
	if err != nil {
		return nil, err
	}
	return &interview{choice: choice}, nil
}

// findGame returns the game with this name, or this number in the menu.
func (m *Menu) findGame(word string) (*game.Kind, error) {
	games := m.Config.Games
	number, isNumber := rules.ParseNumber(word)
	if !isNumber {
		return games.Find(word)
	}
	if number < 1 || number > len(games) {
		return nil, fmt.Errorf("the games are numbered from 1 to %d", len(games))
	}
	return games[number-1], nil
}

func (m *Menu) newChoice(kind *game.Kind) Choice {
	return Choice{Request: session.Request{Kind: kind, Setup: kind.NewSetup(m.Seed), SeedChosen: m.SeedChosen}}
}

func (m *Menu) chooseGame(word string) (*interview, error) {
	kind, err := m.findGame(word)
	if err != nil {
		return nil, err
	}
	questions := &interview{choice: m.newChoice(kind)}
	if m.Config.Terminal {
		m.fillInLastSettings(&questions.choice)
		return questions, nil
	}
	questions.askResume = m.hasUnfinished(kind.Name)
	for _, option := range kind.Options() {
		if option.Asked {
			questions.settings = append(questions.settings, option)
		}
	}
	return questions, nil
}

var errNoName = errors.New("give one of the names that who lists, as in watch ada")

// chooseOthersGame reads what follows join or watch: a name, and then perhaps a front end.
func chooseOthersGame(line string) (Choice, error) {
	words, err := shellquote.Split(line)
	if err != nil {
		return Choice{}, errNoName
	}
	var choice Choice
	// A word alone is a name, even if it is "screen", unless it is written as a flag.
	if len(words) > 1 || len(words) == 1 && strings.HasPrefix(words[0], "--") {
		choice.FrontEnd = frontEndNamed(words[len(words)-1])
	}
	if choice.FrontEnd != UsualFrontEnd {
		words = words[:len(words)-1]
	}
	choice.Request.Name = strings.Join(words, " ")
	return choice, nil
}

// chooseWithSettings reads a game's flags, or their values alone.
func (m *Menu) chooseWithSettings(kind *game.Kind, line string) (Choice, error) {
	choice := m.newChoice(kind)
	flags := game.NewFlagSet()
	shared := flags.Bool("shared", false, "")
	screen := flags.Bool("screen", false, "")
	atPrompt := flags.Bool("line", false, "")
	words, err := choice.Request.ApplyFlags(m.Config, flags, line)
	if err != nil {
		return Choice{}, err
	}
	if *shared {
		choice.Request.Action = session.Share
	}
	if *atPrompt {
		choice.FrontEnd = AtPrompt
	}
	if *screen {
		choice.FrontEnd = InFullScreen
	}
	var settings []string
	for _, word := range words {
		if !choice.applyWord(word) {
			settings = append(settings, word)
		}
	}
	if err := choice.Request.ApplyWords(flags, settings, m.whereSettingsAre(kind)); err != nil {
		return Choice{}, err
	}
	m.fillInLastSettings(&choice)
	return choice, nil
}

// applyWord takes a word that says how to play, and reports whether this is one.
func (c *Choice) applyWord(word string) bool {
	frontEnd := frontEndNamed(word)
	switch {
	case frontEnd != UsualFrontEnd:
		c.FrontEnd = frontEnd
	case strings.EqualFold(word, "shared"):
		c.Request.Action = session.Share
	case strings.EqualFold(word, "resume"):
		c.Request.Action = session.Resume
	default:
		return false
	}
	return true
}

func (m *Menu) whereSettingsAre(kind *game.Kind) string {
	if m.Config.Terminal {
		return kind.Name + " ? lists them"
	}
	return "type " + kind.Name + " alone to be asked for each"
}

// fillInLastSettings gives the player's last settings to a new game for which none were named.
func (m *Menu) fillInLastSettings(choice *Choice) {
	request := &choice.Request
	if request.Action == session.Start && len(request.Setup.Settings)+len(request.Setup.Files) == 0 {
		request.Setup = m.Config.LastSetup(request.Kind, request.Setup.Seed)
	}
}
