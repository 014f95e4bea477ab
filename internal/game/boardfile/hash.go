package boardfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// findHashRows decides, for each line that opens with #, whether it is a row or a
// note. In doubt it is a row, since a wrong row is refused and a wrong note is not.
func (d *drawing) findHashRows() error {
	width := d.width()
	for _, l := range d.having(undecided) {
		if l.isPaddedTo(width) {
			return d.doubtfulSpace(l)
		}
		if l.isBar() {
			continue
		}
		l.role = note
		if d.isHashRow(l, width) {
			l.role = row
		}
	}
	if d.pieces {
		if err := d.findMixedRows(); err != nil {
			return err
		}
	}
	return d.findBarRows(width)
}

// findBarRows decides the lines that are left, each of which is one run of #.
func (d *drawing) findBarRows(width int) error {
	rows := d.having(row)
	hasMark := func(l *line) bool { return strings.ContainsFunc(l.body, d.isMark) }
	marked := !draws(rows, "#") && slices.ContainsFunc(rows, hasMark)
	var bars []*line
	for _, l := range d.having(undecided) {
		if !d.isDecoration(l, width, marked) {
			bars = append(bars, l)
		}
	}
	if len(bars) > 0 && marked && d.NoHash == "" {
		return fmt.Errorf("line %d: these # could be blocks or a note; draw every block alike, or put words in the note",
			bars[0].number)
	}
	for _, l := range bars {
		l.role = row
	}
	return nil
}

// isBar reports whether a line is one run of #.
func (l *line) isBar() bool { return strings.Trim(strings.TrimSpace(l.body), "#") == "" }

// isPaddedTo reports whether a line is blocks and spaces that come to a row's width.
func (l *line) isPaddedTo(width int) bool {
	return len(l.text) == width && strings.Contains(l.text, " ") && strings.Trim(l.text, "#+Xx* ") == ""
}

// width returns the width of the first line that is surely a row of a board, or 0.
func (d *drawing) width() int {
	switch {
	case d.pieces:
		return 0
	case d.hasFixedWidth():
		return d.Least.Width
	}
	for _, l := range slices.Concat(d.having(row), d.having(undecided)) {
		if l.role == row || !l.isBar() && d.isHashRow(l, 0) {
			return len(l.cells())
		}
	}
	return 0
}

// isHashRow judges a line that opens with # and has more than a bar.
func (d *drawing) isHashRow(l *line, width int) bool {
	cells := l.cells()
	hashes := strings.Count(l.body, "#")
	hasMark := slices.ContainsFunc(cells, d.isMark)
	switch {
	case !d.areCells(cells):
		return d.isFaultyRow(l, width)
	case d.pieces:
		// A note may number a piece, or comment one out.
		isNote := hasMark || slices.Contains(cells, '0') || strings.HasSuffix(l.body, " ...")
		return !isNote || l.isOneWord() && hashes > 1
	case hashes == 1 && strings.Fields(l.body)[0] == "#" && slices.Max(wordLengths(l.body)) > 1:
		return false // a row that is commented out
	case hasMark || strings.ContainsAny(l.body, "0123456789"):
		// Such as "#1", a ruler, or again a row that is commented out.
		return len(cells) == width || strings.Contains(l.body, ".") && len(cells) != width+1
	}
	return true
}

// isFaultyRow reports whether a line with a strange symbol, such as ##..o#, is still
// a row. The rules then refuse it, and name the symbol.
func (d *drawing) isFaultyRow(l *line, width int) bool {
	if !l.isOneWord() {
		return false
	}
	word := strings.TrimSpace(l.body)
	if d.pieces {
		return d.linesUp(l, row) && looksDrawn(word)
	}
	innerHash := strings.Contains(strings.Trim(word, "#"), "#")
	return len([]rune(word)) == width && (looksDrawn(word) || innerHash)
}

// looksDrawn reports whether a word has two empty cells side by side, or no letter or digit.
func looksDrawn(word string) bool {
	isWritten := func(symbol rune) bool { return unicode.IsLetter(symbol) || unicode.IsDigit(symbol) }
	return strings.Contains(word, "..") || !strings.ContainsFunc(word, isWritten)
}

// isDecoration judges a bar. If marked, the file fills its cells with another symbol.
func (d *drawing) isDecoration(l *line, width int, marked bool) bool {
	length := len(l.cells())
	above := d.isNote(l.number - 1)
	below := d.isNote(l.number + 1)
	switch {
	case length > d.Most.Width:
		return true
	case d.pieces && marked:
		return above || below || length == 1 && d.isEmptyNote(l)
	case d.pieces:
		return length == 1 && above && below
	}
	return length != width && (length == 1 || marked || above || below)
}

// isEmptyNote reports whether a lone # stands apart from the pieces, or under or
// over a bar that belongs to a note.
func (d *drawing) isEmptyNote(l *line) bool {
	return len(d.beside(l, row)) == 0 ||
		d.at(l.number-1).role == undecided && d.isNote(l.number-2) ||
		d.at(l.number+1).role == undecided && d.isNote(l.number+2)
}
