package session

import "parlor/internal/text"

// A Window says where a person at a terminal sees the game.
type Window struct {
	FullScreen bool
	// Size returns the columns and rows that there are now. It is nil in a pipe.
	Size func() (width, height int)
}

// Fits reports whether some text can be seen whole, with the prompt before it and the one after it.
func (w Window) Fits(paragraphs []text.Paragraph) bool {
	if w.Size == nil {
		return true
	}
	width, height := w.size()
	return len(text.WrapAll(paragraphs, width)) <= height-2
}

// Typed returns a line as it is typed in the window.
func (w Window) Typed(line string) string {
	if w.FullScreen {
		return ":" + line
	}
	return line
}

// size returns the columns that text may take, and the rows. An unknown window is taken for 80x24.
func (w Window) size() (width, height int) {
	if w.Size != nil {
		width, height = w.Size()
	}
	if width <= 1 || height <= 0 {
		return text.LineWidth, 24
	}
	return width - 1, height
}
