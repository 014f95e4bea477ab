package render

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"parlor/internal/text"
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
func Escape(line string) string { return text.Escape(line) }

// fit escapes a name, and cuts or pads it to a width on the terminal.
func fit(name string, width int) string {
	if text.IsPlain(name) && len(name) <= width {
		return name + strings.Repeat(" ", width-len(name))
	}
	// The locale must not change the output, so this is not the default condition.
	measure := runewidth.Condition{StrictEmojiNeutral: true}
	return measure.FillRight(measure.Truncate(Escape(name), width, "~"), width)
}
