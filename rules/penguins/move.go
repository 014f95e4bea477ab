package penguins

import (
	"cmp"
	"slices"

	"parlor/rules"
)

// The refusals of Penguins. Placing has Water, Occupied and NotOneFish, in that
// order of precedence; moving has the rest in this order.
const (
	NoPenguin      rules.Code = "no-penguin"
	NotYourPenguin rules.Code = "not-your-penguin"
	Stuck          rules.Code = "stuck"
	SameTile       rules.Code = "same-tile"
	NotStraight    rules.Code = "not-straight"
	Water          rules.Code = "water"
	Occupied       rules.Code = "occupied"
	OverWater      rules.Code = "over-water"
	OverPenguin    rules.Code = "over-penguin"
	NotOneFish     rules.Code = "not-one-fish"
)

// A Move places a penguin on To, or slides one there.
type Move struct {
	From, To rules.Cell
	Placing  bool // From is not used
}

func (m Move) String() string {
	if m.Placing {
		return m.To.String()
	}
	return m.From.String() + " " + m.To.String()
}

// ParseCells reads a line of cells, each a name such as c4, or a column and a
// row from 1. It returns nil if the line holds anything else.
func ParseCells(text string) []rules.Cell {
	var cells []rules.Cell
	for words := rules.Words(text); len(words) > 0; words = words[1:] {
		if cell, ok := rules.ParseCell(words[0]); ok {
			cells = append(cells, cell)
			continue
		}
		if len(words) < 2 {
			return nil
		}
		col, okCol := rules.ParseNumber(words[0])
		row, okRow := rules.ParseNumber(words[1])
		if !okCol || !okRow {
			return nil
		}
		cells, words = append(cells, rules.Cell{Row: row - 1, Col: col - 1}), words[1:]
	}
	return cells
}

// ParseMove reads one cell to place on, or two to move between.
func (p Position) ParseMove(text string) (Move, error) {
	switch cells := ParseCells(text); {
	case len(cells) == 1 && p.phase != Movement:
		return Move{To: cells[0], Placing: true}, nil
	case len(cells) == 2 && p.phase != Placement:
		return Move{From: cells[0], To: cells[1]}, nil
	}
	return Move{}, p.refuseForm()
}

func (p *Position) refuseForm() error {
	switch p.phase {
	case Placement:
		return rules.Syntax.Refuse("place a penguin by naming one cell, such as %s.", p.example())
	case Movement:
		return rules.Syntax.Refuse("move a penguin by naming two cells, from and to, such as %s.", p.example())
	}
	return rules.Syntax.Refuse("that is not a move or a command; type new for another game.")
}

// Moves lists the legal moves of the player in turn.
func (p Position) Moves() []Move { return slices.Collect(p.moves) }

func (p *Position) moves(yield func(Move) bool) {
	switch p.phase {
	case Placement:
		for cell := range p.board.Cells() {
			if p.At(cell) == Floe(1) && !yield(Move{To: cell, Placing: true}) {
				return
			}
		}
	case Movement:
		for _, from := range p.players[p.turn-1].penguins {
			for to := range slides(p.board, from) {
				if !yield(Move{From: from, To: to}) {
					return
				}
			}
		}
	}
}

// example returns a legal move, to show in a refusal.
func (p *Position) example() (first Move) {
	for first = range p.moves {
		break
	}
	return first
}

// Play returns the position after a move.
func (p Position) Play(m Move) (Position, error) {
	if err := p.check(m); err != nil {
		return Position{}, err
	}
	p.board, p.players = p.board.Clone(), slices.Clone(p.players)
	mover := &p.players[p.turn-1]
	mover.penguins = slices.Clone(mover.penguins)
	mover.score += p.At(m.To).Fish()
	mover.moves++
	p.board.Set(m.To, Penguin(p.turn))
	if m.Placing {
		mover.penguins = append(mover.penguins, m.To)
		p.starts--
		p.passPlacing(1)
	} else {
		mover.penguins[slices.Index(mover.penguins, m.From)] = m.To
		p.board.Set(m.From, 0)
		p.passMoving(p.after(p.turn))
	}
	return p, nil
}

