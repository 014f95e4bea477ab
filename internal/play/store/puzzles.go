package store

import (
	"errors"
	"time"
)

// Puzzles is one player's progress with puzzles, by game.
type Puzzles map[string]PuzzleProgress

// PuzzleProgress is a player's progress with the puzzles of one game.
type PuzzleProgress struct {
	Solved int `json:"solved"`
	Missed int `json:"missed"`
	// Rating sets the level of the generated puzzles. It rises by one with each of those
	// that is solved, and falls by one with each that is missed.
	Rating int `json:"rating"`
	// Waiting holds the mistakes that have not been put right, and the puzzles that were missed.
	Waiting []WaitingPuzzle `json:"waiting,omitempty"`
	// Seen holds hashes of the latest games that were searched for mistakes, and of those
	// mistakes, so that none is taken twice.
	Seen []string `json:"seen,omitempty"`
}

// A WaitingPuzzle is a puzzle that is yet to be solved.
type WaitingPuzzle struct {
	Position string `json:"position"`            // as its game writes it
	Move     int    `json:"move,omitempty"`      // the number of the mistake; 0 if it was generated
	MissedOn string `json:"missed_on,omitempty"` // the local date of the last miss
}

// Check implements Document. A position that its game cannot open is merely dropped.
func (p Puzzles) Check() error {
	for _, progress := range p {
		if min(progress.Solved, progress.Missed, progress.Rating) < 0 {
			return errors.New("it has a count below 0")
		}
		for _, puzzle := range progress.Waiting {
			_, err := time.Parse(time.DateOnly, puzzle.MissedOn)
			if puzzle.MissedOn != "" && err != nil {
				return errors.New("it has a date that is not YYYY-MM-DD")
			}
		}
	}
	return nil
}

// Change lets change alter the progress of one game.
func (p *Puzzles) Change(game string, change func(*PuzzleProgress)) {
	if *p == nil {
		*p = Puzzles{}
	}
	progress := (*p)[game]
	change(&progress)
	(*p)[game] = progress
}

func (s *Store) puzzlesFile() string { return "puzzles-" + folderName(s.player) + ".json" }

// Puzzles returns the player's progress.
func (s *Store) Puzzles() Puzzles { return Read[Puzzles](s, s.puzzlesFile()) }

// UpdatePuzzles is Update for the player's progress with one game.
func (s *Store) UpdatePuzzles(game string, change func(*PuzzleProgress)) {
	Update(s, s.puzzlesFile(), func(p *Puzzles) { p.Change(game, change) })
}
