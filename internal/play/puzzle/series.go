// Package puzzle chooses a player's next puzzle, and keeps count of the answers. An
// Attempt at one is a game.Game, so a session runs it like any other. It knows no game by name.
package puzzle

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/play/store"
	"parlor/rules"
)

const longestPosition = 4096 // bytes

// A Series is the puzzles of one sitting.
type Series struct {
	// Progress is told how many games Next has searched, and how many it may have to.
	Progress func(done, total int)

	kinds game.Catalog
	seed  rules.Seed
	fixed bool // its puzzles depend on the seed alone

	data     *store.Store                    // nil if nothing is kept
	progress map[string]store.PuzzleProgress // by game, as it was read, with the changes of this sitting

	unsearched []store.Listing // the latest finished games that are yet to be searched for mistakes
	found      map[string]bool // the positions that the searches of this sitting have found
	shown      map[string]bool // positions, so that one that is skipped waits for another sitting
	generated  int

	// ratings sets the level of each game's next new puzzle.
	ratings map[string]int
	chosen  bool // the player has named the first level, and wants only new puzzles
}

// New returns a player's own series for some games. The store may be nil.
func New(kinds game.Catalog, seed rules.Seed, data *store.Store) *Series {
	s := &Series{Progress: func(int, int) {}, kinds: kinds, seed: seed, data: data}
	s.found = map[string]bool{}
	s.shown = map[string]bool{}
	s.progress = map[string]store.PuzzleProgress{}
	s.ratings = map[string]int{}
	if data == nil {
		return s
	}
	for _, kind := range kinds {
		s.progress[kind.Name] = data.Puzzles(kind.Name)
		s.ratings[kind.Name] = min(s.progress[kind.Name].Rating, topRating)
	}
	latest, _ := data.Shelf(store.Short)
	s.unsearched = slices.Collect(latest)
	return s
}

// Fixed returns the series that a seed gives to anybody, whatever the answers. It can be
// rehearsed, so nothing of it is kept.
func Fixed(kinds game.Catalog, seed rules.Seed) *Series {
	s := New(kinds, seed, nil)
	s.fixed = true
	return s
}

// Seed returns the seed that gives this series anywhere, or nil if it is a player's own.
func (s *Series) Seed() *rules.Seed {
	if !s.fixed {
		return nil
	}
	return &s.seed
}

// Next returns a puzzle that is waiting, or else a new one. It stops with ctx.Err() if
// ctx is cancelled. The games that it has searched by then are not searched again.
func (s *Series) Next(ctx context.Context) (*Attempt, error) {
	if s.chosen {
		return s.generate(ctx)
	}
	// Games are searched from the latest back, and only as far as this puzzle needs.
	games := len(s.unsearched)
	for done := 0; ; done++ {
		if attempt := s.nextWaiting(s.isJustFound); attempt != nil {
			return attempt, nil
		}
		if done == games {
			break
		}
		s.Progress(done, games)
		latest := len(s.unsearched) - 1
		if err := s.search(ctx, s.unsearched[latest]); err != nil {
			return nil, err
		}
		s.unsearched = s.unsearched[:latest]
	}
	if attempt := s.nextWaiting(isDue); attempt != nil {
		return attempt, nil
	}
	return s.generate(ctx)
}

func (s *Series) isJustFound(waiting store.WaitingPuzzle) bool {
	return s.found[waiting.Position] && isDue(waiting)
}

// nextWaiting returns the latest waiting puzzle that is wanted, or nil.
func (s *Series) nextWaiting(isWanted func(store.WaitingPuzzle) bool) *Attempt {
	for _, kind := range s.kinds {
		for _, waiting := range slices.Backward(slices.Clone(s.progress[kind.Name].Waiting)) {
			if s.shown[waiting.Position] || !isWanted(waiting) {
				continue
			}
			puzzle, err := kind.Puzzles().Open(waiting.Position)
			if err != nil {
				s.update(kind, func(p *store.PuzzleProgress) { forget(p, waiting.Position) })
				continue
			}
			s.shown[waiting.Position] = true
			return &Attempt{Puzzle: puzzle, series: s, kind: kind, entry: waiting}
		}
	}
	return nil
}

