package boardfile

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/text"
	"parlor/rules"
)

// A header is a first line that gives a board's size. The zero header is none.
type header struct {
	line  int
	sides [2]int // in either order, since tools differ and the rows settle it
	lone  bool   // it has one number: the side of a square, or the height where the width is fixed
	full  int    // how many cells are not empty; 0 if it does not say
}

var headerLine = text.Pattern(`^ *([1-9]\d{0,2})(?:(?: *[xX,] *| +)([1-9]\d{0,2})(?: +([1-9]\d{0,3}))?)?$`)

// parseHeader returns the header that a line could be, or the zero header.
func (f Form) parseHeader(l *line) header {
	body, _, _ := strings.Cut(l.body, " #")
	match := headerLine().FindStringSubmatch(body)
	if match == nil {
		return header{}
	}
	h := header{line: l.number, lone: match[2] == ""}
	h.sides[0], _ = rules.ParseNumber(match[1])
	h.sides[1], _ = rules.ParseNumber(match[2])
	h.full, _ = rules.ParseNumber(match[3])
	switch {
	case h.lone && f.hasFixedWidth():
		h.sides[1] = f.Least.Width
	case h.lone:
		h.sides[1] = h.sides[0]
	}
	return h
}

// cutHeader takes away the header, if there is one, and the "0 0" that may end
// such a file. Digits that are spaced like the row below them are a row.
func (d *drawing) cutHeader() (header, error) {
	lines := d.headerAndRows()
	if len(lines) < 2 {
		return header{}, nil
	}
	first, rest := lines[0], lines[1:]
	h := d.parseHeader(first)
	agrees := h.gives(rules.Size{Width: len(rest[0].cells()), Height: len(rest)})
	couldBeRow := spacedAlike(first, rest[0]) && !slices.ContainsFunc(first.cells(), d.isStrange)
	switch {
	case h.line == 0:
		return header{}, nil
	case couldBeRow && agrees:
		return header{}, fmt.Errorf(
			"line %d: this could be the size or a row; write a size as %dx%d, or a row with no spaces",
			h.line, h.sides[0], h.sides[1])
	case couldBeRow, h.lone && !agrees && !d.hasFixedWidth():
		return header{}, nil
	}

	first.drop()
	for i, l := range rest {
		if spacedAlike(l, rest[0]) {
			continue
		}
		another := d.parseHeader(l)
		if another.line != 0 && !another.lone {
			return header{}, secondBoard(l)
		}
		if i == len(rest)-1 && slices.Equal(strings.Fields(l.body), []string{"0", "0"}) {
			l.drop()
		}
	}
	return h, nil
}

// headerAndRows returns the first line that is surely no note, and those after it that may be rows.
func (d *drawing) headerAndRows() []*line {
	var lines []*line
	for _, l := range d.having(row, undecided) {
		mayBeRow := len(lines) > 0 && !slices.ContainsFunc(l.cells(), d.isStrange)
		if l.role == row || mayBeRow {
			lines = append(lines, l)
		}
	}
	return lines
}

func (h header) gives(size rules.Size) bool {
	return h.sides == [2]int{size.Height, size.Width} || h.sides == [2]int{size.Width, size.Height}
}

// check returns an error if the header disagrees with the rows.
func (h header) check(f Form, rows []Row) error {
	if h.line == 0 {
		return nil
	}
	size := rules.Size{Height: len(rows)}
	full := 0
	for _, row := range rows {
		size.Width = len(row.Cells)
		full += len(slices.DeleteFunc(slices.Clone(row.Cells), f.isEmpty))
	}
	if !h.gives(size) {
		return fmt.Errorf("line %d: the header gives the size as %d by %d, but the board has %d rows of %d",
			h.line, h.sides[0], h.sides[1], size.Height, size.Width)
	}
	if h.full != 0 && h.full != full {
		return fmt.Errorf("line %d: the header counts %d cells that are not empty, but the board has %d",
			h.line, h.full, full)
	}
	return nil
}
