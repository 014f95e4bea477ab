package scene

import (
	"strings"

	"parlor/internal/lists"
)

// A Picture is the rows of a small square board that stands for a game on the home screen.
// It has 3 or 6 cells to a side.
type Picture [][]Look

// NewPicture reads rows with spaces or line breaks between them. Each character is a key of looks.
func NewPicture(drawing string, looks map[byte]Look) Picture {
	return lists.Map(strings.Fields(drawing), func(row string) []Look {
		return lists.Map([]byte(row), func(key byte) Look { return looks[key] })
	})
}
