package opener

// This file has the requests for a copy of a game, which is never ranked.

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/session"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// Load asks for the saved game in a file.
type Load struct {
	Kind *game.Kind // nil for any
	File string
}

func (l Load) open(o Opener) (session.Opening, error) {
	content, err := o.Files.Read(l.File)
	if err != nil {
		return session.Opening{}, game.FileError{Cause: err}
	}
	round, err := l.replay(o, content)
	if err != nil {
		return session.Opening{}, game.FileError{Cause: textfile.Error(l.File, err)}
	}
	round.Ranking.WhyUnranked = "it was loaded"
	return o.keepCopy(round, "Loaded "+text.Count(round.Game().At(), "move")+" from "+text.Escape(l.File)+".")
}

func (l Load) replay(o Opener, content string) (*session.Round, error) {
	saved, err := save.Parse(content)
	if err != nil {
		return nil, err
	}
	if len(saved.Entries) > session.MostMoves {
		return nil, session.ErrTooManyMoves
	}
	saved.Day = "" // a file's game belongs to no day's table
	return o.Replay(l.Kind, saved)
}

// Retry asks for a second try at a game, from before one of its moves.
type Retry struct {
	Original *session.Round
	Move     int
}

func (r Retry) open(o Opener) (session.Opening, error) {
	saved := r.Original.ForFile()
	saved.Entries = saved.Entries[:r.Move-1]
	round, err := o.Replay(r.Original.Kind(), saved)
	if err != nil {
		return session.Opening{}, err
	}
	round.Ranking.WhyUnranked = save.SecondTry
	round.Ranking.SecretSeed = r.Original.Mode.Seed() == nil
	return o.keepCopy(round, fmt.Sprintf("Another try at move %d, which was %s.", r.Move, r.Original.Game().Move(r.Move)))
}
