package prompt

import (
	"strings"
	"unicode"

	"parlor/render"
)

// MaxLine is the most bytes that a line may have.
const MaxLine = 4096

// A Line is one line of input, safe to show.
type Line struct {
	// Text has plain spaces, no control characters and no comment.
	Text string
	// Number counts from 1, and counts skipped lines too.
	Number int
	// TooLong says that the line had more than MaxLine bytes. Text is then empty.
	TooLong bool

	echo string
}

// Skipped reports whether the line is blank or only a comment.
func (l Line) Skipped() bool { return l.Text == "" && !l.TooLong }

// ParseLine cleans up what was typed. Reading a line's echo gives the same line,
// which is what lets any output be turned back into its script.
func ParseLine(typed string) Line {
	echo := typed
	if strings.ContainsFunc(typed, isOddSpace) {
		echo = strings.Map(plainSpace, strings.ToValidUTF8(typed, "?"))
	}
	echo = render.Escape(strings.TrimSpace(echo))
	if len(typed) > MaxLine || len(echo) > MaxLine {
		echo = strings.ToValidUTF8(echo[:min(len(echo), MaxLine-2)], "")
		return Line{TooLong: true, echo: echo + strings.Repeat(".", MaxLine+1-len(echo))}
	}
	if strings.HasPrefix(echo, "#") {
		return Line{}
	}
	text, _, _ := strings.Cut(echo, " #")
	return Line{Text: strings.TrimSpace(text), echo: echo}
}

// isOddSpace also takes the byte-order mark that joining two files leaves behind.
func isOddSpace(r rune) bool {
	if r >= ' ' && r <= '~' {
		return false
	}
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b'
}

func plainSpace(r rune) rune {
	if isOddSpace(r) {
		return ' '
	}
	return r
}
