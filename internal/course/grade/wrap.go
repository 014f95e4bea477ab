package grade

import (
	"strings"

	"github.com/mattn/go-runewidth"

	"parlor/internal/text"
)

// quotationMargin begins a line of source code or of a program's output, which keeps its shape.
const quotationMargin = "    "

// wrap breaks the long lines of a report, and indents what runs over. Unlike
// text.Wrap it keeps the spaces within a line, which may be the very mistake.
func wrap(report string, width int) string {
	var wrapped strings.Builder
	for line := range strings.Lines(report) {
		line = strings.TrimSuffix(line, "\n")
		words := strings.TrimLeft(line, " ")
		margin := strings.TrimSuffix(line, words)
		if !strings.HasPrefix(margin, quotationMargin) {
			line = hang(margin, words, margin+"    ", width)
		}
		wrapped.WriteString(line + "\n")
	}
	return wrapped.String()
}

// wrapToPage wraps text that is shown with no further margin.
func wrapToPage(report string) string { return wrap(report, text.LineWidth) }

// hang returns words after a start, with a margin before each further line that they need.
func hang(start, words, margin string, width int) string {
	room := width - runewidth.StringWidth(start)
	at := breakAt(words, room)
	if at == 0 {
		return start + words
	}
	return start + words[:at] + "\n" + hang(margin, words[at+1:], margin, width)
}

// breakAt returns the index of the space at which to break words, or 0 to leave them whole.
// It prefers the end of a phrase, and breaks nothing in double quotes.
func breakAt(words string, room int) int {
	if runewidth.StringWidth(words) <= room {
		return 0
	}
	wordEnd, phraseEnd := 0, 0
	quoted := false
	for i := 1; i < len(words)-1; i++ {
		if words[i-1] == '"' {
			quoted = !quoted
		}
		if words[i] != ' ' || quoted {
			continue
		}
		column := runewidth.StringWidth(words[:i])
		if column > room && wordEnd > 0 {
			break
		}
		wordEnd = i
		endsPhrase := strings.ContainsRune(",;:", rune(words[i-1])) || words[i+1] == '('
		if endsPhrase && column > room*2/3 {
			phraseEnd = i
		}
	}
	if phraseEnd > 0 {
		return phraseEnd
	}
	return wordEnd
}
