package commands

// This file reads a line of the menu.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"parlor/internal/game"
	"parlor/internal/play/account"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/text"
	"parlor/rules"
)

// shortNames stand for commands.
var shortNames = map[string]string{"?": "help", "q": "quit"}

// ChooseInMenu reads a line of the menu. args gives the account and the seed.
func ChooseInMenu(args Args, line string) (Choice, error) {
	words, err := menuWords(line)
	if err != nil || len(words) == 0 {
		return Choice{}, err
	}
	name := strings.ToLower(words[0])
	if long, ok := shortNames[name]; ok {
		name = long
	}
	for _, command := range All() {
		if command.Name == name && command.Outside != nil {
			return chooseCommand(command, args, words[1:])
		}
	}
	kind, err := findGame(args.Account.Games, name)
	if err != nil {
		return Choice{}, suggest(name, args.Account.Games, err)
	}
	return chooseGame(kind, args, words[1:])
}

// menuWords splits a line as a shell would, unless it is written as the prompt is, as in [open 2].
func menuWords(line string) ([]string, error) {
	line = width.Fold.String(line)
	first, _, _ := strings.Cut(line, " ")
	if !slices.Equal(rules.Words(first), []string{strings.ToLower(first)}) {
		return rules.Words(line), nil
	}
	return split(line)
}

// MenuWords lists the words that can begin a line of the menu.
func MenuWords(games game.Catalog) []string {
	words := games.Names()
	for _, command := range All() {
		if command.Outside != nil {
			words = append(words, command.Name)
		}
	}
	return words
}

// suggest names the command that a word is a slip for, or else returns why it is no game.
func suggest(word string, games game.Catalog, noGame error) error {
	nearest, ok := text.Nearest(word, MenuWords(games))
	if !ok || slices.Contains(games.Names(), nearest) {
		return noGame
	}
	return fmt.Errorf("there is no game or command %s; did you mean %s?", rules.Quote(word), nearest)
}

func chooseCommand(command Command, args Args, words []string) (Choice, error) {
	outside := command.Outside
	if err := args.parse(words, outside.Flags, FrontEndFlags); err != nil {
		return Choice{}, err
	}
	choice, err := outside.Choose(args)
	if errors.Is(err, ErrUsage) {
		return Choice{}, fmt.Errorf("type it as %s", strings.TrimSpace(command.Name+" "+outside.Args))
	}
	return choice, err
}

// chooseGame gives a person at a terminal their last settings and their own level, unless others are named.
func chooseGame(kind *game.Kind, args Args, words []string) (Choice, error) {
	a := args.Account
	if asksForSettings(strings.Join(words, " ")) {
		return Choice{Text: settingsText(a, kind, kind.Name)}, nil
	}
	if err := args.parse(words, GameFlags, FrontEndFlags, kind.Options()); err != nil {
		return Choice{}, err
	}
	if err := a.Limits.CheckFile("--" + loadFlag.Name); err != nil && args.Flags.Changed(loadFlag.Name) {
		return Choice{}, err
	}
	choice, err := ChooseGame(kind, args, kind.Name+" ? lists them")
	if deal, isNew := choice.Request.(opener.New); isNew && err == nil {
		if len(deal.Setup.Settings)+len(deal.Setup.Files) == 0 {
			deal.Setup = a.LastSetup(kind, deal.Setup.Seed)
		}
		choice.Request = opener.New(a.AtOwnLevel(session.Deal(deal), args.Flags.Changed("players")))
	}
	return choice, err
}

// asksForSettings reports whether what follows new, or a game's name, asks for the list of its settings.
func asksForSettings(typed string) bool {
	return slices.Contains([]string{"?", "help", "--help", "-h"}, strings.ToLower(typed))
}

// settingsText lists the settings of a game that this player may choose, and how they follow a command.
func settingsText(a account.Account, kind *game.Kind, command string) []text.Paragraph {
	var rows []text.Paragraph
	for _, option := range kind.Options() {
		if option.File != nil && a.Limits.NoFiles {
			continue
		}
		help := option.Help
		if option.Default != "" {
			help += " (default " + option.Default + ")"
		}
		flag := strings.TrimSpace("--" + option.Name + " " + option.Arg)
		rows = append(rows, text.Row(fmt.Sprintf("  %-19s ", flag), help))
	}
	example := "Type any of these after " + command
	if kind.Variant != "" {
		example += ", as in " + command + " " + kind.Variant
	}
	return append(rows, text.Prose(example+". Most need only their value."))
}
