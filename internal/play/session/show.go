package session

// This file has what a front end shows of a round.

import (
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// Overview returns the reply that shows the round from the top: its heading and its board.
func (r *Round) Overview() Reply {
	return Reply{Heading: r.Mode.Heading(), Output: game.Output{Redraw: true}}
}

// Prompt says what to type next.
func (r *Round) Prompt() string {
	if r.game.Over() {
		return "[new] or [quit]"
	}
	return r.game.Prompt()
}

// Draw draws the position after move n, with a cursor if that is not nil.
func (r *Round) Draw(n int, cursor *rules.Cell) *render.Canvas {
	canvas := r.game.Draw(n, r.overlay(n, cursor))
	if n == r.game.At() {
		canvas.Status = r.withFinishOffer(canvas.Status)
	}
	return canvas
}

// Scene describes the same for the full screen.
func (r *Round) Scene(n int, cursor *rules.Cell) scene.Scene {
	s := r.features.Screen.Scene(n, r.overlay(n, cursor))
	if n == r.game.At() {
		s.Status = r.withFinishOffer(s.Status)
		if v := r.pointed; len(v.PlayedCells)+len(v.BetterCells) > 0 {
			s.Compare(v.PlayedCells, v.BetterCells)
		}
		s.MarkProof(r.pointed.Proof.Marks())
	}
	return s
}

func (r *Round) overlay(n int, cursor *rules.Cell) render.Overlay {
	overlay := render.Overlay{Cursor: cursor, HighScore: r.Ranking.HighScore, Unranked: r.Ranking.isLeftOut()}
	hasClock := r.session.config.Terminal && r.game.Scoring().IsTimed() && r.Mode.Role() != Watching
	if hasClock && n == r.game.At() {
		overlay.Clock = new(r.Clock.Read())
	}
	return overlay
}

// PromptPicture draws the position after move n as the prompt shows it.
func (r *Round) PromptPicture(n int) *render.Canvas {
	if r.IsBare() {
		return r.features.Bare(n)
	}
	return r.Draw(n, nil)
}

// CurrentPicture is the PromptPicture of the present position.
func (r *Round) CurrentPicture() *render.Canvas { return r.PromptPicture(r.game.At()) }

// An Ending is what is said of a game that is over.
type Ending struct {
	Summary []string // the lines above the result
	Result  string
	// Keepsake, if set, is the line of the summary that stays in view after the full screen.
	Keepsake string
	// OnBoard says that the summary speaks of the cells, which must stay in view beside it.
	OnBoard bool
}

// Ending describes a game that is over, and how it was ranked.
func (r *Round) Ending() Ending {
	outcome := r.game.Outcome()
	ending := Ending{Summary: outcome.Summary, Result: outcome.Result}
	if outcome.Cause != "" {
		ending.Summary = slices.Insert(ending.Summary, 0, outcome.Cause)
	}
	if seed := r.Mode.Seed(); seed != nil && r.Ranking.SecretSeed {
		ending.Summary = append(ending.Summary, fmt.Sprintf("The seed was %d.", *seed))
	}
	ending.Summary = append(ending.Summary, r.Ranking.summary()...)
	r.Mode.Summarize(&ending)
	return ending
}

// Advice says what the player might type after a game that has ended.
func (r *Round) Advice() []string {
	if r.Mode.Role() == Watching {
		return nil
	}
	if own := r.game.Outcome().Advice; own != "" {
		return []string{own}
	}
	var advice []string
	if r.session.Offers("review") {
		advice = append(advice, "Type review to see what could have gone better.")
	}
	if next := r.Mode.Next(); next != AnotherGame {
		advice = append(advice, "Type "+next.Line+" for "+next.Name+".")
	}
	return advice
}

// Guide returns what a newcomer is told of the game. It is empty once that is over.
func (r *Round) Guide() game.Guide {
	if r.features.Guide == nil || r.game.Over() {
		return game.Guide{}
	}
	guide := r.features.Guide()
	if !r.IsOpening() { // a move might now lose, and to pick one that does not would be a hint
		guide.Example = ""
	}
	return guide
}
