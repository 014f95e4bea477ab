package session

import (
	"errors"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/rules"
)

// Plain is the Mode of a game that is played here alone, and of which nothing is kept.
type Plain struct{ Round *Round }

// Role implements Mode.
func (Plain) Role() Role { return Playing }

// Adapt implements Mode.
func (Plain) Adapt(command Command) Command { return command }

// Again implements Mode.
func (Plain) Again(Deal) (Opening, error) { return Opening{}, errors.New("no game follows this one") }

// Company implements Mode.
func (Plain) Company() Company { return nil }

// Heading implements Narrator.
func (p Plain) Heading() string { return p.Round.beginning.Heading(p.Seed() != nil) }

// Title implements Narrator.
func (p Plain) Title() string { return p.Round.kind.TitleOf(p.Round.Setup()) }

// Seed implements Narrator.
func (p Plain) Seed() *rules.Seed {
	if p.Round.Ranking.SecretSeed && p.Round.endings == 0 {
		return nil
	}
	return &p.Round.beginning.Setup.Seed
}

// Greet implements Narrator.
func (Plain) Greet() []string { return nil }

// Tip implements Narrator.
func (Plain) Tip() string { return "" }

// Summarize implements Narrator.
func (Plain) Summarize(*Ending) {}

// Next implements Narrator.
func (p Plain) Next() Next {
	if line := p.Round.nextLevel(); line != "" {
		return Next{Line: line, Name: "the next level"}
	}
	return AnotherGame
}

// AddKeys implements Narrator.
func (Plain) AddKeys(*game.CommonKeys) {}

// Add implements Keeper.
func (Plain) Add(save.Entry) error { return nil }

// Flush implements Keeper.
func (Plain) Flush() {}

// End implements Keeper.
func (Plain) End() {}

// Close implements Keeper.
func (Plain) Close() string { return "" }

// TakenOver implements Keeper.
func (Plain) TakenOver() bool { return false }
