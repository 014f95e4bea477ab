package draw

import (
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// layout gives each part its place.
func (p *plan) layout() Layout {
	top, heading, gap := p.shareHeight()
	p.board.origin = render.Point{X: p.left + p.board.border.left, Y: top + p.board.border.top}
	l := Layout{board: p.board, figureLines: p.figureLines}

	// Lines of text are centred on the board, as far as the window lets them.
	textLeft := centre(p.board.area()).X - p.textWidth()/2
	textLeft = max(min(textLeft, p.terminal.Width-p.textWidth()), 0)
	l.under = render.Area{
		Min: render.Point{X: textLeft, Y: top + p.bodyHeight() + gap},
		Max: render.Point{X: textLeft + p.textWidth(), Y: p.terminal.Height - 1},
	}
	if heading > 0 {
		l.heading = areaAt(render.Point{X: textLeft, Y: top - heading}, rules.Size{Width: p.textWidth(), Height: 1})
	}
	p.placeSides(&l, top)
	return l
}

// shareHeight spends the spare lines, and centres the whole in what is left. It returns the
// board's top line, how far above that the heading is, and the gap under the board.
func (p *plan) shareHeight() (top, heading, gap int) {
	spare := p.spareLines(p.usualLines())
	overflow := p.neededLines() - p.usualLines()
	if p.view.Focus == nil && p.terminal.Width < text.LineWidth {
		overflow = max(overflow, 1) // there a message may take two lines, and no status can give way
	}
	spare = max(spare-overflow, 0)
	// The first spare line closes the border. The next three are for the heading and two gaps.
	switch {
	case p.board.size().Height < p.bodyHeight():
		p.board.close()
	case spare > 0:
		p.board.close()
		spare--
	}
	switch min(spare, 3) {
	case 1:
		heading = 1
	case 2:
		heading, gap = 1, 1
	case 3:
		heading, gap = 2, 1
	}
	spare -= heading + gap
	// Long words first use up the lines that centring leaves below.
	above := min((spare+overflow)/2, spare)
	return above + heading, heading, gap
}

// placeSides stacks the panels on each side of the board.
func (p *plan) placeSides(l *Layout, top int) {
	s := p.view.Scene
	boardArea := p.board.area()
	bottom := top + p.bodyHeight()
	leftGap, leftWidth := sideWidth(p.left)
	rightGap, rightWidth := sideWidth(p.rightRoom())
	left := column{x: boardArea.Min.X - leftGap - leftWidth, width: leftWidth, y: top, bottom: bottom}
	right := column{x: boardArea.Max.X + rightGap, width: rightWidth, y: top, bottom: bottom}

	if p.wordsAside {
		left = column{}
		l.aside = render.Area{
			Min: render.Point{X: boardArea.Min.X - 1 - p.asideWidth(), Y: top},
			Max: render.Point{X: boardArea.Min.X - 1, Y: bottom},
		}
	}
	l.tray = p.tray
	l.tray.at = render.Point{X: min(right.x, p.terminal.Width-p.tray.size().Width), Y: top}
	if p.tray.columns == 1 {
		l.tray.box.Width = max(l.tray.box.Width, right.width)
	}
	right.y += p.tray.size().Height

	if p.figuresSide == leftSide {
		l.figures = left.take(len(s.Figures) + 2)
	}
	if p.figuresSide != underBoard && height(l.figures) == 0 {
		l.figures = right.take(len(s.Figures) + 2)
	}
	if len(s.Legend) > 0 {
		l.legend = right.take(len(s.Legend) + 2)
	}
	if p.view.Moves != nil {
		lines := p.view.Moves.Count + 1
		l.moves = left.takeForList(lines)
		if height(l.moves) == 0 {
			l.moves = right.takeForList(lines)
		}
	}
}

// sideWidth shares the room beside the board between a gap and a panel.
func sideWidth(room int) (gap, panel int) {
	gap = 1
	if room > widestSide {
		gap = 2
	}
	return gap, min(room-gap, widestSide)
}

// A column is the room that is left on one side of the board.
type column struct{ x, width, y, bottom int }

// take returns the area for a panel of a height. It is empty if there is no room.
func (c *column) take(height int) render.Area {
	if c.width < narrowestSide || c.y+height > c.bottom {
		return render.Area{}
	}
	area := areaAt(render.Point{X: c.x, Y: c.y}, rules.Size{Width: c.width, Height: height})
	c.y += height
	return area
}

// takeForList takes room for a list of so many lines or, if it must scroll, all that is left.
func (c *column) takeForList(lines int) render.Area {
	const outline, fewestLines = 2, 3
	lines = min(lines, c.bottom-c.y-outline)
	return c.take(max(lines, fewestLines) + outline)
}