func (p *Position) check(m Move) error {
	switch {
	case p.Over():
		return rules.RefuseOver()
	case m.Placing != (p.phase == Placement):
		return p.refuseForm()
	case m.Placing:
		return p.checkPlacing(m.To)
	}
	if err := p.board.Check(m.From, m.To); err != nil {
		return err
	}
	if err := p.CheckPenguin(m.From); err != nil {
		return err
	}
	return p.checkSlide(m.From, m.To)
}

func (p *Position) checkPlacing(cell rules.Cell) error {
	if err := p.board.Check(cell); err != nil {
		return err
	}
	const advice = "choose a free floe with one fish, such as"
	switch tile := p.At(cell); {
	case tile == 0:
		return Water.Refuse("%s is water; %s %s.", cell, advice, p.example())
	case tile.Owner() != 0:
		return Occupied.Refuse("a penguin already stands at %s; %s %s.", cell, advice, p.example())
	case tile.Fish() != 1:
		return NotOneFish.Refuse("%s has %d fish; %s %s.", cell, tile.Fish(), advice, p.example())
	}
	return nil
}

// CheckPenguin returns a refusal unless the player in turn has a penguin on the
// cell that can move.
func (p Position) CheckPenguin(cell rules.Cell) error {
	if err := p.board.Check(cell); err != nil {
		return err
	}
	switch owner := p.At(cell).Owner(); {
	case owner == 0:
		return NoPenguin.Refuse("there is no penguin at %s; you can move the one at %s.", cell, p.example().From)
	case owner != p.turn:
		return NotYourPenguin.Refuse("the penguin at %s is another player's; you can move yours at %s.",
			cell, p.example().From)
	}
	for range slides(p.board, cell) {
		return nil
	}
	return Stuck.Refuse("the penguin at %s has no free floe beside it; move the one at %s.", cell, p.example().From)
}

func (p *Position) checkSlide(from, to rules.Cell) error {
	step := rules.Cell{Row: cmp.Compare(to.Row, from.Row), Col: cmp.Compare(to.Col, from.Col)}
	switch {
	case from == to:
		return SameTile.Refuse("the penguin at %s must leave its floe; %s.", from, p.advice(from, step))
	case step.Row != 0 && step.Col != 0:
		return NotStraight.Refuse("%s is not in the row or column of %s; %s.",
			to, from, p.advice(from, rules.Cell{Col: step.Col}))
	case p.At(to) == 0:
		return Water.Refuse("the penguin at %s cannot stop in the water at %s; %s.", from, to, p.advice(from, step))
	case p.At(to).Owner() != 0:
		return Occupied.Refuse("the penguin at %s cannot stop on the penguin at %s; %s.",
			from, to, p.advice(from, step))
	}
	for cell := from.Add(step); cell != to; cell = cell.Add(step) {
		if tile := p.At(cell); tile == 0 {
			return OverWater.Refuse("the penguin at %s cannot cross the water at %s; %s.",
				from, cell, p.advice(from, step))
		} else if tile.Owner() != 0 {
			return OverPenguin.Refuse("the penguin at %s cannot pass the penguin at %s; %s.",
				from, cell, p.advice(from, step))
		}
	}
	return nil
}

// advice says how far a penguin can go in a direction, or else where it can go.
func (p *Position) advice(from, step rules.Cell) string {
	last := from
	for next := from.Add(step); p.board.Contains(next) && p.At(next).Fish() > 0; next = next.Add(step) {
		last = next
	}
	if last != from {
		return "it can go as far as " + last.String()
	}
	return "it can go to " + slices.Collect(slides(p.board, from))[0].String()
}
