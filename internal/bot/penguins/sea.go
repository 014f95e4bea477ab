package penguins

import (
	"parlor/rules"
	game "parlor/rules/penguins"
)

// A side is the player in turn, or all the others together.
type side = int

const (
	us side = iota
	them
)

// A sea is a whole board of any size as one slice, with a border of water so
// that a step needs no check. Its spots are indexes into that slice.
type sea struct {
	stride   int
	fish     []uint8
	floes    int
	penguins [2][]int
	toPlace  [2]int
	opener   side // places first of equals, and moves first
}

func newSea(p game.Position) *sea {
	board := p.Board()
	s := &sea{stride: board.Width + 1, opener: them}
	s.fish = make([]uint8, (board.Height+2)*s.stride)
	for cell := range board.Cells() {
		if fish := board.At(cell).Fish(); fish > 0 {
			s.fish[s.spot(cell)] = uint8(fish)
			s.floes++
		}
	}
	for id := game.ID(1); int(id) <= p.Players(); id++ {
		owner := them
		if id == p.Turn() {
			owner = us
		}
		for _, cell := range p.Penguins(id) {
			s.penguins[owner] = append(s.penguins[owner], s.spot(cell))
		}
		s.toPlace[owner] = max(s.toPlace[owner], p.ToPlace(id))
	}
	if p.Turn() == 1 {
		s.opener = us
	}
	return s
}

func (s *sea) spot(c rules.Cell) int { return (c.Row+1)*s.stride + c.Col }

func (s *sea) cell(spot int) rules.Cell {
	return rules.Cell{Row: spot/s.stride - 1, Col: spot % s.stride}
}

func (s *sea) steps() [4]int { return [4]int{-s.stride, -1, 1, s.stride} }

// exits counts the floes beside a spot.
func (s *sea) exits(spot int) int {
	count := 0
	for _, step := range s.steps() {
		if s.fish[spot+step] > 0 {
			count++
		}
	}
	return count
}

// nextPlacer returns the side that places next, given that one of them does.
func nextPlacer(toPlace [2]int, opener side) side {
	if toPlace[1-opener] > toPlace[opener] {
		return 1 - opener
	}
	return opener
}
