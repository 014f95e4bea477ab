package session

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/text"
	"parlor/internal/textfile"
	"parlor/rules"
)

// MostMoves bounds the memory that a saved game takes to load.
const MostMoves = 1_000_000

// ErrTooManyMoves refuses a game of more.
var ErrTooManyMoves = errors.New("a saved game holds at most 1,000,000 moves")

// FileName returns the argument of save or load, without any quotes around it.
func (a Args) FileName(command string) (string, error) {
	name := a.Typed
	for _, quote := range []string{`"`, `'`} {
		if len(name) >= 2 && strings.HasPrefix(name, quote) && strings.HasSuffix(name, quote) {
			name = name[1 : len(name)-1]
		}
	}
	if name == "" {
		return "", rules.Syntax.Refuse("%s needs the name of a file, such as %s game.txt.", command, command)
	}
	return name, nil
}

// Save is the command that writes the game to a file.
func Save(_ context.Context, s *Session, args Args) (Reply, error) {
	name, err := args.FileName("save")
	if err != nil {
		return Reply{}, err
	}
	saved := s.round.ForFile()
	var notes []string
	if s.round.kind.Hides && !s.round.game.Over() && s.round.Ranking.IsRanked() {
		notes = s.round.Ranking.Unrank("its saved file shows what is hidden")
		s.round.Flush() // first, or a kill would leave the file and a ranked game
	}
	if err := writeSave(s.config.Files, name, saved); err != nil {
		if notes != nil {
			err = fmt.Errorf("%w; the game is no longer ranked all the same", err)
		}
		return Reply{}, game.FileError{Cause: err}
	}
	reply := Say(text.Line("Saved " + text.Count(s.round.game.At(), "move") + " to " + name + "."))
	reply.Note(notes...)
	return reply, nil
}

// writeSave refuses to write what could not be loaded again.
func writeSave(files Files, name string, saved save.Game) error {
	if len(saved.Entries) > MostMoves {
		return textfile.Error(name, ErrTooManyMoves)
	}
	content := saved.String()
	if len(content) > textfile.MaxSize {
		return textfile.Error(name, errors.New("the game is over 16 MiB, too long to load again"))
	}
	return files.Save(name, content)
}
