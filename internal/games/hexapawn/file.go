package hexapawn

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/boardfile"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

var boardForm = boardfile.Form{
	Plain:   ".WB",
	Aliases: map[rune]rune{'P': 'W', 'p': 'B'},
	NoHash:  `"#" is not a cell; use only . W B`,
	Least:   rules.Size{Width: 2, Height: 3},
	Most:    rules.Size{Width: 8, Height: 8},
	Check:   checkLetterCase,
}

var turnLine = text.Pattern(`(?i)^\s*(w|b|white|black)(\s+to\s+(move|play))?\s*(\s#.*|//.*)?$`)

// readBoard reads a position, in which a line of its own may name the side to move.
func readBoard(file *game.File) (hexapawn.Position, error) {
	turn := hexapawn.White
	convert := func(text string) (boardfile.Converted, error) {
		board, named, err := cutTurn(text)
		if err != nil {
			return boardfile.Converted{}, err
		}
		turn = named
		return boardForm.Board(board)
	}
	start, err := game.ReadFile(file, convert, hexapawn.Parse)
	if err != nil {
		return start, err
	}
	if turn == hexapawn.Black {
		// The plain form cannot name a side, so a save holds the bare rows and that one line.
		file.Text = strings.Join(start.Rows(), "\n") + "\nBlack to move\n"
		file.Imported = true
	}
	return start.WithTurn(turn), nil
}

// cutTurn blanks the line that names the side to move.
func cutTurn(text string) (rest string, turn hexapawn.Side, err error) {
	lines := strings.Split(text, "\n")
	turn = hexapawn.White
	namedOn := 0
	for i, line := range lines {
		match := turnLine().FindStringSubmatch(strings.Join(strings.Fields(line), " "))
		if match == nil {
			continue
		}
		if namedOn > 0 {
			err = fmt.Errorf("line %d: line %d has named the side to move already; a file holds one position",
				i+1, namedOn)
			return "", turn, err
		}
		namedOn = i + 1
		lines[i] = ""
		if strings.EqualFold(match[1][:1], "b") {
			turn = hexapawn.Black
		}
	}
	return strings.Join(lines, "\n"), turn, nil
}

// checkLetterCase refuses P or p unless it is their case that tells the sides apart.
func checkLetterCase(rows []boardfile.Row) error {
	first := func(symbols string) int {
		return slices.IndexFunc(rows, func(row boardfile.Row) bool {
			return strings.ContainsAny(string(row.Cells), symbols)
		})
	}
	if i := first("Pp"); i >= 0 && (first("P") < 0 || first("p") < 0 || first("WwBb") >= 0) {
		return fmt.Errorf("line %d: it is not clear whose pawn this is; draw White and Black as W and B, or as P and p",
			rows[i].Line)
	}
	return nil
}
