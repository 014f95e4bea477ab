package opener

import (
	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/daily"
	"parlor/internal/play/exhibition"
	"parlor/internal/play/local"
	"parlor/internal/play/puzzle"
	"parlor/internal/play/session"
	"parlor/internal/play/shared"
	"parlor/internal/play/store"
	"parlor/internal/play/watch"
	"parlor/rules"
)

// A Request says which game to play. It is one of the types of this package.
type Request interface {
	open(Opener) (session.Opening, error)
}

// NeedsStore reports whether a request is for something that only a data folder has.
func NeedsStore(request Request) bool {
	switch request.(type) {
	case New, Load, Retry, Puzzle:
		return false
	}
	return true
}

// New asks for a new game at this keyboard.
type New session.Deal

func (n New) open(o Opener) (session.Opening, error) {
	if o.Program != nil {
		return exhibition.Start(o.Account, o.Program, session.Deal(n))
	}
	return local.Start(o.Account, session.Deal(n))
}

// Share asks for a new game whose people sit at their own terminals.
type Share session.Deal

func (s Share) open(o Opener) (session.Opening, error) {
	if err := sharedMode.check(s.Kind, o.Games); err != nil {
		return session.Opening{}, err
	}
	return shared.Start(o.Account, session.Deal(s))
}

// Join asks for a seat in the most urgent of the shared games that some words name.
type Join struct{ Words string }

func (j Join) open(o Opener) (session.Opening, error) { return shared.Join(o.Account, j.Words) }

// JoinListed asks for a seat in one shared game.
type JoinListed store.Listing

func (j JoinListed) open(o Opener) (session.Opening, error) {
	return shared.JoinListed(o.Account, store.Listing(j))
}

// EndShared asks to end the shared game that some words name, and then to leave.
type EndShared struct {
	Words  string
	Ending shared.Ending
}

func (e EndShared) open(o Opener) (session.Opening, error) {
	return shared.JoinToEnd(o.Account, e.Words, e.Ending)
}

// Watch asks to follow the game that a name is playing.
type Watch struct{ Name string }

func (w Watch) open(o Opener) (session.Opening, error) { return watch.Open(o.Account, w.Name) }

// Daily asks for a day's game.
type Daily struct {
	Kind *game.Kind
	Day  save.Day
}

func (d Daily) open(o Opener) (session.Opening, error) {
	if err := dailyMode.check(d.Kind, o.Games); err != nil {
		return session.Opening{}, err
	}
	return daily.Open(o.Account, d.Kind, d.Day)
}

// Puzzle asks for a series of puzzles.
type Puzzle struct {
	Kind       *game.Kind // nil for each game in turn
	Seed       rules.Seed
	SeedChosen bool // the series is then the same for everybody
	Level      int  // of the first puzzle; 0 for the player's own
}

func (p Puzzle) open(o Opener) (session.Opening, error) {
	kinds := puzzleMode.among(o.Games)
	if p.Kind != nil {
		if err := puzzleMode.check(p.Kind, o.Games); err != nil {
			return session.Opening{}, err
		}
		kinds = game.Catalog{p.Kind}
	}
	series := puzzle.Fixed(kinds, p.Seed)
	if !p.SeedChosen {
		series = puzzle.New(kinds, p.Seed, o.Store)
	}
	if p.Level > 0 {
		series.StartAt(p.Level)
	}
	return puzzle.Open(o.Account, series)
}
