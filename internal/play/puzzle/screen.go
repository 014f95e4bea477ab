package puzzle

// This file has what only the full screen asks of a puzzle.

import (
	"strings"

	"parlor/internal/play/session"
)

func (m *mode) Title() string { return strings.Replace(m.Heading(), "--seed", "seed", 1) }

// Summarize keeps the board in view, since the answer names its cells.
func (m *mode) Summarize(ending *session.Ending) { ending.OnBoard = true }
