// Package watch is the mode of a game that another process plays, and this one only follows.
package watch

import (
	"context"
	"errors"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/daily"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

type mode struct {
	session.Plain
	name  string // of the player
	feed  *store.Feed
	shown int   // how many of the game's entries have been replayed here
	ended error // why there will be no more
}

// Open begins to follow the game that a name is playing.
func Open(a account.Account, name string) (session.Opening, error) {
	feed, err := a.Store.Watch(name)
	if errors.Is(err, store.ErrNoGame) {
		return session.Opening{}, fmt.Errorf("%s is not playing now; who lists those who are", name)
	}
	if err != nil {
		return session.Opening{}, err
	}
	round, err := replay(a, feed.Game(), name)
	if err != nil {
		feed.Close()
		return session.Opening{}, err
	}
	round.Mode = &mode{Plain: session.Plain{Round: round}, name: name, feed: feed, shown: len(feed.Game().Entries)}
	a.Store.GoTo(store.Watching)
	return session.Opening{Round: round}, nil
}

// replay plays a game again, without the settings that are for its player's eyes only.
func replay(a account.Account, stored save.Game, name string) (*session.Round, error) {
	if err := daily.CheckMayWatch(a, stored, name); err != nil {
		return nil, err
	}
	kind, err := a.Games.Find(stored.Game)
	if err != nil {
		return nil, err
	}
	for _, option := range kind.Options() {
		if option.Private {
			delete(stored.Settings, option.Name)
		}
	}
	round, err := account.Account{}.Replay(kind, stored) // with no store, a watcher can change nothing
	if err != nil {
		return nil, err
	}
	table := session.TableName(round.Beginning(), stored.ClockStopped)
	round.Ranking.HighScore = a.Store.HighScore(kind.Name, table, "")
	return round, nil
}

func (m *mode) Role() session.Role { return session.Watching }

func (m *mode) Heading() string {
	return text.Escape("Watching " + m.name + ". " + m.Round.Kind().Title + ": " + m.Round.Beginning().ScoreTable)
}

func (m *mode) Title() string { return text.Escape("Watching "+m.name+". ") + m.Plain.Title() }

func (m *mode) Seed() *rules.Seed { return nil }

func (m *mode) Close() string {
	m.feed.Close()
	return ""
}

func (m *mode) Company() session.Company { return m }

// Pending is always nil: the moves come as news, since they can be taken back.
func (m *mode) Pending() game.Player { return nil }

func (m *mode) WhyGone() string { return "" }

func (m *mode) Wait() session.Wait { return session.Wait{} }

func (m *mode) AwaitNews(ctx context.Context) bool {
	for m.ended == nil && !m.hasEntry() && m.feed.Game().Seating.CalledOffBy == "" {
		err := m.feed.Wait(ctx)
		if err != nil && errors.Is(err, ctx.Err()) {
			return false
		}
		m.ended = err
	}
	return true
}

func (m *mode) hasEntry() bool { return m.shown < len(m.feed.Game().Entries) }

// TellNews plays one entry, or else says why there are no more.
func (m *mode) TellNews(reply *session.Reply) {
	stored := m.feed.Game()
	game.NameSeats(m.Round.Game().Seats(), stored.Seating)
	if m.hasEntry() {
		m.shown++
		m.ended = m.tell(stored.Entries[m.shown-1], reply)
		if m.ended == nil {
			return
		}
	}
	switch {
	case m.ended == nil:
		reply.Note(text.Escape(stored.Seating.CalledOffBy) + " has called the game off.")
	case errors.Is(m.ended, store.ErrGone):
		reply.Note(text.Escape(m.name) + " has left the game.")
	default:
		*reply = session.Refuse(game.FileError{Cause: m.ended})
	}
	reply.Exit = session.Quit
}

func (m *mode) tell(entry save.Entry, reply *session.Reply) error {
	if err := m.Round.Replay(entry); err != nil {
		return err
	}
	reply.Redraw = true
	if entry.IsSeek() {
		return nil
	}
	g := m.Round.Game()
	reply.Played = []string{g.Move(g.At())}
	if _, resigned := save.ParseResignation(entry.Move); !resigned {
		reply.Note(g.Remarks()...)
	}
	return nil
}
