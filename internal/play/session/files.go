package session

import (
	"context"
	"errors"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/text"
	"parlor/internal/textfile"
	"parlor/render"
	"parlor/rules"
)

// mostMoves bounds the memory that a saved game takes to load.
const mostMoves = 1_000_000

var errTooManyMoves = errors.New("a saved game holds at most 1,000,000 moves")

// fileName returns the argument of save or load, without any quotes around it.
func (a arguments) fileName(command string) (string, error) {
	name := a.typed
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

func saveGame(_ context.Context, s *Session, args arguments) (Reply, error) {
	name, err := args.fileName("save")
	if err != nil {
		return Reply{}, err
	}
	if err := writeSave(s.config.Files, name, s.round.forFile()); err != nil {
		return Reply{}, game.FileError{Cause: err}
	}
	return say(text.Line("Saved " + text.Count(s.round.game.At(), "move") + " to " + name + ".")), nil
}

// writeSave refuses to write what could not be loaded again.
func writeSave(files Files, name string, saved save.Game) error {
	if len(saved.Entries) > mostMoves {
		return textfile.Error(name, errTooManyMoves)
	}
	content := saved.String()
	if len(content) > textfile.MaxSize {
		return textfile.Error(name, errors.New("the game is over 16 MiB, too long to load again"))
	}
	return files.Save(name, content)
}

func loadGame(_ context.Context, s *Session, args arguments) (Reply, error) {
	name, err := args.fileName("load")
	if err != nil {
		return Reply{}, err
	}
	next, err := s.opener().load(s.round.kind, name)
	if err != nil {
		return Reply{}, err
	}
	return s.enter(next), nil
}

// load opens a saved game. If kind is not nil, the game must be of it.
func (o opener) load(kind *game.Kind, name string) (opening, error) {
	content, err := o.config.Files.Read(name)
	if err != nil {
		return opening{}, game.FileError{Cause: err}
	}
	round, err := o.replayText(kind, content)
	if err != nil {
		return opening{}, game.FileError{Cause: textfile.Error(name, err)}
	}
	round.ranking.whyUnranked = "it was loaded"
	o.keepNew(round)
	return opened(round, "Loaded "+text.Count(round.game.At(), "move")+" from "+render.Escape(name)+"."), nil
}

func (o opener) replayText(kind *game.Kind, content string) (*Round, error) {
	saved, err := save.Parse(content)
	if err != nil {
		return nil, err
	}
	if len(saved.Entries) > mostMoves {
		return nil, errTooManyMoves
	}
	saved.Day = "" // a file's game belongs to no day's table
	return o.replay(kind, saved)
}
