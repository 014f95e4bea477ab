package topics

import (
	"slices"
	"strings"

	"parlor/rules"
)

// The directions, which also name a board's edges and corners.
var (
	Up, Down    = rules.Cell{Row: -1}, rules.Cell{Row: 1}
	Left, Right = rules.Cell{Col: -1}, rules.Cell{Col: 1}
	Straight    = []rules.Cell{Up, Down, Left, Right}
	Diagonal    = []rules.Cell{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}
)

// Nonsense lists words that are no move and no command in any game.
var Nonsense = []string{"banana", "carrot", "mango", "salad", "umbrella", "walrus"}

// Rows draws a board at random. A symbol that is repeated is the more likely.
func Rows(random *rules.Rand, width, height int, symbols string) []string {
	size := rules.Size{Width: width, Height: height}
	return size.Rows(func(rules.Cell) byte { return symbols[random.IntN(len(symbols))] })
}

// Text returns lines as the content of a file.
func Text(lines []string) string { return strings.Join(lines, "\n") + "\n" }

// Beyond returns how far a cell lies off the board, each way.
func Beyond(size rules.Size, c rules.Cell) rules.Cell {
	return rules.Cell{Row: c.Row - min(max(c.Row, 0), size.Height-1), Col: c.Col - min(max(c.Col, 0), size.Width-1)}
}

// AtEdge reports whether a cell is on the edge, or in the corner, that lies in a direction.
func AtEdge(size rules.Size, c, direction rules.Cell) bool {
	return size.Contains(c) && Beyond(size, c.Add(direction)) == direction
}

// Wrap returns where a cell would be if each edge were joined to its opposite.
func Wrap(size rules.Size, c rules.Cell) rules.Cell {
	return rules.Cell{Row: (c.Row + size.Height) % size.Height, Col: (c.Col + size.Width) % size.Width}
}

// Spill returns where a cell would be if each row ran on into the next, as in one array.
func Spill(size rules.Size, c rules.Cell) rules.Cell {
	return Wrap(size, c).Add(rules.Cell{Row: Beyond(size, c).Col})
}

// NamedCells lists a board's cells, and some off it that have names such as c4:
// those next to it, and a row whose number only begins like one of the board's.
func NamedCells(size rules.Size) (cells []rules.Cell) {
	const letters = 26
	for cell := range (rules.Size{Width: min(size.Width+1, letters), Height: size.Height + 2}).Cells() {
		cells = append(cells, cell.Add(Up))
	}
	return slices.Clip(append(cells, rules.Cell{Row: 10*size.Height - 1, Col: 1}, rules.Cell{Col: letters - 1}))
}

// Every reports whether there are some items, and all of them meet a condition.
func Every[T any](items []T, condition func(T) bool) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, Not(condition))
}
