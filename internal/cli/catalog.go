package cli

// This file lists the games, commands and flags, for help, the manual page and completion.

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
)

// sharedOptions describes the flags that every game has.
func sharedOptions() []game.Option {
	f := newFlagSet()
	new(request).addFlags(f)
	return f.options
}

// optionsOfAllGames describes each game's own flags, one game after another.
func optionsOfAllGames() []game.Option {
	var options []game.Option
	for _, kind := range games.All {
		options = append(options, kind.Options()...)
	}
	return options
}

// flagsWithValues returns the flags of any game or command that take a value, sorted.
func flagsWithValues() []string {
	options := slices.Concat(sharedOptions(), optionsOfAllGames())
	for _, c := range allCommands() {
		options = append(options, c.options()...)
	}
	var flags []string
	for _, option := range options {
		if option.Arg != "" {
			flags = append(flags, "--"+option.Name)
		}
	}
	slices.Sort(flags)
	return slices.Compact(flags)
}

// promptCommands returns the commands at a game's prompt: the common ones that it has, and its own.
func promptCommands(kind *game.Kind) (common, own []session.Command) {
	round := sampleRound(kind)
	isLacking := func(c session.Command) bool { return c.Needs != nil && c.Needs(round) != nil }
	common = slices.DeleteFunc(commands.InGame(opener.Opener{}), isLacking)
	return common, session.GameCommands(round.Features(), session.Limits{})
}

func sampleRound(kind *game.Kind) *session.Round {
	beginning, _ := kind.BeginAfter(game.Beginning{}, nil, kind.NewSetup(0)) // no game refuses its own defaults
	return session.NewRound(kind, beginning)
}

// An item is a term and what it means, in help or in the manual page.
type item struct {
	term    string
	meaning string
}

func gameItems() []item {
	var items []item
	for _, kind := range games.All {
		items = append(items, item{term: kind.Name, meaning: kind.Title + ": " + kind.Tagline})
	}
	return items
}

func commandItems() []item {
	var items []item
	for _, c := range allCommands() {
		items = append(items, item{term: c.usage(), meaning: c.summary})
	}
	return items
}

func promptItems(list []session.Command) []item {
	var items []item
	for _, c := range list {
		term := strings.TrimSpace(c.Name + " " + c.Args)
		items = append(items, item{term: term, meaning: c.Help})
	}
	return items
}

func optionItems(options []game.Option) []item {
	var items []item
	for _, option := range options {
		term := strings.TrimSpace("--" + option.Name + " " + option.Arg)
		meaning := option.Help
		if option.Default != "" {
			meaning += " (default " + option.Default + ")"
		}
		items = append(items, item{term: term, meaning: meaning})
	}
	return items
}
