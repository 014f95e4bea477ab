package statefile

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/penguins"
)

// The codes of the fouls, beside those of package program. Scripts depend on them.
const (
	badFile    = "bad-file"
	falsePass  = "false-pass"
	wrongScore = "wrong-score"
)

func foul(code, format string, args ...any) *game.Foul {
	return &game.Foul{Code: code, Message: fmt.Sprintf(format, args...)}
}

// A verdict is the one legal move that explains a turn, or else a foul.
type verdict struct {
	move penguins.Move
	foul *game.Foul
	own  penguins.Row // as the entrant wrote it
}

// A referee judges one turn of the player in turn, who always has a move.
type referee struct {
	position penguins.Position
	given    penguins.File // the same state, as the entrant was shown it
	id       penguins.ID   // the entrant's in that file
	joining  bool          // it has no row yet, and may take any free ID
}

// The exit statuses by which an entrant says why it made no move.
const (
	statusPass    = 1
	statusRefused = 2
)

// judge weighs how an entrant ended, and then the file that it left.
func (r referee) judge(run child.Result, limit time.Duration, out string, unreadable error) verdict {
	file, invalid := penguins.ParseFile(out)
	v := verdict{own: r.ownRow(file)}
	switch {
	case run.Outcome.LimitCode() != "":
		v.foul = foul(run.Outcome.LimitCode(), "it %s", run.Ending)
	case run.Outcome == child.TimedOut:
		v.foul = foul(program.Timeout, "it was still running after %v", limit)
	case run.Status == statusPass:
		v.foul = foul(falsePass, "it ended with status 1, but could have played %s", r.position.Moves()[0])
	case run.Status == statusRefused:
		v.foul = foul(program.Crash, "it refused the file (exit status 2)")
	case run.Status != 0:
		v.foul = foul(program.Crash, "it %s", run.Ending)
	case unreadable != nil:
		v.foul = foul(badFile, "%s cannot be read: %v", fileName, unreadable)
	case invalid != nil:
		v.foul = foul(badFile, "%s, %v", fileName, invalid)
	case file.Board.Size != r.given.Board.Size:
		const cause = "it changed the board's size from %s to %s"
		v.foul = foul(program.IllegalMove, cause, r.given.Board.Size, file.Board.Size)
	default:
		changed := changedCells(r.given.Board, file.Board)
		v.move, v.foul = r.explain(changed, file.Board, v.own.ID)
		if v.foul == nil {
			v.foul = r.checkRows(file, v.move, v.own.ID)
		}
	}
	return v
}

// ownRow finds the entrant's row. If there is none, only the ID is set.
func (r referee) ownRow(file penguins.File) penguins.Row {
	for _, row := range file.Rows {
		if r.joining && !hasRow(r.given, row.ID) || !r.joining && row.ID == r.id {
			return row
		}
	}
	return penguins.Row{ID: r.id}
}

func changedCells(before, after penguins.Board) (cells []rules.Cell) {
	for cell := range before.Cells() {
		if before.At(cell) != after.At(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// explain returns the legal move that makes exactly these changes to the board.
func (r referee) explain(changed []rules.Cell, after penguins.Board, id penguins.ID) (penguins.Move, *game.Foul) {
	if len(changed) == 0 {
		const cause = "it left the board unchanged, but could have played %s"
		return penguins.Move{}, foul(falsePass, cause, r.position.Moves()[0])
	}
	own, first, last := penguins.Penguin(id), changed[0], changed[len(changed)-1]
	move := penguins.Move{From: first, To: last}
	if after.At(first).Owner() != 0 {
		move = penguins.Move{From: last, To: first}
	}
	fits := len(changed) == 2 && r.given.Board.At(move.From) == own && after.At(move.From) == 0
	wanted := "one move of one of its own penguins"
	if r.position.Phase() == penguins.Placement {
		move, fits = penguins.Move{To: first, Placing: true}, len(changed) == 1
		wanted = "the placing of one penguin of its own"
	}
	if !fits || after.At(move.To) != own {
		const cause = "it changed %s, which is not %s (%s)"
		return penguins.Move{}, foul(program.IllegalMove, cause, r.describe(changed, after), wanted, own)
	}
	if _, err := r.position.Play(move); err != nil {
		rule, _, _ := strings.Cut(err.Error(), ";") // the advice that follows is for people
		return penguins.Move{}, foul(program.IllegalMove, "it played %s, but %s", move, rule)
	}
	return move, nil
}

func (r referee) describe(changed []rules.Cell, after penguins.Board) string {
	const most = 6
	var changes []string
	for _, cell := range changed[:min(len(changed), most)] {
		changes = append(changes, fmt.Sprintf("%s from %s to %s", cell, r.given.Board.At(cell), after.At(cell)))
	}
	if len(changed) > most {
		changes = append(changes, text.Count(len(changed)-most, "more tile"))
	}
	return text.List(changes, "and")
}

// checkRows wants the rows that were given, in any order, with the move's fish
// added to the entrant's own.
func (r referee) checkRows(file penguins.File, move penguins.Move, id penguins.ID) *game.Foul {
	for _, row := range r.given.Rows {
		if row.ID == id || slices.Contains(file.Rows, row) {
			continue
		}
		if now, ok := rowOf(file, row.ID); ok {
			return foul(wrongScore, "it played %s, but changed the row %s to %s", move, quoteRow(row), quoteRow(now))
		}
		return foul(wrongScore, "it played %s, but dropped the row %s", move, quoteRow(row))
	}
	for _, row := range file.Rows {
		if row.ID != id && !hasRow(r.given, row.ID) {
			return foul(wrongScore, "it played %s, but added the row %s", move, quoteRow(row))
		}
	}
	before, _ := rowOf(r.given, id)
	fish := r.given.Board.At(move.To).Fish()
	own, ok := rowOf(file, id)
	if !ok {
		return foul(wrongScore, "it played %s, but wrote no row of its own", move)
	}
	if own.Score != before.Score+fish {
		const cause = "it played %s for %d fish, but its score went from %d to %d"
		return foul(wrongScore, cause, move, fish, before.Score, own.Score)
	}
	return nil
}

func quoteRow(row penguins.Row) string {
	return fmt.Sprintf("%s (ID %d, score %d)", rules.Quote(row.Name), row.ID, row.Score)
}

// rowOf returns the row that has an ID.
func rowOf(file penguins.File, id penguins.ID) (penguins.Row, bool) {
	i := slices.IndexFunc(file.Rows, func(row penguins.Row) bool { return row.ID == id })
	if i < 0 {
		return penguins.Row{}, false
	}
	return file.Rows[i], true
}

func hasRow(file penguins.File, id penguins.ID) bool {
	_, ok := rowOf(file, id)
	return ok
}
