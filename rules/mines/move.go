package mines

import (
	"strings"

	"parlor/rules"
)

// The refusals of Minesweeper, in order of precedence.
const (
	NoSelection      rules.Code = "no-selection"
	AlreadyUncovered rules.Code = "already-uncovered"
	Marked           rules.Code = "marked"
	NoMarksLeft      rules.Code = "no-marks-left"
	BadChord         rules.Code = "bad-chord"
)

// An Action is what a move does to its cells.
type Action uint8

// The actions.
const (
	Uncover Action = iota
	Mark
	Suspect
	Clear
	Chord // uncover around a number whose mines are all marked
)

func (a Action) String() string { return [...]string{"u", "m", "s", "c", "chord"}[a] }

func parseAction(word string) (Action, bool) {
	switch word {
	case "u", "uncover":
		return Uncover, true
	case "m", "mine", "mark", "f", "flag":
		return Mark, true
	case "s", "suspect":
		return Suspect, true
	case "c", "clear":
		return Clear, true
	case "chord":
		return Chord, true
	}
	return 0, false
}

// A Move does one action to some cells: to all of them, or to none.
type Move struct {
	Action Action
	Cells  []rules.Cell
	// Layout, on the first uncovering, places the mines instead of the seed.
	// It is no part of the move's text.
	Layout Layout
}

func (m Move) String() string {
	var text strings.Builder
	text.WriteString(m.Action.String())
	for _, cell := range m.Cells {
		text.WriteByte(' ')
		text.WriteString(cell.String())
	}
	return text.String()
}

// ParseMove reads an action with its cells before or after it. An action alone
// has the form of a move, for a front end to give it the selected cell.
func (p Position) ParseMove(text string) (Move, error) {
	const usage = "give a cell, or one action and its cells, such as u c4 or m a1 b2."
	var m Move
	actions := 0
	for _, word := range rules.Words(text) {
		if action, ok := parseAction(word); ok {
			m.Action = action
			actions++
		} else if cell, ok := rules.ParseCell(word); ok {
			m.Cells = append(m.Cells, cell)
		} else {
			return Move{}, rules.Syntax.Refuse("%s is not a cell or an action; %s", rules.Quote(word), usage)
		}
	}
	if actions != 1 {
		return Move{}, rules.Syntax.Refuse("this line has %d actions; %s", actions, usage)
	}
	return m, nil
}

// Moves lists the legal moves of one cell, action by action.
func (p Position) Moves() []Move {
	if p.Over() {
		return nil
	}
	var moves []Move
	for action := range Chord + 1 {
		for cell := range p.tiles.Cells() {
			m := Move{Action: action, Cells: []rules.Cell{cell}}
			if p.At(cell).Uncovered() == (action == Chord) && p.Check(m) == nil {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// Play returns the position after a move. A cell that an earlier one of the same
// move has opened is passed over.
func (p Position) Play(m Move) (Position, error) {
	if err := p.Check(m); err != nil {
		return Position{}, err
	}
	if m.Action == Uncover && !p.Laid() {
		if m.Layout == nil {
			m.Layout = p.Deal(m.Cells[0])
		}
		if err := p.lay(m.Layout, m.Cells[0]); err != nil {
			return Position{}, err
		}
	}
	p.tiles = p.tiles.Clone()
	for _, cell := range m.Cells {
		p.apply(m.Action, cell)
	}
	if p.config.AutoMark && !p.lost && p.SafeLeft() == 0 {
		for cell := range p.tiles.Cells() {
			if p.layout.At(cell) {
				p.set(cell, Flagged)
			}
		}
	}
	return p, nil
}

func (p *Position) apply(action Action, cell rules.Cell) {
	switch action {
	case Uncover:
		p.uncover(cell)
	case Mark:
		p.set(cell, Flagged)
	case Suspect:
		p.set(cell, Suspected)
	case Clear:
		p.set(cell, Covered)
	case Chord:
		for near := range p.tiles.Around(cell) {
			if p.At(near) != Flagged {
				p.uncover(near)
			}
		}
	}
}

// Check returns the refusal that Play would give, without looking under a cover.
func (p Position) Check(m Move) error {
	if p.Over() {
		return rules.RefuseOver()
	}
	if err := p.tiles.Check(m.Cells...); err != nil {
		return err
	}
	if len(m.Cells) == 0 {
		return NoSelection.Refuse("no cell is selected; type a cell first, or both at once, such as %s c4.", m.Action)
	}
	if m.Action == Chord {
		return p.checkChords(m.Cells)
	}
	for _, cell := range m.Cells {
		if p.At(cell).Uncovered() {
			return AlreadyUncovered.Refuse("%s is already uncovered; choose a covered cell.", cell)
		}
	}
	unflagged := map[rules.Cell]bool{}
	for _, cell := range m.Cells {
		switch {
		case p.At(cell) != Flagged:
			unflagged[cell] = true
		case m.Action == Uncover:
			return Marked.Refuse("%s is marked as a mine; clear the mark first with c %s.", cell, cell)
		}
		if m.Action == Mark && len(unflagged) > p.MinesLeft() {
			return NoMarksLeft.Refuse("marking %s would make more marks than the %d mines; clear a wrong one first.",
				cell, p.config.Mines)
		}
	}
	return nil
}

func (p Position) checkChords(cells []rules.Cell) error {
	for _, cell := range cells {
		var flags, others Tile
		for near := range p.tiles.Around(cell) {
			if tile := p.At(near); tile == Flagged {
				flags++
			} else if !tile.Uncovered() {
				others++
			}
		}
		switch number := p.At(cell); {
		case !number.Uncovered():
			return BadChord.Refuse("%s is still covered; chord a number that has that many marks around it.", cell)
		case flags != number:
			return BadChord.Refuse("the %d at %s has %d marked around it; a chord needs exactly %d.",
				number, cell, flags, number)
		case others == 0:
			return BadChord.Refuse("the %d at %s has nothing left to uncover; chord a number beside a covered cell.",
				number, cell)
		}
	}
	return nil
}
