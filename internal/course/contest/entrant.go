package contest

import (
	"context"
	"fmt"
	"strconv"

	"parlor/internal/course/child"
	"parlor/internal/textfile"
	"parlor/rules/penguins"
)

// maxChatter is how many bytes of an entrant's stdout and stderr are kept for the log.
const maxChatter = 64 << 10

// A guise is how one entrant sees the players of a game.
type guise struct {
	seat   penguins.ID
	id     penguins.ID // that it took, which need not be its seat's
	name   string      // that it gave; empty until its first turn is over
	prefix string      // of the others' names
}

func newGuise(seat penguins.ID) guise { return guise{seat: seat, id: seat, prefix: "p"} }

// idOf returns the ID under which the entrant sees a seat. If it took another
// seat's ID, it sees that seat under its own.
func (g guise) idOf(seat penguins.ID) penguins.ID {
	switch seat {
	case g.seat:
		return g.id
	case g.id:
		return g.seat
	}
	return seat
}

func (g guise) nameOf(seat penguins.ID) string {
	if seat == g.seat {
		return g.name
	}
	return g.prefix + strconv.Itoa(int(seat))
}

// clashes reports whether another seat could be shown under this name.
func (g guise) clashes(name string) bool {
	for seat := penguins.ID(1); seat <= penguins.MaxPlayers; seat++ {
		if seat != g.seat && g.nameOf(seat) == name {
			return true
		}
	}
	return false
}

// sparePrefix names the others for an entrant that is itself called p1, say.
const sparePrefix = "q"

// A turn is one run of an entrant, and the verdict on it.
type turn struct {
	verdict
	call    child.Command
	before  snapshot // of its folder, if there is a log
	in, out []byte
	run     child.Result
}

// ask has an entrant take its turn, and learns its name and ID from the first.
func (g *game) ask(ctx context.Context, s *seat) (turn, error) {
	t, err := g.runEntrant(ctx, s, s.guise)
	if err != nil || g.joined(s) {
		return t, err
	}
	if t.own.Name == "" && s.id > 1 && t.run.Outcome == child.Exited {
		// An entrant called p1 rightly takes that row for its own, and adds none.
		// If this is one, it says so when it starts afresh among other names.
		spare := s.guise
		spare.prefix = sparePrefix
		s.leaveFolder()
		again, err := g.runEntrant(ctx, s, spare)
		if err != nil {
			return turn{}, err
		}
		if s.guise.clashes(again.own.Name) {
			t = again
		}
	}
	s.guise.id = t.own.ID
	s.guise.name = t.own.Name
	if s.guise.clashes(t.own.Name) {
		s.guise.prefix = sparePrefix
	}
	return t, nil
}

// fileFor returns the state as an entrant is to see it.
func (g *game) fileFor(as guise) penguins.File {
	file := penguins.File{Board: relabel(g.position.Board(), as.idOf)}
	for _, s := range g.seats {
		if g.joined(s) {
			row := penguins.Row{Name: as.nameOf(s.id), ID: as.idOf(s.id), Score: g.position.Score(s.id)}
			file.Rows = append(file.Rows, row)
		}
	}
	return file
}

// relabel gives the penguins on a board other owners, and returns it.
func relabel(board penguins.Board, newOwner func(penguins.ID) penguins.ID) penguins.Board {
	for cell := range board.Cells() {
		if owner := board.At(cell).Owner(); owner != 0 {
			board.Set(cell, penguins.Penguin(newOwner(owner)))
		}
	}
	return board
}

func (g *game) runEntrant(ctx context.Context, s *seat, as guise) (t turn, err error) {
	if s.folder == nil {
		folder, err := g.sandbox.NewFolder()
		if err != nil {
			return turn{}, err
		}
		s.folder = &folder
	}
	given := g.fileFor(as)
	t.in = []byte(given.String())
	if err := s.folder.Put(stateFile, t.in); err != nil {
		return turn{}, err
	}
	if g.log != nil {
		t.before = takeSnapshot(s.folder.Path())
	}
	t.call = s.call(g.position.Phase(), g.Penguins)
	t.run, err = t.call.Run(ctx, child.Setup{
		Dir:       s.folder.Path(),
		Timeout:   g.Timeout,
		MaxOutput: maxChatter,
		Sandbox:   g.sandbox,
		Own:       s.own,
	})
	if err != nil {
		return turn{}, err
	}
	var unreadable error
	t.out, unreadable = s.folder.Get(stateFile)
	if child.IsHostTrouble(unreadable) {
		return turn{}, fmt.Errorf("reading %s: %w", stateFile, unreadable)
	}
	r := referee{position: g.position, given: given, id: as.id, joining: !g.joined(s)}
	t.verdict = r.judge(t.run, g.Timeout, textfile.Decode(t.out), unreadable)
	return t, nil
}

func (s *seat) leaveFolder() {
	if s.folder != nil {
		s.folder.Remove()
		s.folder = nil
	}
}
