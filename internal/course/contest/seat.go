package contest

// This file has the two ways in which a program takes a seat.

import (
	"context"
	"fmt"
	"strings"
	"time"

	"parlor/internal/course/program"
	"parlor/internal/course/statefile"
	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/internal/textfile"
	"parlor/rules"
)

// An entrant is somebody's program in one seat of one game.
type entrant interface {
	game.Player
	// Used returns how long its moves have taken.
	Used() time.Duration
	// lastWords returns the details of what it printed before a foul.
	lastWords(*game.Foul) string
	// keep writes the files of a foul, whose names begin with path. It returns
	// the detail that says where they will be, which is at shown.
	keep(path, shown string) (string, error)
	close() error
}

func (m match) newEntrant(p *player, seat, seats int) entrant {
	runner := program.Program{Command: p.command, Sandbox: m.sandbox, Own: p.own, Files: p.files}
	if m.Dialogue == nil {
		return fileEntrant{&statefile.Player{Program: runner, Penguins: m.Penguins, Timeout: m.Timeout, Logged: m.log != nil}}
	}
	place := program.Place{Game: m.Dialogue.Kind.Name, Seat: seat, Seats: seats}
	return &dialogueEntrant{Player: runner.Player(place, m.Timeout), place: place, logged: m.log != nil}
}

// A fileEntrant is run once a turn, on a state file.
type fileEntrant struct{ *statefile.Player }

func (e fileEntrant) lastWords(*game.Foul) string {
	run := e.LastRun()
	return detail("stdout", run.LastOutput()) + detail("stderr", run.LastWords())
}

func (e fileEntrant) keep(path, folder string) (string, error) {
	missing, err := e.Keep(path)
	if len(missing) > 0 {
		folder += ", without " + rules.Quote(missing[0])
	}
	if len(missing) > 1 {
		folder += fmt.Sprintf(" and %d more", len(missing)-1)
	}
	return detail("folder", text.Escape(folder)), err
}

func (e fileEntrant) close() error {
	e.Close()
	return nil
}

// A dialogueEntrant is run once a game, and is told each turn on its stdin.
type dialogueEntrant struct {
	*program.Player
	place  program.Place
	logged bool
	views  []game.View // of its turns, if it is logged
}

func (e *dialogueEntrant) Move(ctx context.Context, view game.View) (string, error) {
	if e.logged {
		e.views = append(e.views, view)
	}
	return e.Player.Move(ctx, view)
}

func (e *dialogueEntrant) lastWords(foul *game.Foul) string {
	words := e.LastWords()
	if strings.HasSuffix(foul.Message, words) { // as that of a crash does
		return ""
	}
	return detail("stderr", words)
}

func (e *dialogueEntrant) keep(path, shown string) (string, error) {
	var input strings.Builder
	input.WriteString(e.place.Greeting())
	for _, view := range e.views {
		input.WriteString(program.Question(view))
	}
	if err := textfile.Write(path+"-in.txt", input.String(), 0o666); err != nil {
		return "", err
	}
	return detail("input", text.Escape(shown+"-in.txt")), textfile.Write(path+"-stderr.txt", string(e.Stderr()), 0o666)
}

func (e *dialogueEntrant) close() error { return e.Close() }
