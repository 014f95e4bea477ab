// Package sirtet has the rules of SIRTET, a game of placing blocks.
//
// The player puts each piece of a hand anywhere on the board. Full rows and
// columns clear at the same moment, and the game ends when no piece fits.
package sirtet

import (
	"fmt"
	"slices"

	"parlor/rules"
)

var (
	smallest = rules.Size{Width: 3, Height: 3}
	largest  = rules.Size{Width: 32, Height: 32}
)

const largestHand = 9

// Config describes the start of a game.
type Config struct {
	Board rules.Grid[bool] // from NewBoard or ParseBoard
	Hand  int              // pieces to a hand
	Deal  []Piece          // dealt first, in order
	Seed  rules.Seed
	Limit int // the game ends once so many pieces are placed; 0 for no limit
}

// Stats is the tally of a game so far.
type Stats struct {
	Score     int
	Pieces    int // placed
	Rows      int // cleared
	Columns   int // cleared
	BestClear int // the most lines that one piece cleared
}

// A View is all that the player sees: not the pieces to come.
type View struct {
	Board rules.Grid[bool]
	Hand  []Piece
}

// A Position is a board, a hand, and the pieces still to be dealt.
type Position struct {
	view   View
	deal   []Piece
	random rules.Rand
	stats  Stats
	limit  int
	over   bool
}

var _ rules.Position[Position, Move] = Position{}

// NewBoard returns an empty board.
func NewBoard(size rules.Size) (rules.Grid[bool], error) {
	if err := size.Within(smallest, largest); err != nil {
		return rules.Grid[bool]{}, err
	}
	return rules.NewGrid[bool](size), nil
}

// ParseBoard reads a board from rows of dots and +.
func ParseBoard(text string) (rules.Grid[bool], error) {
	return rules.ParseGrid(text, ".+", []bool{false, true}, smallest, largest)
}

// New deals the first hand.
func New(config Config) (Position, error) {
	if err := config.Board.Within(smallest, largest); err != nil {
		return Position{}, err
	}
	if config.Hand < 1 || config.Hand > largestHand {
		return Position{}, fmt.Errorf("a hand holds 1 to %d pieces, not %d", largestHand, config.Hand)
	}
	p := Position{
		view:   View{Board: config.Board.Clone(), Hand: make([]Piece, config.Hand)},
		deal:   slices.Clone(config.Deal),
		random: rules.NewRand(config.Seed),
		limit:  config.Limit,
	}
	p.refill()
	return p, nil
}

// View returns a copy of what the player sees.
func (p Position) View() View { return View{p.view.Board.Clone(), slices.Clone(p.view.Hand)} }

// Stats returns the tally so far.
func (p Position) Stats() Stats { return p.stats }

// Over reports whether no piece in the hand fits, or the limit of pieces is reached.
func (p Position) Over() bool { return p.over }

// Rows returns the board in the form that ParseBoard reads.
func (p Position) Rows() []string {
	return p.view.Board.Rows(func(cell rules.Cell) byte { return symbol(p.view.Board.At(cell)) })
}

// Moves lists every place for every piece.
func (p Position) Moves() []Move { return slices.Collect(p.view.moves) }

// Play returns the position after a placement.
func (p Position) Play(m Move) (Position, error) {
	if p.over {
		return Position{}, rules.RefuseOver()
	}
	if err := p.view.check(m); err != nil {
		return Position{}, err
	}
	rows, columns := p.view.Clears(m)
	p.view = p.View()
	board, piece := p.view.Board, p.view.Hand[m.Piece]
	for _, block := range piece.blocks {
		board.Set(m.At.Add(block), true)
	}
	for _, row := range rows {
		for col := range board.Width {
			board.Set(rules.Cell{Row: row, Col: col}, false)
		}
	}
	for _, col := range columns {
		for row := range board.Height {
			board.Set(rules.Cell{Row: row, Col: col}, false)
		}
	}
	p.view.Hand[m.Piece] = Piece{}

	lines := len(rows) + len(columns)
	p.stats.Score += len(piece.blocks) + 10*lines*lines
	p.stats.Pieces++
	p.stats.Rows += len(rows)
	p.stats.Columns += len(columns)
	p.stats.BestClear = max(p.stats.BestClear, lines)
	p.refill()
	return p, nil
}

// refill deals a new hand if this one is empty, and sees whether play can go on.
func (p *Position) refill() {
	if p.limit > 0 && p.stats.Pieces == p.limit {
		p.over = true
		clear(p.view.Hand) // so that there are no moves
		return
	}
	holdsAny := slices.ContainsFunc(p.view.Hand, func(piece Piece) bool { return !piece.Used() })
	if !holdsAny {
		for i := range p.view.Hand {
			if len(p.deal) > 0 {
				p.view.Hand[i], p.deal = p.deal[0], p.deal[1:]
			} else {
				p.view.Hand[i] = randomPiece(&p.random, p.view.Board.Size)
			}
		}
	}
	p.over = true
	for range p.view.moves {
		p.over = false
		break
	}
}
