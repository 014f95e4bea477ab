package cli

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/text"
)

const tagline = "six grid games for a prompt, a pipe or a bare host"

const overviewUsage = "parlor: " + tagline + `

Usage: parlor                 choose a game from the menu
       parlor GAME [flags]    play it at once
       parlor COMMAND ...
`

const overviewEnd = `
parlor help GAME has its rules and flags; see also help --man and --version.
`

// commonFlags are the flags of every game that the overview has room for.
var commonFlags = []string{"seed", "screen", "json"}

func defineHelp(f *flagSet) runner {
	var manual, bash bool
	f.toggle(&manual, "man", "print the manual page, in roff")
	f.toggle(&bash, "bash", "print the completion script for bash")
	return f.taking(0, 2, func(e *env, topic []string) error {
		switch {
		case manual:
			return e.print(manualPage())
		case bash:
			return e.print(bashCompletion())
		case len(topic) == 0:
			return e.print(overview())
		}
		page, ok := helpOn(topic)
		if !ok {
			return fmt.Errorf("there is no help on %q; %s", topic[0], text.Suggest(topic[0], gameAndCommandNames()))
		}
		return e.print(page)
	})
}

// hasSwitch reports whether a word stands among args as a flag. In "--name -h", the -h
// is only the value of one.
func hasSwitch(args []string, word string) bool {
	if !slices.Contains(args, word) {
		return false // most runs stop here, and so never list every flag
	}
	withValues := flagsWithValues()
	for i := 0; i < len(args); i++ {
		switch {
		case args[i] == "--":
			return false // no flag comes after it
		case args[i] == word:
			return true
		case slices.Contains(withValues, args[i]):
			i++ // skip the value
		}
	}
	return false
}

// helpFor answers --help with the page of the first command or game among args.
func helpFor(args []string) string {
	for i := range args {
		if page, ok := helpOn(args[i:]); ok {
			return page
		}
	}
	return overview()
}

// helpOn returns the page of the command or game that the words begin with. There must be a word.
func helpOn(words []string) (page string, ok bool) {
	// A name of two words may come as one argument: parlor help 'penguins view'.
	phrase := strings.ToLower(strings.Join(words, " "))
	if c, ok := findCommand(strings.Split(phrase, " ")); ok {
		return commandHelp(c), true
	}
	kind, err := games.All.Find(words[0])
	if err != nil {
		return "", false
	}
	return gameHelp(kind), true
}

// overview must fit two screens of 80x24.
func overview() string {
	common, _ := splitOptions(sharedOptions(), commonFlags)
	return overviewUsage +
		section("Games", gameItems()) +
		section("Commands", commandItems()) +
		section("Some flags of every game", optionItems(common)) +
		overviewEnd
}

// splitOptions parts the options that have these names from the others.
func splitOptions(options []game.Option, names []string) (named, others []game.Option) {
	for _, option := range options {
		if slices.Contains(names, option.Name) {
			named = append(named, option)
		} else {
			others = append(others, option)
		}
	}
	return named, others
}

func commandHelp(c command) string {
	sentence := strings.ToUpper(c.summary[:1]) + c.summary[1:] + "."
	page := "Usage: parlor " + c.usage() + " [flags]\n\n" + sentence + "\n"
	if c.example != "" {
		page += "\nExamples:\n" + c.example
	}
	confining, others := splitOptions(c.options(), confiningFlags)
	return page + section("Flags", optionItems(others)) + section("Flags that confine programs", optionItems(confining))
}

func gameHelp(kind *game.Kind) string {
	forProgram, others := splitOptions(sharedOptions(), flagsForAProgram)
	if sampleRound(kind).Features().Screen == nil {
		_, others = splitOptions(others, []string{"screen", "line"})
	}
	return "Usage: parlor " + kind.Name + " [flags]\n" +
		paragraph(kind.Title+": "+kind.Rules) +
		paragraph(kind.Usage) +
		section("Flags", optionItems(kind.Options())) +
		section("Flags of every game", optionItems(others)) +
		section("With --program", optionItems(forProgram)) +
		section("Commands at the prompt", promptItems(slices.Concat(promptCommands(kind))))
}

// paragraph wraps words to the width of a page, after a blank line.
func paragraph(words string) string {
	lines := text.Wrap(words, text.LineWidth)
	return "\n" + strings.Join(lines, "\n") + "\n"
}

// section lays out items in two columns under a title, after a blank line.
func section(title string, items []item) string {
	if len(items) == 0 {
		return ""
	}
	const termWidth = 20
	margin := strings.Repeat(" ", len("  ")+termWidth+len(" "))
	var page strings.Builder
	page.WriteString("\n" + title + ":\n")
	for _, item := range items {
		lead := fmt.Sprintf("  %-*s ", termWidth, item.term)
		if len(item.term) > termWidth {
			page.WriteString("  " + item.term + "\n") // a long term gets a line to itself
			lead = margin
		}
		lines := text.Hang(lead, margin, strings.Fields(item.meaning), " ", text.LineWidth)
		page.WriteString(strings.Join(lines, "\n") + "\n")
	}
	return page.String()
}
