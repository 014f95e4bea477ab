package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"time"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// PollEvery trades the delay of another process's move against the cost of waiting.
const PollEvery = 90 * time.Millisecond

// ErrGone says that a game's file will grow no more.
var ErrGone = errors.New("the game is gone")

// A Feed reads a game's file while other processes add to it. It keeps the file
// open, so it gets the last lines even if the file has been removed.
type Feed struct {
	path    string
	file    *os.File
	parser  save.Parser
	length  int64                  // the bytes of the whole lines read so far
	mayGrow func(path string) bool // whether a process could still add to the file
}

func openFeed(path string, mayGrow func(path string) bool) (*Feed, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, textfile.Error(path, err)
	}
	feed := &Feed{path: path, file: file, mayGrow: mayGrow}
	if _, err := feed.readMore(); err != nil {
		feed.Close()
		return nil, err
	}
	return feed, nil
}

// Game returns what has been read so far.
func (f *Feed) Game() save.Game { return f.parser.Game }

// Close lets go of the file.
func (f *Feed) Close() { f.file.Close() }

// Wait returns when the game has grown, or with ErrGone or the error of ctx.
func (f *Feed) Wait(ctx context.Context) error {
	for {
		mayGrow := f.mayGrow(f.path) // asked first, so that no last line is missed
		grown, err := f.refresh()
		if err != nil || grown {
			return err
		}
		if !mayGrow {
			return ErrGone
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(PollEvery):
		}
	}
}

// hasMore reports whether the file has more lines, or cannot be read. It changes nothing.
func (f *Feed) hasMore() bool {
	file, err := os.Open(f.path)
	if err != nil {
		return true
	}
	defer file.Close()
	added, err := io.ReadAll(io.NewSectionReader(file, f.length, textfile.MaxSize))
	return err != nil || bytes.IndexByte(added, '\n') >= 0
}

// refresh opens the file again before it reads. Over NFS, only a file that is
// newly opened is sure to show what another machine has written.
func (f *Feed) refresh() (grown bool, err error) {
	// If the file has been removed, the old handle still has its last lines.
	if file, err := os.Open(f.path); err == nil {
		f.file.Close()
		f.file = file
	}
	return f.readMore()
}

// readMore takes in the whole lines that follow those read so far.
func (f *Feed) readMore() (grown bool, err error) {
	added, err := io.ReadAll(io.NewSectionReader(f.file, f.length, textfile.MaxSize))
	if err != nil {
		return false, textfile.Error(f.path, err)
	}
	added = added[:bytes.LastIndexByte(added, '\n')+1]
	if len(added) == 0 && f.length > 0 {
		return false, nil
	}
	if err := f.parser.Add(textfile.Decode(added)); err != nil {
		return false, textfile.Error(f.path, err)
	}
	f.length += int64(len(added))
	return true, nil
}
