// Package statefile lets somebody's program play Penguins as the entrant of a contest.
// It runs the program once a turn on the state file of docs/reference/contest.md, and judges what it leaves.
package statefile

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/diagnose"
	"parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/textfile"
	"parlor/rules/penguins"
)

const (
	// fileName is that of the one file that an entrant reads and writes.
	fileName = "board.txt"
	// maxChatter is how many bytes of an entrant's stdout and stderr are kept for the log.
	maxChatter = 64 << 10
)

// dialogueHint is for an entrant that did nothing at its first turn.
const dialogueHint = "a program that reads its turns from stdin, as those of assign --player do, " +
	"needs match --game penguins; without that flag, it is given only a state file"

// A Player is an entrant in one seat of one game. It must be closed.
type Player struct {
	Program  program.Program
	Penguins int           // for each player
	Timeout  time.Duration // for each turn
	Logged   bool          // Keep may be called, so the folder is copied before each turn

	folder *child.Folder // nil until it is needed
	guise  guise
	last   turn
	used   time.Duration
}

// A turn is one run of an entrant, and the verdict on it.
type turn struct {
	verdict
	call    child.Command
	before  snapshot // of its folder, if it is Logged
	in, out []byte
	run     child.Result
}

// Move returns a legal move, or else a *game.Foul.
func (p *Player) Move(ctx context.Context, view game.View) (string, error) {
	return game.NewPlayer(p.choose).Move(ctx, view)
}

func (p *Player) choose(ctx context.Context, position penguins.Position) (move penguins.Move, err error) {
	if hasJoined(position, position.Turn()) {
		p.last, err = p.run(ctx, position, p.guise)
	} else {
		p.last, err = p.join(ctx, position)
	}
	if err != nil {
		return move, err
	}
	p.used += p.last.run.Elapsed
	if foul := p.last.foul; foul != nil {
		if p.last.run.Outcome == child.Exited && p.last.run.Status != 0 {
			foul.Hint = p.last.run.Advice()
		}
		meantToPass := p.last.run.Status == statusPass && len(p.last.run.Stderr) == 0
		hasOtherCause := meantToPass || foul.Hint != "" && foul.Hint != diagnose.PastTheEnd
		if foul.Code == falsePass && !hasOtherCause && !hasJoined(position, position.Turn()) {
			foul.Hint = dialogueHint
		}
		return move, foul
	}
	return p.last.move, nil
}

// join runs the entrant's first turn, and learns its name and ID from that.
func (p *Player) join(ctx context.Context, position penguins.Position) (turn, error) {
	p.guise = newGuise(position.Turn())
	t, err := p.run(ctx, position, p.guise)
	if err != nil {
		return turn{}, err
	}
	if t.own.Name == "" && p.guise.seat > 1 && t.run.Outcome == child.Exited {
		// An entrant called p1 rightly takes that row for its own, and adds none.
		// If this is one, it says so when it starts afresh among other names.
		spare := p.guise
		spare.prefix = sparePrefix
		p.Close()
		again, err := p.run(ctx, position, spare)
		if err != nil {
			return turn{}, err
		}
		if p.guise.clashes(again.own.Name) {
			t = again
		}
	}
	p.guise.id = t.own.ID
	p.guise.name = t.own.Name
	if p.guise.clashes(t.own.Name) {
		p.guise.prefix = sparePrefix
	}
	return t, nil
}

// run runs the entrant once, and judges what it did. An error is this machine's.
func (p *Player) run(ctx context.Context, position penguins.Position, as guise) (t turn, err error) {
	if p.folder == nil {
		folder, err := p.Program.Sandbox.NewFolder()
		if err != nil {
			return turn{}, err
		}
		p.folder = &folder
		if err := p.Program.Files.PutIn(folder.Path()); err != nil {
			return turn{}, err
		}
	}
	given := as.fileOf(position)
	t.in = []byte(given.String())
	if err := p.folder.Put(fileName, t.in); err != nil {
		return turn{}, err
	}
	if p.Logged {
		t.before = takeSnapshot(p.folder.Path())
	}
	t.call = p.call(position.Phase())
	t.run, err = p.Program.Sandbox.Run(ctx, t.call, child.Setup{
		Dir:       p.folder.Path(),
		Timeout:   p.Timeout,
		MaxOutput: maxChatter,
		Own:       p.Program.Own,
	})
	if err != nil {
		return turn{}, err
	}
	var unreadable error
	t.out, unreadable = p.folder.Get(fileName)
	if child.IsHostTrouble(unreadable) {
		return turn{}, fmt.Errorf("reading %s: %w", fileName, unreadable)
	}
	r := referee{position: position, given: given, id: as.id, joining: !hasJoined(position, as.seat)}
	t.verdict = r.judge(t.run, p.Timeout, textfile.Decode(t.out), unreadable)
	return t, nil
}

// call returns the command for one turn.
func (p *Player) call(phase penguins.Phase) child.Command {
	call := append(slices.Clone(p.Program.Command), "phase="+phase.String())
	if phase == penguins.Placement {
		call = append(call, "penguins="+strconv.Itoa(p.Penguins))
	}
	return append(call, fileName, fileName)
}

// Used returns how long the entrant's turns have taken.
func (p *Player) Used() time.Duration { return p.used }

// LastRun returns how the entrant's last turn ended, and what it printed.
func (p *Player) LastRun() child.Result { return p.last.run }

// Close removes the entrant's folder.
func (p *Player) Close() {
	if p.folder != nil {
		p.folder.Remove()
		p.folder = nil
	}
}
