package penguins

import (
	"parlor/internal/game"
	"parlor/rules"
)

// sizing fits the assignment to a size that the teacher has chosen.
var sizing = game.Sizing{
	Otherwise: "2 to 26 cells each way",
	Smallest:  rules.Size{Width: 3, Height: 3},
	Largest:   rules.Size{Width: 10, Height: 10},
	Headings: map[string]game.Heading{
		"wide-board":           {Name: "last-corner", Title: "A penguin slides along a row, and into the last corner"},
		"only-move-down":       {Name: "only-move-down", Title: "A player whose only move is down, to the last row, is not skipped"},
		"only-move-right":      {Name: "only-move-right", Title: "A player whose only move is right, to the last column, is not skipped"},
		"largest-board":        {},
		"bounds-of-wide-board": {Name: "bounds", Title: "A cell past any edge is out of bounds"},
		"bounds-of-tall-board": {Name: "more-bounds", Title: "A cell past any edge is out of bounds"},
	},
}
