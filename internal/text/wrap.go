package text

import (
	"strings"

	"github.com/mattn/go-runewidth"
)

// LineWidth is what text is wrapped to, so that it fits 80 columns.
const LineWidth = 79

// anyLocale measures text the same on every machine.
var anyLocale = runewidth.Condition{StrictEmojiNeutral: true}

// Width returns how many columns a terminal gives to text.
func Width(text string) int {
	if IsPlain(text) {
		return len(text)
	}
	return anyLocale.StringWidth(text)
}

// Wrap breaks text at spaces into lines of at most width columns.
func Wrap(text string, width int) []string { return Fill(strings.Fields(text), " ", width) }

// Fill is Hang with nothing before the lines.
func Fill(items []string, separator string, width int) []string {
	return Hang("", "", items, separator, width)
}

// Hang joins as many items to a line as fit in width columns. A longer item gets a line
// of its own. The first line begins with lead, and each of the others with margin.
func Hang(lead, margin string, items []string, separator string, width int) []string {
	var lines []string
	for _, item := range items {
		switch last := len(lines) - 1; {
		case last < 0:
			lines = append(lines, lead+item)
		case Width(lines[last])+Width(separator)+Width(item) <= width:
			lines[last] += separator + item
		default:
			lines = append(lines, margin+item)
		}
	}
	return lines
}
