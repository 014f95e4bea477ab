package session

import (
	"context"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/play/lobby"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
	"parlor/internal/text"
	"parlor/rules"
)

// A host is a data folder that several people use.
type host struct {
	*testing.T
	dir      string
	limits   Limits
	terminal bool
}

func newHost(t *testing.T) host { return host{T: t, dir: t.TempDir(), terminal: true} }

func newRestrictedHost(t *testing.T) host {
	h := newHost(t)
	h.limits = GuestLimits()
	return h
}

func (h host) store(name string) *store.Store { return store.Open(h.dir, name, nil) }

func (h host) config(name string) Config {
	return Config{Games: games.All, Store: h.store(name), Limits: h.limits, Terminal: h.terminal}
}

// try opens a session. To Start or Share, words are a game and its flags; otherwise a name.
func (h host) try(name string, action Action, words string) (*Session, error) {
	config := h.config(name)
	request := Request{Action: action, Name: words}
	if action == Start || action == Share {
		kind, flags, _ := strings.Cut(words, " ")
		request.Kind = rulestest.Must(games.All.Find(kind))
		request.Setup = request.Kind.NewSetup(1)
		rulestest.Must(request.ApplyFlags(config, game.NewFlagSet(), flags))
	}
	s, _, err := Open(config, request)
	if err != nil {
		return nil, err
	}
	h.Cleanup(func() { s.Close() })
	return s, nil
}

func (h host) open(name string, action Action, words string) *Session {
	h.Helper()
	s, err := h.try(name, action, words)
	if err != nil {
		h.Fatal(err)
	}
	return s
}

func (h host) watch(name, player string) *Watcher {
	h.Helper()
	watcher, _, err := Watch(h.config(name), player)
	if err != nil {
		h.Fatal(err)
	}
	h.Cleanup(watcher.Close)
	return watcher
}

// say handles lines that must be accepted, and returns the last reply.
func (h host) say(s *Session, lines ...string) (reply Reply) {
	h.Helper()
	for _, line := range lines {
		reply = s.Handle(h.Context(), line)
		if reply.Refusal != nil {
			h.Fatalf("%s: %v", line, reply.Refusal)
		}
	}
	return reply
}

// playFirstMove makes the first of the legal moves.
func (h host) playFirstMove(s *Session) {
	h.Helper()
	h.say(s, s.round.game.Moves()[0])
}

func (h host) refuses(s *Session, code rules.Code, lines ...string) {
	h.Helper()
	for _, line := range lines {
		refusal := s.Handle(h.Context(), line).Refusal
		if refusal == nil || refusal.Code != code {
			h.Errorf("%s: got %v, want %s", line, refusal, code)
		}
	}
}

// await takes in the others' moves, which must have been made.
func (h host) await(s *Session) (reply Reply) {
	s.Continue(h.Context(), &reply, func(game.Seat) {})
	return reply
}

// oneLine returns some text with one space between its words.
func oneLine(paragraphs []text.Paragraph) string {
	lines := text.WrapAll(paragraphs, text.NoWindow)
	return strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
}

// scores returns every table on one line, without the dates.
func (h host) scores() string {
	return strings.ReplaceAll(oneLine(lobby.ScoresText(h.store(""), games.All)), today()+" ", "")
}

func (h host) wantInScores(phrases ...string) {
	h.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(h.scores(), phrase) {
			h.Errorf("want %q in %s", phrase, h.scores())
		}
	}
}

func (h host) wantScores(want string) {
	h.Helper()
	if got := h.scores(); got != want {
		h.Errorf("the scores are %q, want %q", got, want)
	}
}

func (h host) wantTally(name, game string, want store.Tally) {
	h.Helper()
	if got := h.store(name).Tallies()[game]; got != want {
		h.Errorf("%s has %+v, want %+v", name, got, want)
	}
}

// A playerFunc is a game.Player that does not look at the game.
type playerFunc func(context.Context) (string, error)

func (f playerFunc) Move(ctx context.Context, _ game.View) (string, error) { return f(ctx) }
