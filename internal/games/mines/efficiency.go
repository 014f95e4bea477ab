package mines

import (
	"fmt"
	"time"

	"parlor/internal/games/mines/bot"
	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/mines"
)

// summariseEfficiency compares the clicks of a game that is over with the fewest.
func (g *minesGame) summariseEfficiency(elapsed time.Duration) string {
	cleared, total := threeBV(g.Position())
	line := fmt.Sprintf("3BV (fewest clicks) %d", total)
	if cleared < total {
		line = fmt.Sprintf("3BV (fewest clicks) %d of %d", cleared, total)
	}
	if clicks := g.clicks(); clicks > 0 {
		line += fmt.Sprintf(", clicks %d, efficiency %d%%", clicks, (100*cleared+clicks/2)/clicks)
	}
	if elapsed > 0 {
		line += fmt.Sprintf(", %.2f 3BV/s", float64(cleared)/elapsed.Seconds())
	}
	return line + "."
}

// clicks counts the cells named up to the last uncovering. The marking that is left
// after that is not counted, as other Minesweepers do not ask for it.
func (g *minesGame) clicks() int {
	clicks, named := 0, 0
	for n := 1; n <= g.MovesMade(); n++ {
		move, _ := g.Typed(n)
		named += len(move.Cells)
		if bot.Uncovers(move) {
			clicks = named
		}
	}
	return clicks
}

// threeBV returns the fewest uncoverings that clear a field without chords, and how
// many of them are done. Each open area takes one, as does each number beside none.
func threeBV(p mines.Position) (cleared, total int) {
	size := p.Size()
	opened := rules.NewGrid[bool](size)
	click := func(cell rules.Cell) {
		openArea(p, opened, cell)
		total++
		if p.At(cell).Uncovered() {
			cleared++
		}
	}
	// The areas come first, as they open numbers too.
	for cell := range size.Cells() {
		if !opened.At(cell) && isEmpty(p, cell) {
			click(cell)
		}
	}
	for cell := range size.Cells() {
		if !opened.At(cell) && !p.Mined(cell) {
			click(cell)
		}
	}
	return cleared, total
}

// openArea notes in opened all that uncovering a safe cell would show.
func openArea(p mines.Position, opened rules.Grid[bool], cell rules.Cell) {
	opened.Set(cell, true)
	if !isEmpty(p, cell) {
		return
	}
	for near := range p.Size().Around(cell) {
		if !opened.At(near) {
			openArea(p, opened, near)
		}
	}
}

// isEmpty reports whether no mine lies on a cell or around it.
func isEmpty(p mines.Position, cell rules.Cell) bool {
	return !p.Mined(cell) && !lists.Any(p.Size().Around(cell), p.Mined)
}
