package mines

import (
	"parlor/internal/game"
	"parlor/rules"
)

// sizing fits the assignment to a size that the teacher has chosen.
var sizing = game.Sizing{
	Otherwise: "4 to 26 cells each way",
	Smallest:  rules.Size{Width: 4, Height: 4},
	Largest:   rules.Size{Width: 12, Height: 12},
	Headings: map[string]game.Heading{
		"win-by-a-flood":             {Name: "win-by-a-flood", Title: "A flood can win"},
		"wide-board":                 {Name: "last-column", Title: "The last column is played like any other"},
		"tall-board":                 {Name: "last-row", Title: "The last row is played like any other"},
		"largest-board":              {},
		"columns-named-like-actions": {},
	},
}
