package hexapawn

import (
	"parlor/internal/game"
	"parlor/rules"
)

// sizing fits the assignment to a size that the teacher has chosen.
var sizing = game.Sizing{
	Otherwise: "2 to 8 cells wide and 3 to 8 high",
	Smallest:  rules.Size{Width: 2, Height: 3},
	Largest:   rules.Size{Width: 8, Height: 8},
	Headings: map[string]game.Heading{
		"wide-board":              {Name: "last-cell", Title: "A pawn may start in the last cell"},
		"white-top-right":         {Name: "white-top-right", Title: "White wins by a step to the top right corner"},
		"black-bottom-left":       {Name: "black-bottom-left", Title: "Black wins by a step to the bottom left corner"},
		"black-bottom-right":      {Name: "black-bottom-right", Title: "Black wins by a capture in the last cell"},
		"last-move-on-wide-board": {Name: "last-move-at-an-edge", Title: "A side's only move may be in the first or last column"},
		"last-move-on-tall-board": {Name: "last-move-from-home", Title: "A side's only move may be from its first row"},
		"largest-board":           {},
		"bounds-of-tall-board":    {Name: "bounds", Title: "The cells run from 1 to the board's width times its height"},
	},
}
