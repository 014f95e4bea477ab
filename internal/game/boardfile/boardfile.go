// Package boardfile converts boards and pieces, as people and other tools draw
// them, to the plain form that the rules read.
//
// Every line keeps its number, so the rules' errors name the right one. A file
// that is plain already comes back unchanged. Only the shape of a line decides
// how it is read: the words of a note never do.
package boardfile

import (
	"fmt"
	"slices"
	"strings"

	"parlor/rules"
)

// A Form describes the drawings of one game.
type Form struct {
	// Plain lists the symbols that the rules read in either case, the empty cell first.
	Plain string
	// Aliases gives the plain symbol for each other symbol that may be drawn.
	Aliases map[rune]rune
	// Underscores lets a board of a fixed width draw its empty cells as _.
	Underscores bool
	// NoHash says why # is no cell, unless it is among the Aliases.
	NoHash string
	// Least and Most bound the size of a drawing.
	Least, Most rules.Size
	// Check, if set, judges the rows of a board, and may change their cells.
	Check func(rows []Row) error
}

// Blocks returns the form of a game whose cells are full or empty.
func Blocks(least, most rules.Size) Form {
	return Form{
		Plain:   ".+",
		Aliases: map[rune]rune{'0': '.', '#': '+', 'X': '+', 'x': '+', '1': '+'},
		Least:   least,
		Most:    most,
	}
}

// A Row is one row of a board, as it was drawn.
type Row struct {
	Line  int
	Cells []rune
}

// A Converted is a file in the plain form.
type Converted struct {
	Text string
	// Warning tells how a note was read, where its author may have meant something else.
	Warning string
}

// Board converts a file that holds one board.
func (f Form) Board(text string) (Converted, error) {
	if f.Underscores && f.drawsUnderscores(text) {
		f = f.withEmpty('_')
	}
	d := newDrawing(f, text)
	d.dropFrame()
	header, err := d.cutHeader()
	if err != nil {
		return Converted{}, err
	}
	if err := d.findHashRows(); err != nil {
		return Converted{}, err
	}

	lines := d.having(row)
	rows := make([]Row, len(lines))
	for i, l := range lines {
		rows[i] = Row{Line: l.number, Cells: l.cells()}
	}
	if err := d.checkBoard(header, lines, rows); err != nil {
		return Converted{}, err
	}
	for i, l := range lines {
		plain := strings.Map(f.plain, string(rows[i].Cells))
		if plain != withoutSpaces(l.text) {
			l.text = plain
		}
	}
	return Converted{Text: d.String(), Warning: d.warning()}, nil
}

// checkBoard refuses a board that is wrong in a way that the rules cannot see.
func (d *drawing) checkBoard(h header, lines []*line, rows []Row) error {
	readable := d.countReadable(rows)
	if err := d.checkOneBoard(lines, readable); err != nil {
		return err
	}
	if err := d.checkSymbols(lines, readable); err != nil {
		return err
	}
	if readable < len(rows) {
		return nil // The rules have their own words for a ragged row or a strange symbol.
	}
	if err := checkFloor(lines); err != nil {
		return err
	}
	if d.Check != nil {
		if err := d.Check(rows); err != nil {
			return err
		}
	}
	return h.check(d.Form, rows)
}

func (f Form) plain(symbol rune) rune {
	if plain, ok := f.Aliases[symbol]; ok {
		return plain
	}
	return symbol
}

func (f Form) isCell(symbol rune) bool {
	return symbol == '#' || strings.Contains(f.Plain, strings.ToUpper(string(f.plain(symbol))))
}

func (f Form) areCells(symbols []rune) bool {
	return !slices.ContainsFunc(symbols, func(symbol rune) bool { return !f.isCell(symbol) })
}

func (f Form) isEmpty(symbol rune) bool { return f.plain(symbol) == rune(f.Plain[0]) }

// isMark reports whether a symbol other than # fills a cell.
func (f Form) isMark(symbol rune) bool {
	return symbol != '#' && f.isCell(symbol) && !f.isEmpty(symbol)
}

func (f Form) hasFixedWidth() bool { return f.Least.Width == f.Most.Width }

// countReadable returns how many rows come before the first that the rules will refuse.
func (f Form) countReadable(rows []Row) int {
	for i, row := range rows {
		width := len(row.Cells)
		ragged := width != len(rows[0].Cells)
		fits := f.Least.Width <= width && width <= f.Most.Width && i < f.Most.Height
		if ragged || !fits || !f.areCells(row.Cells) {
			return i
		}
	}
	return len(rows)
}

// checkSymbols refuses a # that is no cell, and spaces that seem to stand for cells.
func (f Form) checkSymbols(rows []*line, readable int) error {
	drawsEmptyCells := draws(rows, ".0_")
	onlyMines := draws(rows, "*") && !draws(rows, "12345678")
	for i, l := range rows {
		hashed := i < readable && strings.Contains(l.body, "#") || i == readable && l.opensWithHash()
		if hashed && f.NoHash != "" {
			return fmt.Errorf("line %d: %s", l.number, f.NoHash)
		}
		if drawsEmptyCells {
			continue
		}
		spaced := strings.Contains(l.body, " ")
		padded := !spaced && strings.HasSuffix(l.text, " ")
		uneven := readable == len(rows) && (padded || l.outline() != rows[0].outline())
		if uneven || spaced && (l.framed || onlyMines) {
			return f.doubtfulSpace(l)
		}
	}
	return nil
}

func (f Form) doubtfulSpace(l *line) error {
	return fmt.Errorf("line %d: a space could be an empty cell or only spacing; draw each empty cell as %c",
		l.number, f.Plain[0])
}

// checkOneBoard refuses a blank line that parts the rows. One after every row is
// only double spacing.
func (d *drawing) checkOneBoard(rows []*line, readable int) error {
	var afterGap []int
	for i := 1; i < len(rows); i++ {
		if d.blankBetween(rows[i-1], rows[i]) {
			afterGap = append(afterGap, i)
		}
	}
	doubleSpaced := len(afterGap) == len(rows)-1
	if len(afterGap) == 0 || doubleSpaced || afterGap[0] > readable {
		return nil
	}
	return secondBoard(rows[afterGap[0]])
}

func secondBoard(start *line) error {
	return fmt.Errorf("line %d: a second board begins here; a file holds one, with no gap between its rows",
		start.number)
}
