package draw

import (
	"parlor/internal/text"
	"parlor/rules"
)

// The widths of a panel beside the board.
const (
	narrowestSide = 16
	widestSide    = 22
)

// The least widths of words that stand beside the board. Details may hold a table.
const (
	narrowestMessage = 16
	narrowestDetails = 29
)

// hintLines is the height of the hints, at the foot of the window.
const hintLines = 1

// A plan is a way to share a window out, for one size of cell:
//
//	         heading
//	left   |  board  |  right
//	      lines under it
//	          hints
//
// The right side has the tray, or else the figures. The left side has what is left over.
type plan struct {
	view     *View
	terminal Terminal
	board    board
	tray     tray

	left        int // the column where the board's border begins
	figuresSide side
	figureLines []string
	wordsAside  bool
}

// A side is where the figures stand.
type side uint8

const (
	underBoard side = iota
	leftSide
	rightSide
)

// bestPlan returns the plan with the largest cells. Long words go beside the board
// before they shrink it, since a player may be aiming at a cell.
func bestPlan(v *View, terminal Terminal) *plan {
	var p *plan
	for _, cell := range cellSizes(v, terminal) {
		p = newPlan(v, terminal, cell)
		if !p.fitsAcross() || p.spareLines(p.usualLines()) < 0 {
			continue
		}
		if p.fitsDown() {
			return p
		}
		if aside := p.withWordsAside(); aside.fitsAside() {
			return aside
		}
	}
	if v.Focus == nil {
		p.forceWordsAside()
	} else {
		p.cropBoard()
	}
	return p
}

func newPlan(v *View, terminal Terminal, cell rules.Size) *plan {
	p := &plan{view: v, terminal: terminal, board: newBoard(v.Scene, cell, terminal)}
	const figures = 1 // in case they lack a panel
	p.fitTray(p.usualLines() + figures)
	p.shareWidth()
	return p
}

// fitTray shapes the tray for a window with so many lines under the board.
func (p *plan) fitTray(under int) {
	room := rules.Size{Width: p.terminal.Width / 2, Height: p.terminal.Height - under - hintLines}
	p.tray = newTray(p.view.Scene.Tray, p.board, room)
}

// shareWidth centres the board or, if the right side then lacks room, the two together.
func (p *plan) shareWidth() {
	spare := p.terminal.Width - p.board.size().Width
	right := max(p.tray.size().Width, narrowestSide) + 1
	if right > spare {
		right = p.trayWidth()
	}
	p.left = spare / 2
	if spare-p.left < right {
		p.left = max(spare-right, 0) / 2
	}
	p.placeFigures()
}

func (p *plan) placeFigures() {
	panel := len(p.view.Scene.Figures) + 2
	p.figureLines = nil
	switch {
	case p.tray.rows > 0 && p.left > narrowestSide && panel <= p.bodyHeight():
		p.figuresSide = leftSide
	case p.rightRoom() > narrowestSide && p.tray.size().Height+panel <= p.bodyHeight():
		p.figuresSide = rightSide
	default:
		p.figuresSide = underBoard
		p.figureLines = p.wrapFigures()
	}
}

// trayWidth returns the width of the tray and the gap before it.
func (p *plan) trayWidth() int {
	if p.tray.rows == 0 {
		return 0
	}
	return 1 + p.tray.size().Width
}

func (p *plan) rightRoom() int { return p.terminal.Width - p.left - p.board.size().Width }

func (p *plan) fitsAcross() bool { return p.rightRoom() >= p.trayWidth() }

// bodyHeight returns the height of the board and its sides.
func (p *plan) bodyHeight() int { return max(p.board.size().Height, p.tray.size().Height) }

// textWidth returns the width of the lines under the board.
func (p *plan) textWidth() int { return min(p.terminal.Width, text.LineWidth) }

// usualLines returns the lines that are always kept under the board, so that it stays
// put as messages come and go. A game with a cursor has a status as well as a message.
func (p *plan) usualLines() int {
	if p.view.Focus == nil {
		return len(p.figureLines) + 1
	}
	return len(p.figureLines) + 2
}

// neededLines returns the lines under the board that the present words need. A message
// may take the place of the status, but details do not, as the status may be their key.
func (p *plan) neededLines() int {
	status := len(p.view.status(p.textWidth()))
	words := len(p.view.words(p.textWidth()))
	needed := max(status, words)
	switch {
	case p.wordsAside:
		needed = status
	case p.view.Details != nil, p.view.Scene.StatusStays:
		needed = status + words
	}
	return max(p.usualLines(), len(p.figureLines)+needed)
}

func (p *plan) fitsDown() bool { return p.spareLines(p.neededLines()) >= 0 }

// spareLines returns how many lines are unused, with so many under the board.
func (p *plan) spareLines(under int) int {
	return p.terminal.Height - p.bodyHeight() - under - hintLines
}

// withWordsAside returns a plan that gives the words the left side, and moves the board over if they need it.
func (p *plan) withWordsAside() *plan {
	least := narrowestMessage
	if p.view.Details != nil {
		least = narrowestDetails
	}
	aside := *p
	aside.left = max(p.left, least+1)
	aside.wordsAside = true
	return &aside
}

func (p *plan) asideWidth() int { return min(p.left-1, text.LineWidth) }

func (p *plan) fitsAside() bool {
	return p.fitsAcross() && p.fitsDown() && len(p.view.words(p.asideWidth())) <= p.bodyHeight()
}

// forceWordsAside is the last resort of a board that can neither shrink nor scroll. The right side gives way.
func (p *plan) forceWordsAside() {
	p.tray = tray{}
	p.left = p.terminal.Width - p.board.size().Width
	p.wordsAside = true
}

// cropBoard is the last resort of a board with a cursor. It then scrolls.
func (p *plan) cropBoard() {
	// The figures may yet lose their panel.
	figures := p.wrapFigures()
	under := len(figures) + p.neededLines() - len(p.figureLines)
	under = min(under, p.terminal.Height/2)
	p.fitTray(under)
	p.board.crop(rules.Size{Width: p.terminal.Width - p.trayWidth(), Height: p.terminal.Height - under - hintLines})
	p.shareWidth()
}

// wrapFigures returns the figures as lines of text.
func (p *plan) wrapFigures() []string {
	lines := figureLines(p.view.Scene.Figures, p.textWidth())
	return lines[:min(len(lines), p.terminal.Height/4)]
}