func isDue(waiting store.WaitingPuzzle) bool { return waiting.MissedOn < store.Today() }

// generate makes a puzzle of each game in turn.
func (s *Series) generate(ctx context.Context) (*Attempt, error) {
	kind := s.kinds[s.generated%len(s.kinds)]
	number := s.generated / len(s.kinds) // among those of this game, from 0
	level := levelOf(s.ratings[kind.Name])
	puzzles := kind.Puzzles()
	random := rules.NewRand(s.seed.Derive(number))
	position := ""
	for position == "" {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		position = puzzles.Propose(level, &random)
	}
	puzzle, err := puzzles.Open(position)
	if err != nil {
		return nil, fmt.Errorf("a generated puzzle cannot be opened: %w", err)
	}
	s.generated++
	if s.fixed {
		s.ratings[kind.Name] = raised(s.ratings[kind.Name])
	}
	s.shown[position] = true
	entry := store.WaitingPuzzle{Position: position}
	return &Attempt{Puzzle: puzzle, series: s, kind: kind, entry: entry, level: level, number: s.generated}, nil
}

// countMiss makes a puzzle wait for a later day.
func (s *Series) countMiss(a *Attempt) {
	missed := a.entry
	missed.MissedOn = store.Today()
	s.update(a.kind, func(p *store.PuzzleProgress) {
		p.Missed++
		forget(p, missed.Position)
		addWaiting(p, missed)
		if a.isNew() && !s.chosen {
			p.Rating = lowered(p.Rating)
		}
	})
	s.rate(a, lowered)
}

// countSolve counts a right answer, unless another login has answered the same puzzle
// meanwhile, and so may have been shown the answer.
func (s *Series) countSolve(a *Attempt) (counts bool) {
	s.rate(a, raised)
	putRight := s.alsoPutRight(a)
	s.update(a.kind, func(p *store.PuzzleProgress) {
		i := find(p, a.entry.Position)
		counts = a.isNew() || i >= 0 && isDue(p.Waiting[i])
		if !counts {
			return
		}
		p.Solved++
		p.Seen = append(p.Seen, putRight...)
		forget(p, a.entry.Position)
		switch {
		case s.chosen: // it can raise the player's own level, and never lowers it
			p.Rating = max(p.Rating, s.ratings[a.kind.Name])
		case a.isNew():
			p.Rating = raised(p.Rating)
		}
	})
	return counts
}

// update changes both copies of a game's progress, so that a sitting goes on as it
// should where nothing can be stored.
func (s *Series) update(kind *game.Kind, change func(*store.PuzzleProgress)) {
	progress := s.progress[kind.Name]
	change(&progress)
	s.progress[kind.Name] = progress
	if s.data != nil {
		s.data.UpdatePuzzles(kind.Name, change)
	}
}

func find(p *store.PuzzleProgress, position string) int {
	return slices.IndexFunc(p.Waiting, func(waiting store.WaitingPuzzle) bool { return waiting.Position == position })
}

func forget(p *store.PuzzleProgress, position string) {
	if i := find(p, position); i >= 0 {
		p.Waiting = slices.Delete(p.Waiting, i, i+1)
	}
}

// addWaiting adds a puzzle that is not there yet.
func addWaiting(p *store.PuzzleProgress, puzzle store.WaitingPuzzle) {
	if find(p, puzzle.Position) < 0 {
		p.Waiting = append(p.Waiting, puzzle)
	}
}

// Standings returns a line for each game of the series, on how its puzzles have gone.
func (s *Series) Standings() []string {
	var lines []string
	for _, kind := range s.kinds {
		p := s.progress[kind.Name]
		line := fmt.Sprintf("%s puzzles: %d solved, %d missed", kind.Title, p.Solved, p.Missed)
		if !s.fixed {
			line += fmt.Sprintf("; level %d of %d", levelOf(p.Rating), game.PuzzleLevels)
		}
		lines = append(lines, line+".")
	}
	return lines
}
