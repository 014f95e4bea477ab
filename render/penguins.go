package render

import (
	"strconv"
	"strings"

	"parlor/rules"
	"parlor/rules/penguins"
)

// Penguins is what a drawing of Penguins shows.
type Penguins struct {
	Board    penguins.Board
	Players  []penguins.Row
	Turn     penguins.ID    // 0 for nobody
	Last     *penguins.Move // nil before the first move
	Selected *rules.Cell
	Targets  []rules.Cell
}

// PenguinLetter returns the letter that stands for a player's penguins, since
// digits stand for fish.
func PenguinLetter(id penguins.ID) string { return string(rune('A' + id - 1)) }

func penguinStyle(id penguins.ID) Style {
	colors := [...]Style{Red, Blue, Plain, Green, Magenta, Yellow}
	return colors[int(id-1)%len(colors)] | Reverse
}

// Draw draws the board, with a score box for each player beside it.
func (p Penguins) Draw(overlay Overlay) *Canvas {
	scores := rules.Size{Width: 24}
	c := frame{size: p.Board.Size, cellWidth: 3, firstRow: 1, column: rules.ColumnName, spare: scores}.canvas()
	targets := rules.NewGrid[bool](p.Board.Size)
	for _, cell := range p.Targets {
		targets.Set(cell, true)
	}
	for cell := range p.Board.Cells() {
		symbol, style := p.look(cell)
		c.putPicked(c.Board.Point(cell), symbol, style, pick{
			selected: p.Selected != nil && *p.Selected == cell,
			target:   targets.At(cell),
			cursor:   overlay.cursorOn(cell),
			last:     p.Last != nil && p.Last.To == cell,
		})
	}
	p.drawScores(c)
	return c
}

var fishStyles = [...]Style{1: Faint, 2: Bold, 3: Magenta | Bold}

func (p *Penguins) look(cell rules.Cell) (byte, Style) {
	switch tile := p.Board.At(cell); {
	case tile.Owner() != 0:
		return PenguinLetter(tile.Owner())[0], penguinStyle(tile.Owner())
	case tile.Fish() > 0:
		return '0' + byte(tile.Fish()), fishStyles[tile.Fish()]
	case p.Last != nil && !p.Last.Placing && p.Last.From == cell:
		return 'o', Blue | Bold
	}
	return '~', Blue
}

func (p Penguins) drawScores(c *Canvas) {
	const nameWidth = 9
	at := c.beside()
	at = Point{at.X - 1, at.Y - 1}
	digits := 3
	for _, player := range p.Players {
		digits = max(digits, len(strconv.Itoa(player.Score)))
	}
	border := "+" + strings.Repeat("-", nameWidth+digits+7) + "+"
	for _, player := range p.Players {
		mark, style := " ", Plain
		if player.ID == p.Turn {
			mark, style = ">", Bold
		}
		c.put(at, border, Faint)
		next := c.put(Point{at.X, at.Y + 1}, "|", Faint)
		next = c.put(next, mark, style)
		next = c.put(next, " "+PenguinLetter(player.ID)+" ", penguinStyle(player.ID))
		score := strconv.Itoa(player.Score)
		gap := strings.Repeat(" ", 1+digits-len(score))
		next = c.put(next, " "+fit(player.Name, nameWidth)+gap+score+" ", style)
		c.put(next, "|", Faint)
		at.Y += 2
		c.put(at, border, Faint)
	}
	for i, line := range [...]string{"1 2 3  fish", "~      water", "o *    last move"} {
		c.put(Point{at.X + 1, at.Y + 1 + i}, line, Faint)
	}
}
