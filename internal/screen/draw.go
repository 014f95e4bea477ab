package screen

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// footer is the lines under the game: the message and the key hints.
const footer = 2

func (a *app) draw() {
	width, height := a.screen.Size()
	a.frame = rules.NewGrid[render.Char](rules.Size{Width: width, Height: height})
	a.screen.HideCursor()
	defer a.present()
	canvas := a.canvas()
	need := smallest
	if a.console() != nil {
		need = rules.Size{Width: canvas.Size().Width, Height: canvas.Size().Height + footer}
	}
	switch a.layout.fits = width >= need.Width && height >= need.Height; {
	case !a.layout.fits:
		a.hold()
		notice := fmt.Sprintf("Paused: the window is too small. It is %dx%d, and the game needs %s. Enlarge it, or press q.", width, height, need)
		a.putLines(render.Point{}, text.Wrap(notice, width), render.Bold)
	case a.page != nil:
		a.drawPage(width, height)
	default:
		a.drawGame(canvas, width, height)
	}
}

func (a *app) canvas() *render.Canvas {
	switch {
	case a.review.onBoard():
		return a.round().DrawVerdict(a.review.verdict())
	case a.viewing != nil:
		return a.round().Draw(*a.viewing, nil)
	case a.round().Features().Cursor != nil && !a.round().Game().Over() && !a.waiting() && !a.watching():
		return a.round().Draw(a.round().Game().At(), &a.cursor)
	}
	return a.round().Draw(a.round().Game().At(), nil)
}

func (a *app) drawGame(canvas *render.Canvas, width, height int) {
	l, size := &a.layout, canvas.Size()
	l.board, l.choices = canvas.Board, canvas.Choices
	l.body = render.Area{Max: render.Point{X: width, Y: height - footer}}
	if canvas.Status != "" {
		l.body.Max.Y--
	}
	// Judge by the board, not the whole drawing, so that the title does not come and go.
	if l.board.Point(rules.Cell{Row: l.board.Size.Height}).Y+8 <= height-footer-1 {
		a.put(render.Point{}, a.round().Heading(), render.Bold)
		l.body.Min.Y++
	}
	focus := a.cursor
	if a.review.onBoard() {
		focus = slices.Concat(a.review.verdict().PlayedCells, []rules.Cell{focus})[0]
	}
	l.follow(focus, size)
	if a.round().Features().Cursor != nil { // screen readers and magnifiers follow the terminal's cursor
		at := l.board.Point(focus)
		a.screen.ShowCursor(at.X+1-l.scroll.X, l.body.Min.Y+at.Y-l.scroll.Y)
	}
	rows := canvas.Rows()
	for y := l.body.Min.Y; y < l.body.Max.Y; y++ {
		if row := l.toCanvas(render.Point{Y: y}).Y; row < size.Height {
			chars := rows[row]
			margin := min(l.board.Origin.X, len(chars))
			a.putChars(a.putChars(render.Point{Y: y}, chars[:margin]), chars[min(margin+l.scroll.X, len(chars)):])
		}
	}
	below := min(l.body.Min.Y+size.Height, l.body.Max.Y)
	if canvas.Status != "" {
		a.put(render.Point{Y: below}, canvas.Status, render.Plain)
		below++
	}
	a.drawMoves(render.Area{Min: render.Point{X: size.Width + 3, Y: l.body.Min.Y}, Max: render.Point{X: width, Y: below - 1}})
	a.drawBanner()
	a.drawMessage(a.status(below, width, height), width, height)
	a.putBar(height-1, width, a.hints(width))
}

// drawMoves draws the move list, if there is room for it.
func (a *app) drawMoves(room render.Area) {
	const width, usualPlace = 13, 66
	l, game := &a.layout, a.round().Game()
	l.moves = render.Area{}
	if a.console() != nil || room.Max.X-room.Min.X < width {
		return
	}
	room.Min.X = max(room.Min.X, min(usualPlace, room.Max.X-width)) // so that it stays put as the drawing changes
	a.put(room.Min, "Moves", render.Bold)
	rows, current := room.Max.Y-room.Min.Y-1, game.At()
	if a.viewing != nil {
		current = *a.viewing
	} else if a.review.onBoard() {
		current = a.review.verdict().Move
	}
	l.firstMove = max(min(max(l.firstMove, current-rows+1), current, game.At()-rows+1), 0)
	rows = min(rows, game.At()+1)
	l.moves = render.Area{Min: render.Point{X: room.Min.X, Y: room.Min.Y + 1}, Max: render.Point{X: room.Max.X, Y: room.Min.Y + 1 + rows}}
	for row := range rows {
		n, move, mark, style := l.firstMove+row, "start", " ", render.Plain
		if n > 0 {
			move = game.Move(n)
		}
		if n == current {
			mark, style = ">", render.Bold
		}
		a.put(render.Point{X: room.Min.X - 1, Y: l.moves.Min.Y + row}, fmt.Sprintf("%s%2d. %s", mark, n, move), style)
	}
}

func (a *app) drawBanner() {
	if a.viewing != nil || a.review != nil {
		return
	}
	board := a.layout.board
	width := board.Size.Width * board.Step.X
	for i, words := range a.banner() {
		line := fmt.Sprintf("%-*s", width, strings.Repeat(" ", (width-len(words))/2)+words)
		a.put(render.Point{X: board.Origin.X, Y: a.layout.body.Min.Y + 5 + i}, line, render.Bold|render.Reverse)
	}
}
