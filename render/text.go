package render

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// A Printable is some whole lines of output.
type Printable interface {
	// Append adds the lines to out, each with its newline, painted by the palette.
	Append(out []byte, palette *Palette) []byte
}

// A Line is one line of text in one style.
type Line struct {
	Text  string
	Style Style
}

// Append implements Printable. Control characters are escaped.
func (l Line) Append(out []byte, palette *Palette) []byte {
	return append(palette.paint(out, Escape(l.Text), l.Style), '\n')
}

// Append implements Printable. No line has trailing spaces.
func (c *Canvas) Append(out []byte, palette *Palette) []byte {
	out = slices.Grow(out, len(c.text)+c.height())
	for y := range c.height() {
		out = c.appendRow(out, y, palette)
		out = append(out, '\n')
	}
	if c.Status != "" {
		out = Line{Text: c.Status}.Append(out, palette)
	}
	return out
}

// String returns the drawing as plain text.
func (c *Canvas) String() string { return string(c.Append(nil, nil)) }

// Escape writes control characters and invalid bytes as Go escapes, so that text
// from outside cannot drive a terminal. Escaping twice changes nothing more.
func Escape(text string) string {
	if isPlain(text) {
		return text
	}
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if unicode.IsPrint(r) && (r != utf8.RuneError || size > 1) {
			safe.WriteString(text[:size])
		} else {
			quoted := strconv.QuoteToASCII(text[:size])
			safe.WriteString(quoted[1 : len(quoted)-1])
		}
		text = text[size:]
	}
	return safe.String()
}

// isPlain reports whether text is all printable ASCII, as nearly all is.
func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// fit escapes a name, and cuts or pads it to a width on the terminal.
func fit(name string, width int) string {
	if isPlain(name) && len(name) <= width {
		return name + strings.Repeat(" ", width-len(name))
	}
	// The locale must not change the output, so this is not the default condition.
	measure := runewidth.Condition{StrictEmojiNeutral: true}
	return measure.FillRight(measure.Truncate(Escape(name), width, "~"), width)
}
