package puzzle

import (
	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// answerMarked is the line under the board of a puzzle that was given up.
const answerMarked = "+ marks a right move."

// isMiss reports whether move n missed the puzzle. It is then shown on the position
// before it, beside a right move.
func (a *Attempt) isMiss(n int) bool { return a.ending != nil && !a.ending.right && n == a.ending.Move }

// proofAfter returns the numbers to mark after move n: none, unless it decided the puzzle.
func (a *Attempt) proofAfter(n int) []rules.Cell {
	if a.ending == nil || n != a.ending.Move {
		return nil
	}
	return a.ending.Proof.Marks()
}

// taskAfter returns the task, unless the key to a proof needs its line.
func (a *Attempt) taskAfter(n int) string {
	if len(a.proofAfter(n)) > 0 {
		return ""
	}
	return a.Task()
}

// Draw puts the task under the board, or shows a miss.
func (a *Attempt) Draw(n int, overlay render.Overlay) *render.Canvas {
	overlay.Unranked = true
	if !a.isMiss(n) {
		canvas := a.Puzzle.Draw(n, overlay)
		canvas.Status = a.taskAfter(n)
		canvas.MarkProof(a.proofAfter(n))
		return canvas
	}
	canvas := a.Puzzle.Draw(n-1, overlay)
	canvas.Compare(a.ending.PlayedCells, a.ending.BetterCells)
	if a.ending.Played == save.Resignation {
		canvas.Status = answerMarked
	}
	canvas.MarkProof(a.proofAfter(n))
	return canvas
}

// An attemptCursor is the cursor of a puzzle's game, with the attempt's scene.
type attemptCursor struct {
	game.Cursor
	attempt *Attempt
}

// Scene does for the full screen what Attempt.Draw does for the prompt.
func (c attemptCursor) Scene(n int, overlay render.Overlay) scene.Scene {
	a := c.attempt
	overlay.Unranked = true
	if !a.isMiss(n) {
		shown := c.Cursor.Scene(n, overlay)
		shown.Status = a.taskAfter(n)
		shown.StatusStays = true
		shown.MarkProof(a.proofAfter(n))
		return shown
	}
	shown := c.Cursor.Scene(n-1, overlay)
	shown.Compare(a.ending.PlayedCells, a.ending.BetterCells)
	if a.ending.Played == save.Resignation {
		shown.Status = answerMarked
	}
	shown.MarkProof(a.proofAfter(n))
	return shown
}
