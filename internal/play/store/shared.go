package store

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// ErrAhead says that another process has made a different move first.
var ErrAhead = errors.New("the game has gone on elsewhere")

// A Shared is a game that several processes play. Each adds lines to its file,
// under the folder's lock.
type Shared struct {
	feed  *Feed
	store *Store
}

func (s *Store) openShared(path string) (*Shared, error) {
	feed, err := openFeed(path, exists)
	if err != nil {
		return nil, err
	}
	return &Shared{feed: feed, store: s}, nil
}

// Game returns the game as it was last read.
func (g *Shared) Game() save.Game { return g.feed.Game() }

// Wait returns when the game has grown, or with ErrGone or the error of ctx.
func (g *Shared) Wait(ctx context.Context) error { return g.feed.Wait(ctx) }

// HasMore reports whether ReadOn would find more lines, or an error. It changes nothing.
func (g *Shared) HasMore() bool { return g.feed.hasMore() }

// ReadOn takes in any lines that others have added. It returns ErrGone if there can be no more.
func (g *Shared) ReadOn() error {
	file, gone := os.Open(g.feed.path) // asked first, so that no last line is missed
	file.Close()
	if errors.Is(gone, os.ErrNotExist) {
		gone = ErrGone
	}
	_, err := g.feed.refresh()
	return cmp.Or(err, gone)
}

// Listing returns the game as SharedGames would have listed it when it was last read.
func (g *Shared) Listing() Listing {
	return Listing{Game: g.Game(), Place: InShared, Changed: lastChanged(g.feed.path), path: g.feed.path}
}

// Whereabouts returns where the people are who have a shared game open.
func (l Listing) Whereabouts() Whereabouts { return whereaboutsOf(l.path) }

// WasSetAside reports whether the game is gone because it was found to be damaged.
func (g *Shared) WasSetAside() bool { return exists(g.feed.path + damagedEnding) }

// Close lets go of the file. The player keeps the seat.
func (g *Shared) Close() { g.feed.Close() }

// A SharedMove is a move that has been made in one process of a shared game.
type SharedMove struct {
	Number     int // from 1
	Move       string
	NextTurn   int  // the seat that follows, as in save.Seating
	NoTerminal bool // its player is a guest without a terminal
}

// Publish makes sure that the game has this move. It returns ErrAhead if the move
// with that number is already another, and ErrGone if the game is gone or called off.
func (g *Shared) Publish(move SharedMove) error {
	isNew := func() bool { return len(g.Game().Entries) < move.Number }
	if isNew() {
		unlock, err := g.lockAndRefresh()
		if err != nil {
			return err
		}
		defer unlock()
	}
	if isNew() && g.Game().Seating.CalledOffBy != "" {
		return ErrGone
	}
	if isNew() {
		return g.append(g.linesOf(move))
	}
	if g.Game().Entries[move.Number-1].Move != move.Move {
		return ErrAhead
	}
	return nil
}

func (g *Shared) linesOf(move SharedMove) string {
	lines := ""
	if move.NoTerminal {
		table := g.Game().Seating
		for _, number := range table.SeatsOf(save.Taken, g.store.player) {
			if !table.NoTerminal[number] {
				lines += save.NoTerminalLine(number)
			}
		}
	}
	return lines + save.Entry{Move: move.Move}.String() + save.TurnLine(move.NextTurn)
}

// Finish notes that the player has seen the end. The last to see it removes the file.
// After trouble the seat stays taken, and the end is shown again at the next join.
func (g *Shared) Finish() {
	if g.markDone() == nil {
		g.store.transact(g.store.lockDatabase, func(t *tx) { g.store.leaveIndex(t, g.Listing()) }, nil)
	}
}

func (g *Shared) markDone() error {
	unlock, err := g.lockAndRefresh()
	if err != nil {
		return err
	}
	defer unlock()
	return g.append(g.changeSeats(save.Taken, save.Done))
}

// SetAside takes a game that breaks the rules out of play.
func (g *Shared) SetAside(cause error) { g.store.setAside(g.feed.path, cause) }

// lockAndRefresh keeps other processes from adding lines, and reads all that they have added.
func (g *Shared) lockAndRefresh() (unlock func(), err error) {
	unlock, err = g.store.lock(sharedFolder)
	if err != nil {
		return nil, err
	}
	if _, err := g.feed.refresh(); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

// changeSeats returns the lines that move the player's seats from one state to another.
func (g *Shared) changeSeats(from, to save.SeatState) string {
	lines := ""
	for _, number := range g.Game().Seating.SeatsOf(from, g.store.player) {
		lines += save.Occupant{State: to, Name: g.store.player}.Line(number)
	}
	return lines
}

// append adds lines, in place of any half line that a failed write left. The
// folder must be locked, and the file must have been read since.
func (g *Shared) append(lines string) error {
	if lines == "" {
		return nil
	}
	path := g.feed.path
	if !exists(path) {
		return ErrGone
	}
	changed := lastChanged(path)
	var err error
	if sizeOf(path) > int(g.feed.length) {
		err = os.Truncate(path, g.feed.length)
	}
	if err == nil {
		err = appendTo(path, lines)
	}
	if err != nil {
		os.Truncate(path, g.feed.length)
		os.Chtimes(path, time.Time{}, changed) // which says when the game can be claimed
		g.store.noteFullDisk(err)
		return textfile.Error(path, err)
	}
	_, err = g.feed.refresh()
	return err
}
