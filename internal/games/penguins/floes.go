package penguins

import (
	"iter"
	"slices"

	"parlor/rules"
	"parlor/rules/penguins"
)

// A sea reads the tiles of a board, or those of a position without copying them.
type sea struct {
	size rules.Size
	at   func(rules.Cell) penguins.Tile
}

var steps = [...]rules.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}

// joinedTo yields the floes that penguins on some cells could ever come to, the nearest first.
func (s sea) joinedTo(cells ...rules.Cell) iter.Seq[rules.Cell] {
	return func(yield func(rules.Cell) bool) {
		seen := rules.NewGrid[bool](s.size)
		for queue := slices.Clone(cells); len(queue) > 0; queue = queue[1:] {
			for _, step := range steps {
				next := queue[0].Add(step)
				if !s.size.Contains(next) || seen.At(next) || s.at(next).Fish() == 0 {
					continue
				}
				if !yield(next) {
					return
				}
				seen.Set(next, true)
				queue = append(queue, next)
			}
		}
	}
}

// hasRivalBeside reports whether another player's penguin stands next to a floe.
func (s sea) hasRivalBeside(floe rules.Cell, player penguins.ID) bool {
	return slices.ContainsFunc(steps[:], func(step rules.Cell) bool {
		next := floe.Add(step)
		return s.size.Contains(next) && s.at(next).Owner() != 0 && s.at(next).Owner() != player
	})
}
