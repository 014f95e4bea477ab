package session

import (
	"context"
	"errors"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/render"
)

// A Watcher follows the game of another process. It takes no lines, and stores nothing.
type Watcher struct {
	round *Round
	feed  *store.Feed
	shown int // how many of the game's entries have been replayed here
}

// Watch begins to follow the game that a name is playing, and returns the reply that opens it.
func Watch(config Config, name string) (*Watcher, Reply, error) {
	data := config.Store
	if data == nil {
		return nil, Reply{}, ErrNoStore
	}
	if err := config.Limits.checkLogins(data); err != nil {
		return nil, Reply{}, err
	}
	feed, err := data.Watch(name)
	if errors.Is(err, store.ErrNoGame) {
		return nil, Reply{}, fmt.Errorf("%s is not playing now; who lists those who are", name)
	}
	if err != nil {
		return nil, Reply{}, err
	}
	if err := checkMayWatch(config, feed.Game(), name); err != nil {
		feed.Close()
		return nil, Reply{}, err
	}
	round, err := watchedRound(config.Games, feed.Game())
	if err != nil {
		feed.Close()
		return nil, Reply{}, err
	}
	round.watching = name
	data.GoTo(store.Watching)
	round.ranking.highScore = data.Scores(round.kind.Name)[round.ranking.scoreTable()].HighScore("")

	return &Watcher{round: round, feed: feed, shown: len(feed.Game().Entries)}, round.Overview(), nil
}

// watchedRound replays a game without the settings that are for its player's eyes only.
func watchedRound(games game.Catalog, stored save.Game) (*Round, error) {
	kind, err := games.Find(stored.Game)
	if err != nil {
		return nil, err
	}
	for _, option := range kind.Options() {
		if option.Private {
			delete(stored.Settings, option.Name)
		}
	}
	round, err := opener{}.replay(kind, stored)
	if err != nil {
		return nil, err
	}
	round.ranking.setID(stored.ID)
	return round, nil
}

// Round returns the game, as far as it has been followed.
func (w *Watcher) Round() *Round { return w.round }

// Close stops watching.
func (w *Watcher) Close() { w.feed.Close() }

// Follow waits for the next change of the game. The reply has an Exit if the
// player has left, and is Stopped if ctx was cancelled.
func (w *Watcher) Follow(ctx context.Context) Reply {
	entry, err := w.replayNext(ctx)
	var reply Reply
	switch {
	case errors.Is(err, errCalledOff):
		reply.Exit = Quit
		reply.note(render.Escape(w.feed.Game().Seating.CalledOffBy) + " has called the game off.")
	case errors.Is(err, store.ErrGone):
		reply.Exit = Quit
		reply.note(render.Escape(w.round.watching) + " has left the game.")
	case err != nil && errors.Is(err, ctx.Err()):
		reply.Stopped = true
	case err != nil:
		reply = Refuse(game.FileError{Cause: err})
		reply.Exit = Quit
	default:
		reply = w.describe(entry)
	}
	return reply
}

var errCalledOff = errors.New("the game has been called off")

func (w *Watcher) replayNext(ctx context.Context) (save.Entry, error) {
	for len(w.feed.Game().Entries) == w.shown {
		if w.feed.Game().Seating.CalledOffBy != "" {
			return save.Entry{}, errCalledOff
		}
		if err := w.feed.Wait(ctx); err != nil {
			return save.Entry{}, err
		}
		game.NameSeats(w.round.game.Seats(), w.feed.Game().Seating)
	}
	entry := w.feed.Game().Entries[w.shown]
	w.shown++
	return entry, w.round.replay(entry)
}

// describe returns the reply to an entry that has just been replayed.
func (w *Watcher) describe(entry save.Entry) Reply {
	var reply Reply
	reply.Redraw = true
	if entry.IsSeek() {
		return reply
	}
	g := w.round.game
	reply.Played = []string{g.Move(g.At())}
	if _, resigned := save.ParseResignation(entry.Move); !resigned {
		reply.note(g.Remarks()...)
	}
	return reply
}
