package boardfile

import (
	"fmt"
	"slices"
	"strings"
)

// Pieces converts a file of shapes with blank lines between them. A space is a
// gap, unless the file has one between all its cells.
func (f Form) Pieces(text string) (Converted, error) {
	d := &drawing{Form: f, pieces: true}
	d.split(text)
	if err := d.findHashRows(); err != nil {
		return Converted{}, err
	}
	rows := d.having(row)
	pieces, err := d.group(rows)
	if err != nil {
		return Converted{}, err
	}
	if err := checkNumbers(pieces, draws(rows, otherBlocks)); err != nil {
		return Converted{}, err
	}
	if err := closeUp(pieces, rows); err != nil {
		return Converted{}, err
	}
	for _, l := range rows {
		plain := strings.Map(f.plain, l.body)
		if plain != strings.TrimRight(strings.Map(plainSpace, l.text), " ") {
			l.text = plain
		}
	}
	return Converted{Text: d.String(), Warning: d.warning()}, nil
}

// group parts rows into pieces at the blank lines.
func (d *drawing) group(rows []*line) ([][]*line, error) {
	var pieces [][]*line
	for i, l := range rows {
		if i == 0 || d.blankBetween(rows[i-1], l) {
			pieces = append(pieces, []*line{l})
			continue
		}
		if l.opensWithHash() && l.number > rows[i-1].number+1 {
			return nil, fmt.Errorf(
				"line %d: this could begin a piece, go on with one or be a note; put a blank line between pieces",
				l.number)
		}
		last := len(pieces) - 1
		pieces[last] = append(pieces[last], l)
	}
	return pieces, nil
}

// otherBlocks are the blocks that are no digit.
const otherBlocks = "+#Xx"

// findMixedRows looks again at the notes that could be rows, such as #0, #X and #--.
// Among pieces in the plain form they stay notes, since # is no block there.
func (d *drawing) findMixedRows() error {
	rows := d.having(row)
	if draws(rows, "+") && !draws(rows, "#Xx01") {
		return nil
	}
	notes := d.having(note)
	drawnInOnes := draws(rows, "1")
	numbered := slices.ContainsFunc(notes, func(l *line) bool { return l.body == "#1" })
	for _, l := range notes {
		rest := strings.TrimLeft(l.body, "# ")
		if rest == "" {
			continue
		}
		oneWord := l.isOneWord()
		if slices.ContainsFunc(l.cells(), d.isStrange) {
			if oneWord && looksDrawn(l.body) && len(d.beside(l, row, undecided)) > 0 {
				l.role = row
			}
			continue
		}
		linesUp := d.linesUp(l, row, undecided, note)
		isNumber := strings.Trim(rest, "01") == "" && (!oneWord || rest[0] == '1' || numbered)
		switch {
		case isNumber && !(oneWord && linesUp && drawnInOnes):
			// It numbers a piece.
		case !oneWord && !linesUp:
			// It comments a row out.
		case !isNumber && oneWord && linesUp:
			l.role = row
		default:
			return fmt.Errorf("line %d: this could be a row or a note; "+
				"draw every block alike and every gap as ., or put words in the note", l.number)
		}
	}
	return nil
}

// checkNumbers refuses a 1 that may number or count the pieces. If mixed, the file has other blocks too.
func checkNumbers(pieces [][]*line, mixed bool) error {
	for _, piece := range pieces {
		others := draws(piece, otherBlocks)
		zeros := draws(piece, "0")
		for _, l := range piece {
			number := strings.TrimSpace(l.body)
			isNumber := strings.HasPrefix(number, "1") && strings.Trim(number, "01. ") == ""
			if isNumber && others || number == "1" && (mixed || zeros) {
				return fmt.Errorf("line %d: this could be blocks or a number; "+
					"draw every block alike, or put # and a space before a number", l.number)
			}
		}
	}
	return nil
}

// closeUp takes out the spaces between cells. They are surely no gaps if gaps have
// a symbol of their own, and no two cells in the file touch.
func closeUp(pieces [][]*line, rows []*line) error {
	spaced := slices.DeleteFunc(slices.Clone(pieces), func(piece []*line) bool { return !isSpaced(piece) })
	sure := slices.ContainsFunc(spaced, func(piece []*line) bool { return draws(piece, ".0") }) &&
		!slices.ContainsFunc(rows, func(l *line) bool { return strings.Contains(l.outline(), "!!") })
	for _, piece := range spaced {
		if !sure && !draws(piece, ".0#Xx1") {
			continue // the plain form, in which a space is a gap
		}
		uneven := slices.ContainsFunc(piece, func(l *line) bool { return l.outline() != piece[0].outline() })
		if !sure || uneven {
			return fmt.Errorf("line %d: a space could be a gap or only spacing; draw each gap as . and use no spaces",
				piece[0].number)
		}
		for _, l := range piece {
			l.body = withoutSpaces(l.body)
		}
	}
	return nil
}

// isSpaced reports whether a piece is wider than a cell, yet has no two columns side by side.
func isSpaced(piece []*line) bool {
	used := map[int]bool{}
	for _, l := range piece {
		for column, symbol := range l.outline() {
			if symbol == ' ' {
				continue
			}
			if used[column-1] || used[column+1] {
				return false
			}
			used[column] = true
		}
	}
	return len(used) > 1
}
