package nim

import (
	"fmt"

	"parlor/rules"
)

const mostHeaps = 9

// tooMany refuses a move that takes more sticks than its heap has.
const tooMany rules.Code = "too-many"

// A move takes some sticks from one heap. Heaps are numbered from 1.
type move struct{ heap, sticks int }

// String gives the move as it is typed.
func (m move) String() string { return fmt.Sprintf("%d %d", m.heap, m.sticks) }

// A position is a rules.Position. It holds an array, so a copy shares nothing with it.
type position struct {
	sticks [mostHeaps]int
	count  int // of heaps
	turn   int // the seat to move, 0 or 1
}

// deal returns a position with so many heaps, each of 1 to 9 sticks.
func deal(heaps int, seed rules.Seed) position {
	random := rules.NewRand(seed)
	p := position{count: heaps}
	for i := range heaps {
		p.sticks[i] = 1 + random.IntN(9)
	}
	return p
}

func (p position) heaps() []int { return p.sticks[:p.count] }

func (p position) ParseMove(text string) (move, error) {
	numbers, ok := rules.ParseNumbers(text, 2)
	if !ok {
		return move{}, rules.Syntax.Refuse("type a heap and how many sticks to take from it, as in 2 1.")
	}
	return move{heap: numbers[0], sticks: numbers[1]}, nil
}

func (p position) Play(m move) (position, error) {
	switch {
	case p.Over():
		return p, rules.RefuseOver()
	case m.heap < 1 || m.heap > p.count:
		return p, rules.OutOfBounds.Refuse("there is no heap %d; the heaps are 1 to %d.", m.heap, p.count)
	case m.sticks < 1:
		return p, rules.OutOfBounds.Refuse("take at least one stick.")
	case m.sticks > p.sticks[m.heap-1]:
		return p, tooMany.Refuse("heap %d has %d left, so you cannot take %d.", m.heap, p.sticks[m.heap-1], m.sticks)
	}
	p.sticks[m.heap-1] -= m.sticks
	p.turn = 1 - p.turn
	return p, nil
}

func (p position) Moves() []move {
	var moves []move
	for i, sticks := range p.heaps() {
		for taken := 1; taken <= sticks; taken++ {
			moves = append(moves, move{heap: i + 1, sticks: taken})
		}
	}
	return moves
}

func (p position) Over() bool { return p.sticks == [mostHeaps]int{} }
