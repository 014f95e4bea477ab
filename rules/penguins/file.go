package penguins

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlor/rules"
)

// MaxName is the most bytes in a player's name in a state file.
const MaxName = 255

// A File is the state file that contest programs pass between them.
type File struct {
	Board Board
	Rows  []Row
}

// A Row is one player's line in a state file.
type Row struct {
	Name  string
	ID    ID
	Score int
}

// BoardRows returns the lines of tiles, top first.
func BoardRows(board Board) []string {
	rows := make([]string, board.Height)
	line := make([]byte, 0, 3*board.Width)
	for row := range rows {
		line = line[:0]
		for col := range board.Width {
			tile := board.At(rules.Cell{Row: row, Col: col})
			line = append(line, ' ', '0'+byte(tile.Fish()), '0'+byte(tile.Owner()))
		}
		rows[row] = string(line[1:])
	}
	return rows
}

// String returns the file in its exact form.
func (f File) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d %d\n", f.Board.Height, f.Board.Width)
	for _, row := range BoardRows(f.Board) {
		text.WriteString(row + "\n")
	}
	for _, row := range f.Rows {
		fmt.Fprintf(&text, "%s %d %d\n", row.Name, row.ID, row.Score)
	}
	return text.String()
}

// ParseFile reads a state file. It passes over untidy spacing, blank lines and
// notes, but never guesses: an error gives the line, the column and the cause.
func ParseFile(text string) (File, error) {
	var f File
	tileRows, last := 0, 0
	for number, content := range rules.Lines(text) {
		l := fileLine{number: number, text: content}
		if isNote(strings.TrimSpace(content)) && (tileRows == 0 || tileRows < f.Board.Height || !l.isPlayer()) {
			continue
		}
		var err error
		switch {
		case f.Board.Height == 0:
			f.Board, err = l.size()
		case tileRows < f.Board.Height:
			err = l.tiles(f.Board, tileRows)
			tileRows++
		default:
			f.Rows, err = l.player(f.Rows)
		}
		if err != nil {
			return File{}, err
		}
		last = number
	}
	if end := (fileLine{number: last + 1}); f.Board.Height == 0 {
		return File{}, end.errorf("the file is empty; it must begin with the height and the width")
	} else if tileRows < f.Board.Height {
		return File{}, end.errorf("row %d of %d is missing", tileRows+1, f.Board.Height)
	}
	return f, nil
}

func isNote(text string) bool {
	return text == "" || strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

// A fileLine is read word by word, so that an error can give its column.
type fileLine struct {
	number     int
	text       string
	start, end int // of the word last read
}

// word returns the next word, or "" at the end of the line.
func (l *fileLine) word() string {
	rest := strings.TrimLeftFunc(l.text[l.end:], unicode.IsSpace)
	l.start = len(l.text) - len(rest)
	if i := strings.IndexFunc(rest, unicode.IsSpace); i >= 0 {
		rest = rest[:i]
	}
	l.end = l.start + len(rest)
	return rest
}

func (l *fileLine) errorf(format string, args ...any) error {
	column := len([]rune(l.text[:l.start])) + 1
	return fmt.Errorf("line %d, column %d: %s", l.number, column, fmt.Sprintf(format, args...))
}

func (l *fileLine) integer(what string, least, most int) (int, error) {
	word := l.word()
	n, err := strconv.Atoi(word)
	if word == "" {
		return 0, l.errorf("the %s is missing", what)
	} else if err != nil || n < least || n > most {
		return 0, l.errorf("the %s must be a number from %d to %d, not %s", what, least, most, rules.Quote(word))
	}
	return n, nil
}

// finish allows only a note after the last thing on a line.
func (l *fileLine) finish(last string) error {
	if word := l.word(); !isNote(word) {
		return l.errorf("%s follows %s, where the line should end", rules.Quote(word), last)
	}
	return nil
}

func (l *fileLine) size() (Board, error) {
	height, err := l.integer("height", 1, MaxSide)
	if err != nil {
		return Board{}, err
	}
	width, err := l.integer("width", 1, MaxSide)
	if err != nil {
		return Board{}, err
	}
	return rules.NewGrid[Tile](rules.Size{Width: width, Height: height}), l.finish("the width")
}

func (l *fileLine) tiles(board Board, row int) error {
	for col := range board.Width {
		var tile Tile
		switch word := l.word(); {
		case isNote(word):
			return l.errorf("row %d has %d tiles, but the board is %d wide", row+1, col, board.Width)
		case len(word) == 2 && word[1] == '0' && word[0] >= '0' && word[0] <= '3':
			tile = Floe(int(word[0] - '0'))
		case len(word) == 2 && word[0] == '0' && word[1] >= '1' && word[1] <= '9':
			tile = Penguin(ID(word[1] - '0'))
		default:
			return l.errorf("%s in row %d is not a tile; use 00, 10, 20, 30 or 01 to 09", rules.Quote(word), row+1)
		}
		board.Set(rules.Cell{Row: row, Col: col}, tile)
	}
	return l.finish("the last tile of row " + strconv.Itoa(row+1))
}

// isPlayer tells the row of a player whose name begins like a note, such as #1,
// from a note.
func (l fileLine) isPlayer() bool {
	rows, err := l.player(nil)
	return err == nil && strings.Trim(rows[0].Name, "#/") != ""
}

func (l *fileLine) player(rows []Row) ([]Row, error) {
	const highestScore = 999_999_999
	name := l.word()
	if len(name) > MaxName {
		return nil, l.errorf("the name is longer than %d bytes", MaxName)
	}
	if slices.ContainsFunc(rows, func(row Row) bool { return row.Name == name }) {
		return nil, l.errorf("the name %s is repeated", rules.Quote(name))
	}
	id, err := l.integer("player's ID", 1, MaxPlayers)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(rows, func(row Row) bool { return row.ID == ID(id) }) {
		return nil, l.errorf("the ID %d is repeated", id)
	}
	score, err := l.integer("score", 0, highestScore)
	if err != nil {
		return nil, err
	}
	return append(rows, Row{name, ID(id), score}), l.finish("the score")
}
