// Package play tests the modes together, through the lines that a player types.
package play

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/lobby"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// A host is a data folder that several people use.
type host struct {
	*testing.T
	dir      string
	limits   account.Limits
	terminal bool
}

func newHost(t *testing.T) host { return host{T: t, dir: t.TempDir(), terminal: true} }

func newRestrictedHost(t *testing.T) host {
	h := newHost(t)
	h.limits = account.GuestLimits()
	return h
}

func (h host) store(name string) *store.Store {
	data := store.Open(h.dir, name, nil)
	h.Cleanup(data.Close)
	return data
}

func (h host) sharedGames() []store.Listing {
	listings, _ := h.store("").SharedActivity(nil, store.All)
	return listings
}

func (h host) account(name string) account.Account {
	return account.Account{Games: games.All, Store: h.store(name), Limits: h.limits, Terminal: h.terminal}
}

// A sitting is a session, and whose it is.
type sitting struct {
	*session.Session
	account account.Account
}

// isShared reports whether the game is shared, and has not ended.
func (s *sitting) isShared() bool { return s.Round().Mode.Company() != nil && !s.Offers("undo") }

// dailyKeys returns nil unless the game is a daily one.
func (s *sitting) dailyKeys() *game.DailyKeys {
	var keys game.CommonKeys
	s.Round().Mode.AddKeys(&keys)
	return keys.Daily
}

// nextLevel returns the line that the player is offered for a harder game, or "".
func (s *sitting) nextLevel() string {
	if next := s.Round().Mode.Next(); next != session.AnotherGame {
		return next.Line
	}
	return ""
}

// An action is a line of the menu, with %s for the words that a test adds.
type action string

const (
	start  action = "%s"
	share  action = "%s shared"
	join   action = "join %s"
	resume action = "resume %s"
	reopen action = "open %s"
	watch  action = "watch %s"
)

// request reads a line as the menu does, but without a person's last settings and level.
func (h host) request(action action, words string) (opener.Request, error) {
	args := commands.Args{Account: account.Account{Games: games.All, Limits: h.limits}, Seed: 1}
	choice, err := commands.ChooseInMenu(args, strings.TrimSpace(fmt.Sprintf(string(action), words)))
	return choice.Request, err
}

func (h host) try(name string, action action, words string) (*sitting, error) {
	request, err := h.request(action, words)
	if err != nil {
		return nil, err
	}
	s, _, err := h.tryRequest(h.account(name), request)
	return s, err
}

func (h host) tryRequest(a account.Account, request opener.Request) (*sitting, session.Reply, error) {
	s, reply, err := commands.Open(opener.Opener{Account: a}, request)
	if err != nil {
		return nil, reply, err
	}
	h.Cleanup(func() { s.Close() })
	return &sitting{Session: s, account: a}, reply, nil
}

func (h host) open(name string, action action, words string) *sitting {
	h.Helper()
	s, err := h.try(name, action, words)
	if err != nil {
		h.Fatal(err)
	}
	return s
}

func (h host) watch(name, player string) *sitting {
	h.Helper()
	return h.open(name, watch, player)
}

// say handles lines that must be accepted, and returns the last reply.
func (h host) say(s *sitting, lines ...string) (reply session.Reply) {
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
func (h host) playFirstMove(s *sitting) {
	h.Helper()
	h.say(s, s.Round().Game().Moves()[0])
}

func (h host) refuses(s *sitting, code rules.Code, lines ...string) {
	h.Helper()
	for _, line := range lines {
		refusal := s.Handle(h.Context(), line).Refusal
		if refusal == nil || refusal.Code != code {
			h.Errorf("%s: got %v, want %s", line, refusal, code)
		}
	}
}

// await takes in the others' moves, which must have been made.
func (h host) await(s *sitting) (reply session.Reply) {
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
	return strings.ReplaceAll(oneLine(lobby.ScoresText(account.Account{Store: h.store(""), Limits: h.limits}, games.All, store.All)), store.Today()+" ", "")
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
	if got := h.store(name).Tally(game); got != want {
		h.Errorf("%s has %+v, want %+v", name, got, want)
	}
}

// A playerFunc is a game.Player that does not look at the game.
type playerFunc func(context.Context) (string, error)

func (f playerFunc) Move(ctx context.Context, _ game.View) (string, error) { return f(ctx) }
