package frogger

import "parlor/rules"

// The bricks of Frogger's display.
const (
	Water rules.Brick = iota
	Bank
	Log
	Frog
)

// Period is the number of ticks after which every river looks the same again.
const Period = rules.Cycle // the field's width times 12, a multiple of every pace

const (
	farBank  = 0
	nearBank = rules.FieldHeight - 1
)

// A Lane is one row of the field. Its logs leave on the right and come back on
// the left, so all of them are always in sight.
type Lane struct {
	Pace int                    // ticks to each cell of drift; 0 on a bank
	Logs [rules.FieldWidth]bool // where they were before the first tick
}

// At returns what is in a column after so many ticks.
func (l Lane) At(col, ticks int) rules.Brick {
	if l.Pace == 0 {
		return Bank
	}
	if drift := ticks / l.Pace % rules.FieldWidth; l.Logs[(col-drift+rules.FieldWidth)%rules.FieldWidth] {
		return Log
	}
	return Water
}

// bricks returns what At does for every column, but works out the drift only once.
func (l Lane) bricks(ticks int) (row [rules.FieldWidth]rules.Brick) {
	if l.Pace == 0 {
		for col := range row {
			row[col] = Bank
		}
		return row
	}
	drift := uint(ticks / l.Pace)
	for col, isLog := range l.Logs {
		if isLog {
			row[(uint(col)+drift)%rules.FieldWidth] = Log
		}
	}
	return row
}

// Drifts reports whether the logs move on the given tick, counted from 1.
func (l Lane) Drifts(tick int) bool { return l.Pace > 0 && tick%l.Pace == 0 }

// A River is the lanes of the field, top first.
type River [rules.FieldHeight]Lane

func isBank(row int) bool { return row == farBank || row == 6 || row == 13 || row == nearBank }

// newRiver lays the logs around a way across each stretch between two banks, at
// one hop a tick. That way comes round again every Period, so none is missed.
func newRiver(level int, seed rules.Seed) River {
	var river River
	random := rules.NewRand(seed)
	var col, ticks int // of a frog on that way
	for row := nearBank; row > farBank; row-- {
		if isBank(row) {
			col, ticks = random.IntN(4), random.IntN(Period) // six lanes carry it six cells at most
			continue
		}
		lane := Lane{Pace: pace(level, river[row+1].Pace, &random)}
		for lane.At(col, ticks) != Log {
			lane.Logs = logs(level, &random)
		}
		if ticks++; lane.Drifts(ticks) {
			col++
		}
		river[row] = lane
	}
	return river
}

// pace returns a pace for the level that differs from the lane's below.
func pace(level, below int, random *rules.Rand) int {
	paces := [...][]int{{3, 4, 6}, {2, 3, 4}, {1, 2, 3}}[(level-1)*3/topLevel]
	for {
		if pace := rules.Pick(random, paces); pace != below {
			return pace
		}
	}
}

// logs returns a lane's two logs, with water between them at both ends.
func logs(level int, random *rules.Rand) (lane [rules.FieldWidth]bool) {
	longest := 4 - (level-1)/4
	first, second := longest-random.IntN(2), longest-random.IntN(2)
	gap := 1 + random.IntN(rules.FieldWidth-first-second-1)
	start := random.IntN(rules.FieldWidth)
	for i := range first + gap + second {
		lane[(start+i)%rules.FieldWidth] = i < first || i >= first+gap
	}
	return lane
}
