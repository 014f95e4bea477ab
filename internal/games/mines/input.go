package mines

import (
	"context"
	"unicode"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/mines"
)

func (g *minesGame) Prompt() string {
	if g.selection.Cell != nil {
		return "[u]ncover [m]ine [s]uspect [c]lear or [cell]"
	}
	return "[cell]"
}

// interpret selects a cell that is typed alone, so that a slip costs nothing,
// and gives it to an action that is typed alone.
func (g *minesGame) interpret(line string) (string, error) {
	words := rules.Words(line)
	if len(words) != 1 {
		return line, nil
	}
	cell, isCell := rules.ParseCell(words[0])
	switch {
	case isCell && g.Over():
		return "", rules.RefuseOver()
	case isCell:
		err := g.Position().Size().Check(cell)
		if err == nil {
			g.selection.Cell = &cell
		}
		return "", err
	case g.selection.Cell != nil:
		return line + " " + g.selection.Cell.String(), nil
	}
	return line, nil
}

// shorthand reads m c8 u c9, or c8 m c9 u, as two moves.
func (g *minesGame) shorthand(line string) ([]string, error) {
	p := g.Position()
	spaced := text.SplitBetween(line, unicode.IsDigit, unicode.IsLetter)
	lines := splitMoves(rules.Words(spaced))
	var cells []rules.Cell
	for _, line := range lines {
		move, err := p.ParseMove(line)
		if err != nil || move.Cells == nil {
			return nil, nil
		}
		cells = append(cells, move.Cells...)
	}
	if g.Over() {
		return nil, rules.RefuseOver()
	}
	return lines, p.Size().Check(cells...)
}

// splitMoves groups words into moves. If the first word is a cell, each move begins
// with its cells. Otherwise each begins with its action.
func splitMoves(words []string) []string {
	var moves []string
	for i, word := range words {
		if i == 0 || (isCell(word) == isCell(words[0]) && isCell(word) != isCell(words[i-1])) {
			moves = append(moves, word)
		} else {
			moves[len(moves)-1] += " " + word
		}
	}
	return moves
}

func isCell(word string) bool {
	_, ok := rules.ParseCell(word)
	return ok
}

func (g *minesGame) commands() []game.Command {
	const risk = "each covered cell's risk"
	return []game.Command{
		{Name: "odds", Help: risk, Brief: risk, Unranks: "it used a hint", Run: g.odds},
		{
			Name:    "cheat",
			Help:    "show or hide what is under the covers",
			Brief:   "look under the covers",
			Unranks: cheated,
			Run:     g.toggleCheat,
		},
	}
}

func (g *minesGame) odds(ctx context.Context, _ []string) (game.Output, error) {
	if g.Over() {
		return game.Output{}, rules.RefuseOver()
	}
	risk, exact, err := bot.Odds(ctx, g.Position().View())
	if err != nil {
		return game.Output{}, err
	}
	picture := render.Mines{Position: g.Position(), Risk: risk}.Draw(render.Overlay{})
	if !exact {
		picture.Status += "   These odds are an estimate."
	}
	key := render.RiskKey()
	paragraphs := append(text.Lines(key[0]), text.Fixed(key[1:]...)...)
	hint, err := g.Hint(ctx)
	if len(hint.Proof.Marks()) > 0 {
		picture.MarkProof(hint.Proof.Marks())
		paragraphs = append(paragraphs, text.Prose("Why: "+hint.Reason+". why CELL proves any other + or *."))
	}
	return game.Output{Text: paragraphs, Picture: picture, Proof: hint.Proof}, err
}

func (g *minesGame) toggleCheat(context.Context, []string) (game.Output, error) {
	output := game.Output{Redraw: true}
	g.cheat = !g.cheat
	if g.cheat && !g.Position().Laid() {
		output.Notes = []string{"The mines will show once the first uncovering has laid them."}
	}
	return output, nil
}

func (g *minesGame) Home() rules.Cell {
	size := g.Position().Size()
	return rules.Cell{Row: size.Height / 2, Col: size.Width / 2}
}

// Targets returns the unmarked covers that touch a number.
func (g *minesGame) Targets() []rules.Cell {
	p := g.Position()
	isNumber := func(cell rules.Cell) bool { return p.At(cell).Uncovered() }
	return lists.Filter(p.Size().Cells(), func(cell rules.Cell) bool {
		return p.At(cell) == mines.Covered && lists.Any(p.Size().Around(cell), isNumber)
	})
}

func (g *minesGame) Press(key rune, at rules.Cell) (string, error) {
	tile := g.Position().At(at)
	toggle := func(mark mines.Tile, action mines.Action) mines.Action {
		if tile == mark {
			return mines.Clear
		}
		return action
	}
	move := mines.Move{Cells: []rules.Cell{at}}
	switch key {
	case game.Choose:
		if tile.Uncovered() {
			move.Action = mines.Chord
		}
	case game.Around:
		move.Action = mines.Chord
	case game.Alternate, 'f':
		move.Action = toggle(mines.Flagged, mines.Mark)
	case 'x':
		move.Action = toggle(mines.Suspected, mines.Suspect)
	default:
		return "", nil
	}
	if tile.Uncovered() && g.Position().Check(move) != nil {
		return "", nil // players try a number to see whether it is ready
	}
	return move.String(), nil
}
