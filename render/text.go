package render

import (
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
	for _, row := range c.rows {
		for len(row) > 0 && row[len(row)-1].Rune == ' ' {
			row = row[:len(row)-1]
		}
		start := len(out)
		for i, char := range row {
			out = utf8.AppendRune(out, char.Rune)
			if palette != nil && (i+1 == len(row) || row[i+1].Style != char.Style) {
				out = palette.paint(out[:start], string(out[start:]), char.Style)
				start = len(out)
			}
		}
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
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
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

// fit escapes a name, and cuts or pads it to a width on the terminal.
func fit(name string, width int) string {
	// The locale must not change the output, so this is not the default condition.
	measure := runewidth.Condition{StrictEmojiNeutral: true}
	return measure.FillRight(measure.Truncate(Escape(name), width, "~"), width)
}
