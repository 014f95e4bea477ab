package sirtet

import (
	"cmp"
	"slices"
	"strings"

	"parlor/internal/game/topics"
	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/sirtet"
)

const (
	handSize = 3
	dealSize = 30 // more than any test uses
)

// A step is a line of an assignment's test, with what topics ask about it.
type step struct {
	*state
	move      sirtet.Move
	malformed string // typed instead of the move
}

// A state is a position, its view, and what it began from.
type state struct {
	sirtet.Position
	view  sirtet.View
	board string
	deal  []sirtet.Piece
}

// boards draws the boards of topics. A size that is not zero stands in for their own.
type boards struct{ size rules.Size }

// random draws its cells from the symbols, and deals pieces of up to so many cells each way.
func (b boards) random(width, height int, symbols string, longest int) topics.Board[step] {
	usual := rules.Size{Width: width, Height: height}
	size := cmp.Or(b.size, usual)
	pieces := slices.DeleteFunc(slices.Clone(dealtPieces()), func(p sirtet.Piece) bool {
		return p.Size().Width > min(longest, size.Width) || p.Size().Height > min(longest, size.Height)
	})
	return func(random *rules.Rand) (step, bool) {
		rows := topics.Rows(random, size.Width, size.Height, topics.Thin(random, symbols, "+", usual, size))
		s := step{state: &state{board: topics.Text(rows), deal: make([]sirtet.Piece, dealSize)}}
		for i := range s.deal {
			s.deal[i] = rules.Pick(random, pieces)
		}
		board, err := sirtet.ParseBoard(s.board)
		if err == nil {
			s.Position, err = sirtet.New(sirtet.Config{Board: board, Hand: handSize, Deal: s.deal})
		}
		s.view = s.View()
		return s, err == nil && !s.anyCell(func(c rules.Cell) bool {
			return c.Col == 0 && s.fullFrom(c, topics.Right) || c.Row == 0 && s.fullFrom(c, topics.Down)
		})
	}
}

// Files deals just the hands that have been shown.
func (s step) Files() map[string]string {
	shown := s.deal[:(s.Stats().Pieces/handSize+1)*handSize]
	pieces := lists.Map(shown, func(piece sirtet.Piece) string { return topics.Text(piece.Rows()) })
	return map[string]string{"board.txt": s.board, "deal.txt": strings.Join(pieces, "\n")}
}

func (s step) String() string { return cmp.Or(s.malformed, s.move.String()) }

func (s step) Play() (step, rules.Code) {
	if s.malformed != "" {
		return s, rules.Syntax
	}
	next, err := s.Position.Play(s.move)
	if err == nil {
		s.state = &state{next, next.View(), s.board, s.deal}
	}
	return s, topics.Code(err)
}

func (s step) Legal() []step {
	return lists.Map(s.Moves(), func(move sirtet.Move) step { return step{state: s.state, move: move} })
}

func (s step) Attempts(random *rules.Rand) []step {
	around := rules.Size{Width: s.size().Width + 2, Height: s.size().Height + 2}
	steps := make([]step, 0, (handSize+2)*around.Area()+3)
	for piece := -1; piece <= handSize; piece++ {
		for cell := range around.Cells() {
			at := cell.Add(topics.Up).Add(topics.Left)
			steps = append(steps, step{state: s.state, move: sirtet.Move{Piece: piece, At: at}})
		}
	}
	legal := rules.Pick(random, s.Moves())
	off := sirtet.Move{Piece: legal.Piece, At: rules.Cell{Row: s.size().Height}}
	return append(steps,
		step{s.state, legal, rules.Pick(random, topics.Nonsense)},
		step{s.state, legal, legal.String() + " 0"},
		step{s.state, off, off.String() + " 0"})
}

// Plain clears nothing, and puts no gap over a block.
func (s step) Plain() bool { return !s.interlocks() && clears(0, 0)(s) }

func (s step) after() step {
	after, _ := s.Play()
	return after
}

func (s step) size() rules.Size { return s.view.Board.Size }
func (s step) onBoard() bool    { return s.size().Contains(s.move.At) }
func (s step) inHand() bool     { return s.move.Piece >= 0 && s.move.Piece < handSize }
func (s step) used() bool       { return s.inHand() && s.view.Hand[s.move.Piece].Used() }
func (s step) fits() bool       { return s.view.Fits(s.move) }
func (s step) endsHand() bool   { return s.Stats().Pieces%handSize == handSize-1 }

func (s step) filled(cell rules.Cell) bool { return s.size().Contains(cell) && s.view.Board.At(cell) }

// piece returns the piece that was dealt under the line's number, used or not.
func (s step) piece() sirtet.Piece {
	if !s.inHand() {
		return sirtet.Piece{}
	}
	return s.deal[s.Stats().Pieces/handSize*handSize+s.move.Piece]
}

// corner returns where the bottom right of the piece's rectangle would lie.
func (s step) corner() rules.Cell {
	size := s.piece().Size()
	return s.move.At.Add(rules.Cell{Row: size.Height - 1, Col: size.Width - 1})
}

func (s step) overhang() rules.Cell { return topics.Beyond(s.size(), s.corner()) }

// overlaps lists the piece's blocks, by their order, that would lie on filled cells.
func (s step) overlaps() (indexes []int) {
	for i, block := range s.piece().Blocks() {
		if s.filled(s.move.At.Add(block)) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// interlocks reports whether the piece's rectangle holds a filled cell.
func (s step) interlocks() bool {
	return lists.Any(s.piece().Size().Cells(), func(cell rules.Cell) bool { return s.filled(s.move.At.Add(cell)) })
}

func (s step) clears() (rows, columns []int) {
	if !s.fits() {
		return nil, nil
	}
	return s.view.Clears(s.move)
}

// fullFrom reports whether every cell is filled from one on, in a direction.
func (s step) fullFrom(cell, direction rules.Cell) bool {
	for s.filled(cell) {
		cell = cell.Add(direction)
	}
	return !s.size().Contains(cell)
}

// anyCell reports whether a cell of the board meets a condition.
func (s step) anyCell(condition func(rules.Cell) bool) bool {
	return lists.Any(s.size().Cells(), condition)
}

// room reports whether the blocks of a piece, each moved by place, find empty cells somewhere.
func (s step) room(piece sirtet.Piece, place func(at, block rules.Cell) rules.Cell) bool {
	blocks := piece.Blocks()
	return s.anyCell(func(at rules.Cell) bool {
		return topics.Every(blocks, func(block rules.Cell) bool {
			cell := place(at, block)
			return s.size().Contains(cell) && !s.filled(cell)
		})
	})
}
