package session

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/rules"
)

// firstWords lists the words that can begin a line.
func (r *Round) firstWords() []string {
	words := make([]string, 0, len(r.kind.Words)+len(commonCommands)+len(r.features.Commands)+1)
	words = append(words, r.kind.Words...)
	for _, command := range commonCommands {
		words = append(words, command.Name)
	}
	for _, command := range r.features.Commands {
		words = append(words, command.Name)
	}
	if r.features.Finisher != nil {
		words = append(words, game.FinishCommand)
	}
	return words
}

// Complete returns the commands and legal moves that begin with prefix. If there
// are several, each is cut after the word being typed.
func (r *Round) Complete(prefix string) []string {
	prefix = strings.ToLower(prefix)
	lines := slices.DeleteFunc(r.candidates(prefix), func(line string) bool { return !strings.HasPrefix(line, prefix) })
	slices.Sort(lines)
	lines = slices.Compact(lines)
	if len(lines) < 2 {
		return lines
	}
	for i, line := range lines {
		word, _, _ := strings.Cut(line[len(prefix):], " ")
		lines[i] = prefix + word
	}
	lines = slices.Compact(lines)
	if len(lines) == 1 {
		lines[0] += " " // more follows
	}
	return lines
}

// candidates returns the lines among which to look for those that begin with prefix.
func (r *Round) candidates(prefix string) []string {
	isOfNoUse := func(word string) bool { return r.commandNamed(word) != nil && !r.Offers(word) }
	lines := append(slices.DeleteFunc(r.firstWords(), isOfNoUse), r.game.Moves()...)
	wholeWords := prefix[:strings.LastIndex(prefix, " ")+1]
	first, _, _ := strings.Cut(wholeWords, " ")
	switch {
	case first == "new":
		for _, option := range r.kind.Options() {
			lines = append(lines, wholeWords+"--"+option.Name)
		}
	case r.features.Console() != nil && slices.Contains(r.kind.Words, first): // buttons follow in any order
		for _, word := range r.kind.Words {
			lines = append(lines, wholeWords+word)
		}
	}
	return lines
}

// laterCommands came after release 1.0.0. Suggesting one through a pipe would change its text.
var laterCommands = []string{
	"review", "retry", "games", "open", "screen", "line", "menu", "cancel", "claim", "who", game.FinishCommand,
}

// suggest turns a syntax error into "did you mean", if the first word is a slip.
func suggest(round *Round, line string, err error) error {
	if !isSyntax(err) {
		return err
	}
	words := rules.Words(line)
	if len(words) == 0 {
		return err
	}
	known := round.firstWords()
	if !round.terminal {
		known = slices.DeleteFunc(known, func(word string) bool { return slices.Contains(laterCommands, word) })
	}
	if slices.Contains(known, words[0]) || round.game.WellFormed(words[0]) {
		return err
	}
	nearest, ok := text.Nearest(words[0], known)
	if !ok {
		return err
	}
	return rules.Syntax.Refuse("%s is not a move or a command; did you mean %s?", rules.Quote(words[0]), nearest)
}
