package cli

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games"
)

// completionScript is the completion for bash, with a name between @ signs wherever
// bashCompletion fills it in. Where it offers no words, bash falls back on file names.
//
//go:embed completion.bash
var completionScript string

// A completion is what to offer after some first words, such as "bench mines".
type completion struct {
	after   string // the words, as bash reads them in a pattern; "" matches any
	options []game.Option
	words   []string // the arguments that are not flags
}

// bashCompletion returns a script that needs nothing but bash.
func bashCompletion() string {
	var flagCases, valueCases []string
	for _, c := range completions() {
		flagCases = append(flagCases, c.flagCase())
		valueCases = append(valueCases, c.valueCases()...)
	}
	blanks := strings.NewReplacer(
		"@FLAGS_WITH_VALUES@", strings.Join(flagsWithValues(), "|"),
		"@FLAG_CASES@", strings.Join(flagCases, "\n"),
		"@VALUE_CASES@", strings.Join(valueCases, "\n"),
	)
	return blanks.Replace(completionScript)
}

// completions lists the longer beginnings first, because bash takes the first case that matches.
func completions() []completion {
	var list []completion
	bench, _ := findCommand([]string{"bench"})
	for _, kind := range games.All {
		list = append(list, completion{
			after:   `"bench ` + kind.Name + `"`,
			options: slices.Concat(kind.Options(), bench.options()),
		})
	}
	for _, c := range allCommands() {
		list = append(list, completion{
			after:   `"` + c.name + `"`,
			options: c.options(),
			words:   wordsAfter(c.name),
		})
	}
	for _, kind := range games.All {
		list = append(list, completion{
			after:   kind.Name,
			options: slices.Concat(kind.Options(), sharedOptions()),
			words:   wordsAfter(kind.Name),
		})
	}

	// Before any word, the flags of all games are offered, since they may come before a game's name.
	version := []game.Option{{Name: "version"}}
	return append(list, completion{
		options: slices.Concat(sharedOptions(), optionsOfAllGames(), version),
		words:   gameAndCommandNames(),
	})
}

// wordsAfter returns the arguments to offer after the name of a command or a game.
func wordsAfter(name string) []string {
	switch name {
	case "help":
		return gameAndCommandNames()
	case "scores", "bench", "assign":
		return games.All.Names()
	case "match":
		return []string{"bot", "easy", "random"}
	case "penguins":
		return []string{"generate", "view"}
	case "penguins generate":
		return []string{"random", "island"}
	default:
		return nil
	}
}

// flagCase returns the line of bash that offers the completion's flags and words.
func (c completion) flagCase() string {
	flags := []string{"--help"}
	for _, option := range c.options {
		flags = append(flags, "--"+option.Name)
	}
	slices.Sort(flags)
	flags = slices.Compact(flags)
	return fmt.Sprintf("\t%s*) flags=%q words=%q ;;", c.after, strings.Join(flags, " "), strings.Join(c.words, " "))
}

// valueCases returns a line of bash for each flag that takes a value, which offers its choices.
func (c completion) valueCases() []string {
	var lines []string
	for _, option := range c.options {
		if option.Arg != "" {
			choices := strings.Join(option.Choices, " ")
			lines = append(lines, fmt.Sprintf("\t%s*:--%s) flags= words=%q ;;", c.after, option.Name, choices))
		}
	}
	return lines
}
