package puzzle_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/rules"
)

// An object is what a program reads of a reply.
type object struct {
	Board     []string
	Hand      [][]string
	Turn      any
	MinesLeft int `json:"mines_left"`
	Puzzle    string
	Reason    string
	Solved    *bool
}

// A sitting drives a session as a front end does.
type sitting struct {
	t       testing.TB
	session *session.Session
	object  object // after the last line
}

func newStore(t testing.TB) *store.Store { return store.Open(t.TempDir(), "ada", nil) }

func kindOf(t testing.TB, name string) *game.Kind {
	kind, err := games.All.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return kind
}

func open(t testing.TB, data *store.Store, request opener.Request) *sitting {
	t.Helper()
	opened, reply, err := commands.Open(opener.Opener{Account: account.Account{Games: games.All, Store: data}}, request)
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{t: t, session: opened}
	t.Cleanup(func() { opened.Close() })
	s.finish(reply)
	return s
}

// ownPuzzles opens a player's own series.
func ownPuzzles(t testing.TB, data *store.Store, name string) *sitting {
	t.Helper()
	kind := kindOf(t, name)
	return open(t, data, opener.Puzzle{Kind: kind, Seed: 1})
}

// fixedPuzzles opens the series of --seed.
func fixedPuzzles(t testing.TB, name string, seed rules.Seed) *sitting {
	t.Helper()
	kind := kindOf(t, name)
	request := opener.Puzzle{Kind: kind, Seed: seed, SeedChosen: true}
	return open(t, nil, request)
}

func startGame(t testing.TB, data *store.Store, name string, seed rules.Seed, settings map[string]string) *sitting {
	t.Helper()
	kind := kindOf(t, name)
	setup := kind.NewSetup(seed)
	maps.Copy(setup.Settings, settings)
	return open(t, data, opener.New{Kind: kind, Setup: setup})
}

func (s *sitting) game() game.Game { return s.session.Round().Game() }

func (s *sitting) heading() string { return s.session.Round().Mode.Heading() }

// send types lines that must not be refused.
func (s *sitting) send(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		if refusal := s.try(line).Refusal; refusal != nil {
			s.t.Fatalf("%s: %v", line, refusal)
		}
	}
}

func (s *sitting) try(line string) session.Reply {
	reply := s.session.Handle(s.t.Context(), line)
	s.finish(reply)
	return reply
}

func (s *sitting) finish(reply session.Reply) {
	s.session.Continue(s.t.Context(), &reply, func(game.Seat) {})
	content, err := s.game().JSON(&game.CommonKeys{Played: reply.Played})
	if err != nil {
		s.t.Fatal(err)
	}
	s.object = object{}
	if err := json.Unmarshal(content, &s.object); err != nil {
		s.t.Fatal(err)
	}
}

// answers returns the right and the wrong moves, by the naive solver.
func (s *sitting) answers() (right, wrong []string) {
	isRight := naiveSolvers[s.session.Round().Kind().Name](s.object)
	for _, move := range slices.Sorted(maps.Keys(isRight)) {
		if isRight[move] {
			right = append(right, move)
		} else {
			wrong = append(wrong, move)
		}
	}
	return right, wrong
}

// solve makes right moves until the puzzle is over.
func (s *sitting) solve() {
	s.t.Helper()
	for !s.game().Over() {
		right, _ := s.answers()
		s.send(right[0])
	}
}

func (s *sitting) miss() {
	s.t.Helper()
	_, wrong := s.answers()
	s.send(wrong[0])
}

// checkEveryAnswer tries each move, along one right line of play, against the naive solver.
func (s *sitting) checkEveryAnswer() {
	s.t.Helper()
	for !s.game().Over() {
		right, wrong := s.answers()
		if len(right) == 0 {
			s.t.Fatalf("%s has no answer: %v", s.heading(), s.object)
		}
		for _, move := range slices.Concat(right, wrong) {
			before := s.object
			s.send(move)
			missed := s.game().Over() && s.game().Outcome().Result == "missed"
			if missed != slices.Contains(wrong, move) || missed && s.object.Reason == "" {
				s.t.Fatalf("%s: %s in %v: missed is %t, because %q", s.heading(), move, before, missed, s.object.Reason)
			}
			s.send("undo")
		}
		hint := s.try("hint").Hint
		if !slices.Contains(right, hint.Move) {
			s.t.Fatalf("%s: the hint %s is wrong in %v", s.heading(), hint.Move, s.object)
		}
		s.send(right[len(right)-1])
	}
}

func forEachGame(t *testing.T, test func(t *testing.T, name string)) {
	for _, name := range games.All.WithPuzzles().Names() {
		t.Run(name, func(t *testing.T) { test(t, name) })
	}
}
