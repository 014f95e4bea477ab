package boardfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/internal/text"
)

// A drawing is a file that is being converted.
type drawing struct {
	Form
	pieces bool // it holds pieces, and not a board
	lines  []line
}

// A role is what a line turns out to be.
type role uint8

const (
	blank role = iota
	note
	row
	undecided // it opens with #, as both a note and a row may
)

type line struct {
	number int
	text   string // what the rules will be given
	body   string // without its note and its frame
	role   role
	framed bool
}

// newDrawing splits the file of a board into lines.
func newDrawing(form Form, text string) *drawing {
	d := &drawing{Form: form}
	d.split(text)
	return d
}

// split adds the lines of a text, with the role that each seems to have.
func (d *drawing) split(text string) {
	for text := range strings.SplitSeq(text, "\n") {
		l := line{number: len(d.lines) + 1, text: text, body: d.cutNote(text), role: row}
		trimmed := strings.TrimSpace(text)
		switch {
		case trimmed == "":
			l.role = blank
		case strings.HasPrefix(trimmed, "//"):
			l.role = note
			l.text = "#" + strings.TrimPrefix(trimmed, "//")
		case trimmed[0] == '#':
			l.role = undecided
		}
		d.lines = append(d.lines, l)
	}
}

func (d *drawing) String() string {
	texts := make([]string, len(d.lines))
	for i, l := range d.lines {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}

func (d *drawing) having(roles ...role) (lines []*line) {
	for i := range d.lines {
		if slices.Contains(roles, d.lines[i].role) {
			lines = append(lines, &d.lines[i])
		}
	}
	return lines
}

// at returns a line by its number. Beyond the file, every line is blank.
func (d *drawing) at(number int) line {
	if number < 1 || number > len(d.lines) {
		return line{}
	}
	return d.lines[number-1]
}

func (d *drawing) isNote(number int) bool { return d.at(number).role == note }

// draws reports whether any of the lines holds any of the symbols.
func draws(lines []*line, symbols string) bool {
	return slices.ContainsFunc(lines, func(l *line) bool { return strings.ContainsAny(l.body, symbols) })
}

func (d *drawing) between(above, below *line) []line { return d.lines[above.number : below.number-1] }

func (d *drawing) blankBetween(above, below *line) bool {
	return slices.ContainsFunc(d.between(above, below), func(l line) bool { return l.role == blank })
}

// beside returns those of the lines above and below that have one of the roles.
func (d *drawing) beside(l *line, roles ...role) []line {
	near := []line{d.at(l.number - 1), d.at(l.number + 1)}
	return slices.DeleteFunc(near, func(near line) bool { return !slices.Contains(roles, near.role) })
}

// linesUp reports whether a line is as wide as one beside it.
func (d *drawing) linesUp(l *line, roles ...role) bool {
	isAsWide := func(near line) bool { return len(near.outline()) == len(l.outline()) }
	return slices.ContainsFunc(d.beside(l, roles...), isAsWide)
}

// cutNote returns a line without the note that follows its cells.
func (d *drawing) cutNote(text string) string {
	text = strings.Map(plainSpace, text)
	text, _, _ = strings.Cut(text, "//")

	// In a row such as "# . # # floor", the note opens at the last # before the words.
	if words := strings.IndexFunc(text, d.isStrange); words >= 0 {
		start := strings.LastIndex(text[:words], " #")
		if start >= 0 && strings.TrimSpace(text[:start]) != "" {
			text = text[:start]
		}
	}

	cells, rest, found := strings.Cut(text, " #")
	if found && d.isNoteOfCells(strings.TrimSpace(cells), rest) {
		text = cells
	}
	return strings.TrimRight(text, " ")
}

// isNoteOfCells reports whether what follows cells and a # is a note, though it is
// made of cells too, as in "++.. # 1".
func (d *drawing) isNoteOfCells(cells, rest string) bool {
	if d.pieces {
		return cells != "" && cells != "#" && strings.ContainsFunc(cells+rest, d.isMark)
	}
	unspaced := len(cells) > 1 && !strings.ContainsAny(cells, " "+separators)
	return unspaced && strings.HasPrefix(rest, " ") && strings.Trim(rest, "# ") != ""
}

// isStrange reports whether a symbol can be no part of a row.
func (d *drawing) isStrange(symbol rune) bool {
	return symbol != ' ' && !d.isCell(symbol) && !isSeparator(symbol)
}

const separators = ",;|"

func isSeparator(symbol rune) bool { return strings.ContainsRune(separators, symbol) }

var (
	framedRow = text.Pattern(`^ *[|│║](.+)[|│║]$`)
	frameEdge = text.Pattern(`^ *[+|┌└├╔╚]?([-=_─═]+[+|┬┴┼]?)+[┐┘┤╗╝]?$`)
	separated = text.Pattern(`^[^,;|]([,;|][^,;|])+,?$`)
)

// dropFrame takes away walls and, if there are any, the edges above and below.
func (d *drawing) dropFrame() {
	rows := d.having(row)
	framed := false
	for _, l := range rows {
		match := framedRow().FindStringSubmatch(l.body)
		if match != nil && !frameEdge().MatchString(l.body) {
			l.body = match[1]
			l.framed = true
			framed = true
		}
	}
	for _, l := range rows {
		if framed && !l.framed && !strings.Contains(l.body, "|") && frameEdge().MatchString(l.body) {
			l.drop()
		}
	}
}

func (l *line) drop() {
	l.role = blank
	l.text = ""
}

func (l *line) isOneWord() bool { return len(strings.Fields(l.body)) == 1 }

func (l *line) opensWithHash() bool { return strings.HasPrefix(strings.TrimSpace(l.text), "#") }

// cells returns a row's symbols. Separators go only if each cell has its symbol.
func (l *line) cells() []rune {
	cells := withoutSpaces(l.body)
	if separated().MatchString(cells) {
		return slices.DeleteFunc([]rune(cells), isSeparator)
	}
	return []rune(cells)
}

func plainSpace(symbol rune) rune {
	if unicode.IsSpace(symbol) {
		return ' '
	}
	return symbol
}

func withoutSpaces(text string) string {
	return strings.ReplaceAll(strings.Map(plainSpace, text), " ", "")
}

// wordLengths tells how a line is spaced.
func wordLengths(text string) (lengths []int) {
	for word := range strings.FieldsSeq(text) {
		lengths = append(lengths, utf8.RuneCountInString(word))
	}
	return lengths
}

// outline returns a line with every symbol alike, to show where its spaces are.
func (l *line) outline() string {
	return strings.Map(func(symbol rune) rune { return min(symbol, '!') }, l.body)
}

func spacedAlike(a, b *line) bool { return slices.Equal(wordLengths(a.body), wordLengths(b.body)) }
