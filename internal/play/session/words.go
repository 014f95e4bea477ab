package session

import (
	"slices"
	"strings"

	"parlor/internal/text"
	"parlor/rules"
)

// firstWords lists the words that can begin a line.
func (s *Session) firstWords() []string {
	words := slices.Clone(s.round.kind.Words)
	for command := range s.commands() {
		words = append(words, command.Name)
	}
	return words
}

// Complete returns the commands and legal moves that begin with prefix. If there
// are several, each is cut after the word being typed.
func (s *Session) Complete(prefix string) []string {
	prefix = strings.ToLower(prefix)
	lines := slices.DeleteFunc(s.candidates(prefix), func(line string) bool { return !strings.HasPrefix(line, prefix) })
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
func (s *Session) candidates(prefix string) []string {
	r := s.round
	isOfNoUse := func(word string) bool { return !slices.Contains(r.kind.Words, word) && !s.Offers(word) }
	lines := append(slices.DeleteFunc(s.firstWords(), isOfNoUse), r.game.Moves()...)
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

// suggest turns a syntax error into "did you mean", if the first word is a slip.
func (s *Session) suggest(line string, err error) error {
	if !isSyntax(err) {
		return err
	}
	words := rules.Words(line)
	if len(words) == 0 {
		return err
	}
	known := s.firstWords()
	if slices.Contains(known, words[0]) || s.round.game.WellFormed(words[0]) {
		return err
	}
	nearest, ok := text.Nearest(words[0], known)
	if !ok {
		return err
	}
	return rules.Syntax.Refuse("%s is not a move or a command; did you mean %s?", rules.Quote(words[0]), nearest)
}
