package sirtet

import (
	"parlor/internal/game"
	"parlor/rules"
)

// sizing fits the assignment to a size that the teacher has chosen.
var sizing = game.Sizing{
	Otherwise: "3 to 26 cells each way",
	Smallest:  rules.Size{Width: 4, Height: 4},
	Largest:   rules.Size{Width: 12, Height: 12},
	Headings: map[string]game.Heading{
		"wide-board":           {Name: "rows-and-last-column", Title: "Rows and the last column are emptied"},
		"tall-board":           {Name: "columns-and-last-row", Title: "Columns and the last row are emptied"},
		"largest-board":        {},
		"room-at-right":        {Name: "room-at-right", Title: "The game goes on when the only room is at the right"},
		"room-at-bottom":       {Name: "room-at-bottom", Title: "The game goes on when only piece 0 fits, at the bottom"},
		"bounds-of-wide-board": {Name: "bounds", Title: "Rows and columns off the board are out of bounds, and pieces overhang its edges"},
		"bounds-of-tall-board": {Name: "more-bounds", Title: "Rows and columns off the board are out of bounds, and pieces overhang its edges"},
	},
}
