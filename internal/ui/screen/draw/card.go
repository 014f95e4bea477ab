package draw

import (
	"slices"

	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// A Card tells how a game has ended, and what the player can do next.
type Card struct {
	Title   string
	Result  string
	Summary []string
	Buttons []Button
}

// A Button names a key. A click on it presses that key.
type Button struct {
	Key   rune
	Label string
}

func (b Button) text() string { return "[" + b.Label + "]" }

// widestCard is the most columns that a card's words take.
const widestCard = 62

// A placedCard is a card with its words wrapped, and its place in the window.
type placedCard struct {
	area    render.Area
	title   string
	lines   []render.Line
	buttons []placedButton
}

type placedButton struct {
	Button
	area render.Area
}

// placeCard centres a card over the board, or moves it up or down to leave the cursor's cell in view.
func placeCard(v *View, terminal Terminal, l Layout) placedCard {
	// The outline, and a space inside it at each side.
	const sides, ends = 4, 2
	room := rules.Size{Width: min(terminal.Width-sides, widestCard), Height: terminal.Height - hintLines - ends}
	buttons, size := flowButtons(v.Card.Buttons, room.Width)
	lines := v.Card.lines(room.Width, room.Height-size.Height)
	size.Height += len(lines) + ends
	size.Width = max(size.Width, widest(lines), len(v.Card.Title)) + sides

	tiles := l.board.tiles()
	at := moved(centre(tiles), -size.Width/2, -size.Height/2)
	if v.Focus != nil {
		at.Y = besideLines(l.AreaOf(*v.Focus), at.Y, size.Height, l.board.area())
	}
	at.X = max(min(at.X, terminal.Width-size.Width), 0)
	at.Y = max(min(at.Y, terminal.Height-hintLines-size.Height), 0)

	for i, button := range buttons {
		right, down := at.X+sides/2, at.Y+ends/2+len(lines)
		buttons[i].area = render.Area{Min: moved(button.area.Min, right, down), Max: moved(button.area.Max, right, down)}
	}
	return placedCard{area: areaAt(at, size), title: v.Card.Title, lines: lines, buttons: buttons}
}

// besideLines returns the top that keeps a card off the lines of a tile, if the board has room for that.
func besideLines(tile render.Area, top, cardHeight int, board render.Area) int {
	switch {
	case top >= tile.Max.Y || top+cardHeight <= tile.Min.Y:
		return top
	case tile.Max.Y+cardHeight <= board.Max.Y:
		return tile.Max.Y
	case tile.Min.Y-cardHeight >= board.Min.Y:
		return tile.Min.Y - cardHeight
	}
	return top
}

// lines returns the words above the buttons. In a small window the gaps go first, and then the last words.
func (c *Card) lines(width, most int) []render.Line {
	result := styled(text.Wrap(c.Result, width), render.Bold)
	summary := styled(text.WrapAll(text.Lines(c.Summary...), width), render.Plain)
	gap := []render.Line{{}}
	lines := slices.Concat(result, gap, summary, gap)
	if len(lines) > most {
		lines = slices.Concat(result, summary)
	}
	return lines[:min(len(lines), max(most, 0))]
}

// flowButtons sets buttons in as many lines as they need, from the origin, and returns the size that they take.
func flowButtons(buttons []Button, room int) (placed []placedButton, size rules.Size) {
	var at render.Point
	for _, button := range buttons {
		length := len(button.text())
		if at.X > 0 && at.X+length > room {
			at = render.Point{Y: at.Y + 1}
		}
		placed = append(placed, placedButton{button, areaAt(at, rules.Size{Width: length, Height: 1})})
		size = rules.Size{Width: max(size.Width, at.X+length), Height: at.Y + 1}
		at.X += length + 1
	}
	return placed, size
}

func widest(lines []render.Line) int {
	widths := lists.Map(lines, func(line render.Line) int { return textWidth(line.Text) })
	return slices.Max(append(widths, 0))
}

// ButtonAt returns the key of the card's button at a point, if there is one.
func (l *Layout) ButtonAt(at render.Point) (key rune, ok bool) {
	for _, button := range l.card.buttons {
		if button.area.Contains(at) {
			return button.Key, true
		}
	}
	return 0, false
}

func (f *Frame) putCard(card placedCard) {
	f.fill(card.area, style{})
	f.putFlushLeft(f.putBox(card.area, card.title, render.Bold|render.Reverse), card.lines)
	for _, button := range card.buttons {
		f.Put(button.area.Min, button.text(), render.Bold)
	}
}
