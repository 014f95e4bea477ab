package hexapawn

import (
	"strconv"
	"strings"

	"parlor/rules"
)

// The refusals of Hexapawn, in order of precedence.
const (
	NotYourPawn       rules.Code = "not-your-pawn"
	BadStep           rules.Code = "bad-step"
	Occupied          rules.Code = "occupied"
	StraightCapture   rules.Code = "straight-capture"
	DiagonalNoCapture rules.Code = "diagonal-no-capture"
)

// A Move takes a pawn from one numbered cell to another.
type Move struct{ From, To int }

func (m Move) String() string { return strconv.Itoa(m.From) + " " + strconv.Itoa(m.To) }

// ParseMove reads two cell numbers.
func (p Position) ParseMove(text string) (Move, error) {
	numbers, ok := rules.ParseNumbers(text, 2)
	if !ok {
		example := Move{8, 5}
		if moves := p.Moves(); len(moves) > 0 {
			example = moves[0]
		}
		return Move{}, rules.Syntax.Refuse("a move is two cell numbers, from and to, such as %s.", example)
	}
	return Move{numbers[0], numbers[1]}, nil
}

// Moves lists the legal moves, in order of their cell numbers.
func (p Position) Moves() []Move {
	if p.Over() {
		return nil
	}
	moves := make([]Move, 0, 8)
	for move := range p.moves {
		moves = append(moves, move)
	}
	return moves
}

// moves yields the steps and captures of the side in turn.
func (p *Position) moves(yield func(Move) bool) {
	for i, owner := range p.pawns[:p.size.Area()] {
		if owner != p.turn {
			continue
		}
		from := p.Cell(i + 1)
		for sideways := -1; sideways <= 1; sideways++ {
			to := from.Add(rules.Cell{Row: p.turn.ahead(), Col: sideways})
			needs := p.turn.Other()
			if sideways == 0 {
				needs = Nobody
			}
			legal := p.size.Contains(to) && p.At(to) == needs
			if legal && !yield(Move{From: i + 1, To: p.Number(to)}) {
				return
			}
		}
	}
}

// Play returns the position after a move.
func (p Position) Play(m Move) (Position, error) {
	if err := p.check(m); err != nil {
		return Position{}, err
	}
	p.pawns[m.From-1], p.pawns[m.To-1] = Nobody, p.turn
	p.turn = p.turn.Other()
	p.judge()
	return p, nil
}

func (p *Position) check(m Move) error {
	if p.Over() {
		return rules.RefuseOver()
	}
	for _, number := range [...]int{m.From, m.To} {
		if number < 1 || number > p.size.Area() {
			return rules.OutOfBounds.Refuse("there is no cell %d; the cells run from 1 to %d.", number, p.size.Area())
		}
	}
	from, to := p.Cell(m.From), p.Cell(m.To)
	straight := from.Col == to.Col
	switch {
	case p.At(from) != p.turn:
		return NotYourPawn.Refuse("%s has no pawn on %d; choose the one on %s.",
			p.turn, m.From, either(p.numbersOf(p.turn)))
	case to.Row-from.Row != p.turn.ahead() || max(to.Col-from.Col, from.Col-to.Col) > 1:
		return BadStep.Refuse("%d is not one step ahead of the pawn on %d, straight or diagonally; %s.",
			m.To, m.From, p.advice(m.From))
	case straight && p.At(to) == p.turn:
		return Occupied.Refuse("the pawn on %d is blocked by your own pawn on %d; %s.", m.From, m.To, p.advice(m.From))
	case straight && p.At(to) != Nobody:
		return StraightCapture.Refuse("the pawn on %d cannot capture straight ahead on %d, only diagonally; %s.",
			m.From, m.To, p.advice(m.From))
	case !straight && p.At(to) != p.turn.Other():
		return DiagonalNoCapture.Refuse("the pawn on %d moves diagonally only to capture, and %s has no pawn on %d; %s.",
			m.From, p.turn.Other(), m.To, p.advice(m.From))
	}
	return nil
}

// advice says where a pawn can go, or else what another can do.
func (p *Position) advice(from int) string {
	var targets []int
	moves := p.Moves()
	for _, m := range moves {
		if m.From == from {
			targets = append(targets, m.To)
		}
	}
	if len(targets) == 0 {
		return "it cannot move, so try " + moves[0].String()
	}
	return "it can go to " + either(targets)
}

// either lists numbers as "7, 8 or 9".
func either(numbers []int) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
