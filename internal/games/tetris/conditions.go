package tetris

import (
	"slices"

	"parlor/rules"
	"parlor/rules/tetris"
)

// A condition is something that an assignment's topic asks of a step.
type condition = func(step) bool

func unturned(s step) bool { return !s.uses(rules.Action) }

// tickLands ends in a tick, which a step has only where the piece cannot fall.
func tickLands(s step) bool { return s.button == rules.Tick }

// clears drops a piece that fills so many rows, side by side.
func clears(count int) condition {
	return func(s step) bool {
		if !s.drops() {
			return false
		}
		rows := s.fullRows()
		return len(rows) == count && rows[count-1]-rows[0] == count-1
	}
}

// clearsApart fills two rows, and leaves a row between them.
func clearsApart(s step) bool {
	rows := s.fullRows()
	return s.drops() && len(rows) == 2 && rows[1]-rows[0] > 1
}

// clearsBottomRow fills the last row of the field.
func clearsBottomRow(s step) bool { return slices.Contains(s.fullRows(), rules.FieldHeight-1) }

// leavesHanging removes one row, from between a block and a gap.
func leavesHanging(s step) bool {
	rows := s.fullRows()
	if len(rows) != 1 || rows[0] == rules.FieldHeight-1 {
		return false
	}
	after := s.after().View().Field
	for col := range rules.FieldWidth {
		if after[rows[0]][col] != 0 && after[rows[0]+1][col] == 0 {
			return true
		}
	}
	return false
}

// leavesOneGap adds to a row that is then full but for one column.
func leavesOneGap(s step, col int) bool {
	after := s.after().View().Field
	return slices.ContainsFunc(s.landed(), func(cell rules.Cell) bool {
		row := after[cell.Row]
		return slices.Index(row[:], 0) == col && !slices.Contains(row[col+1:], 0)
	})
}

// scores brings the score to exactly so many points.
func scores(s step, points int) bool {
	return s.drops() && s.Stats().Score < points && s.after().Stats().Score == points
}

// stoppedByBlock presses a button that would move the piece onto a block, inside the field.
func stoppedByBlock(s step, button rules.Button) bool {
	return s.button == button && s.beyond() == rules.Cell{}
}

// stopsAboveRoom drops a piece that comes to rest above a cave which it would fit into.
func stopsAboveRoom(s step) bool {
	if !s.Plain() {
		return false
	}
	field := s.field()
	landed := field.Landed(s.route.Piece)
	for down := 1; down < rules.FieldHeight; down++ {
		if field.Fits(landed.Moved(down, 0)) {
			return true
		}
	}
	return false
}

// dropsUnderBlock drops a piece that has been slid under an overhang, and still has some way to fall.
func dropsUnderBlock(s step) bool {
	field := s.field()
	if s.button != rules.Down || s.uses(rules.Action) || !field.Fits(aim(s.route.Piece, rules.Tick)) {
		return false
	}
	cells := s.route.Piece.Cells()
	return slices.ContainsFunc(cells[:], func(cell rules.Cell) bool { return cell.Row > topOf(field, cell.Col) })
}

// reachesRow lands a piece whose highest block is in this row.
func reachesRow(row int) condition {
	return func(s step) bool {
		highest := slices.MinFunc(s.landed(), func(a, b rules.Cell) int { return a.Row - b.Row })
		return s.drops() && highest.Row == row
	}
}

// leavesRoomForNext leaves the cells empty in which the next piece would appear.
func leavesRoomForNext(s step) bool {
	after := s.after().View()
	return after.Field.Fits(s.View().Next.Spawned())
}

// bringsStuckPiece brings a new piece that cannot fall a single row.
func bringsStuckPiece(s step) bool {
	after := s.after().View()
	return after.Piece.Shape != 0 && !after.Field.Fits(aim(after.Piece, rules.Tick))
}

// nextTwoDiffer tells a deal that has moved on from one that has not.
func nextTwoDiffer(s step) bool { return s.start.deal[s.Stats().Pieces+2] != s.View().Next }

func kicks(s step) bool { return s.kick() != rules.Cell{} }

// kicksOff kicks a piece that would have turned through a wall or the floor.
func kicksOff(s step, edge rules.Cell) bool { return kicks(s) && s.beyond() == edge }

// kicksBy kicks a piece by so many rows and columns, in any direction.
func kicksBy(s step, distance rules.Cell) bool {
	kick := s.kick()
	return rules.Cell{Row: max(kick.Row, -kick.Row), Col: max(kick.Col, -kick.Col)} == distance
}

// kicksFrom kicks a piece that has made so many turns.
func kicksFrom(s step, turns int) bool { return s.route.Piece.Turns == turns && kicks(s) }

// stoppedByTop tries a turn that would end elsewhere if there were empty rows above the field.
func stoppedByTop(s step) bool {
	if s.button != rules.Action || s.route.Piece.At.Row >= farthestKick {
		return false
	}
	field := s.field()
	var lowered tetris.Field
	copy(lowered[farthestKick:], field[:])
	turned := lowered.Turned(s.route.Piece.Moved(farthestKick, 0))
	return turned.Moved(-farthestKick, 0) != field.Turned(s.route.Piece)
}
