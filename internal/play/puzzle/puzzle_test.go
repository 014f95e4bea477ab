package puzzle_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/puzzle"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/testkit/longtest"
	"parlor/rules"
)

func TestGeneratedPuzzlesAgreeWithNaiveSolvers(t *testing.T) {
	forEachGame(t, func(t *testing.T, name string) {
		for seed := range rules.Seed(longtest.Size(1, 2)) {
			s := fixedPuzzles(t, name, seed)
			for range longtest.Size(5, 12) {
				if right, wrong := s.answers(); len(right) >= len(wrong) {
					t.Errorf("%s: %d answers are right, and only %d wrong", s.heading(), len(right), len(wrong))
				}
				s.checkEveryAnswer()
				s.send("new")
			}
		}
	})
}

func TestMinesweeperGoesFromOneNumberToSeveral(t *testing.T) {
	s := fixedPuzzles(t, "mines", 9)
	for i, want := range []int{1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3} {
		if got := numbersNeeded(gridOf(s.object.Board)); got != want {
			t.Errorf("puzzle %d needs %d numbers at once, want %d: %q", i+1, got, want, s.object.Board)
		}
		s.send("new")
	}
}

// A change here means that --seed no longer gives what it gave.
func TestASeedGivesTheSamePuzzlesAnywhere(t *testing.T) {
	want := map[string]uint32{"mines": 0xe7daec9d, "sirtet": 0x8417d9cb, "hexapawn": 0x55c1b54, "penguins": 0xd8a6889}
	forEachGame(t, func(t *testing.T, name string) {
		s := fixedPuzzles(t, name, 7)
		var shown []byte
		for range 10 {
			shown = fmt.Appendln(shown, s.object.Board, s.object.Hand, s.object.Turn)
			s.send("new")
		}
		if got := crc32.ChecksumIEEE(shown); got != want[name] {
			t.Errorf("the checksum is %#x, want %#x", got, want[name])
		}
	})
}

func TestOnlyTheDecidingAnswerSaysSolved(t *testing.T) {
	forEachGame(t, func(t *testing.T, name string) {
		s := fixedPuzzles(t, name, 5)
		check := func(when, want string) {
			t.Helper()
			got := "nothing"
			if s.object.Solved != nil {
				got = fmt.Sprint(*s.object.Solved)
			}
			if got != want || s.object.Puzzle == "" {
				t.Errorf("%s, solved is %s, want %s; the task is %q", when, got, want, s.object.Puzzle)
			}
		}
		check("at the start", "nothing")
		s.solve()
		check("after the right answer", "true")
		s.send("board")
		check("after a command", "nothing")
		s.send("new")
		s.miss()
		check("after a wrong answer", "false")
		s.send("undo")
		s.solve()
		check("after a second answer", "nothing")
		s.send("new", "hint")
		s.solve()
		check("after a hint", "false")
	})
}

func TestBothFrontEndsShowTheTaskAndThenTheMiss(t *testing.T) {
	forEachGame(t, func(t *testing.T, name string) {
		s := fixedPuzzles(t, name, 5)
		check := func(want string) {
			t.Helper()
			round, n := s.session.Round(), s.game().At()
			atPrompt, onScreen := round.Draw(n, nil).Status, round.Scene(n, nil).Status
			if atPrompt != want || onScreen != want {
				t.Errorf("under the board is %q, and in full screen %q; want %q", atPrompt, onScreen, want)
			}
		}
		check(s.object.Puzzle)
		s.miss()
		key := "x marks the move played, + the better one, and % both."
		if name == "mines" {
			key += "   > marks the proof."
		}
		check(key)
	})
}

func TestNoHelpMakesASolveCount(t *testing.T) {
	for _, lines := range [][]string{
		{"hint"}, {"auto"}, {"odds"}, {"why"}, {"cheat", "cheat"}, {"resign", "undo"},
		{"wrong", "undo"}, {"wrong", "retry 1"}, {"wrong", "review", "undo", "redo", "undo"},
	} {
		data := newStore(t)
		s := ownPuzzles(t, data, "mines")
		for _, line := range lines {
			if line == "wrong" {
				s.miss()
			} else if line == "why" {
				s.send("why " + s.game().Moves()[0])
			} else {
				s.send(line)
			}
		}
		if missed := data.Puzzles("mines").Missed; missed != 1 {
			t.Errorf("after %q, %d are stored as missed", lines, missed)
		}
		s.solve()
		if got := data.Puzzles("mines"); got.Solved != 0 || got.Missed != 1 || got.Rating != 0 {
			t.Errorf("after %q and the right answer, the progress is %+v", lines, got)
		}
	}
}

func TestAnOpenPuzzleCannotBeCopiedOrReviewed(t *testing.T) {
	data := newStore(t)
	s := ownPuzzles(t, data, "sirtet")
	right, _ := s.answers()
	s.send(right[0])
	if refusal := s.try("save copy").Refusal; refusal == nil || refusal.Code != puzzle.InPuzzle {
		t.Errorf("save gave the refusal %v", refusal)
	}
	if review := s.try("review"); strings.Contains(fmt.Sprint(review.Text), "fits") || len(review.Mistakes) > 0 {
		t.Errorf("the review says %v", review.Text)
	}
	s.solve()
	s.send("undo")
	s.solve()
	if got := data.Puzzles("sirtet"); got.Solved != 1 || got.Missed != 0 {
		t.Errorf("after two solves of one puzzle, the progress is %+v", got)
	}
}

func TestTheLevelFollowsTheAnswers(t *testing.T) {
	data := newStore(t)
	s := ownPuzzles(t, data, "penguins")
	for range 3 {
		checkHeading(t, s, "level 1 of 4")
		s.solve()
		s.send("new")
	}
	checkHeading(t, ownPuzzles(t, data, "penguins"), "level 2 of 4")
	s.send("new") // a skip changes nothing
	checkHeading(t, s, "level 2 of 4")
	s.miss()
	s.send("new")
	checkHeading(t, s, "level 1 of 4")
}

func TestASolveSaysHowFarTheNextLevelIs(t *testing.T) {
	for _, s := range []*sitting{ownPuzzles(t, newStore(t), "penguins"), fixedPuzzles(t, "penguins", 1)} {
		for _, want := range []string{"Level 2 is 2 new puzzles away.", "Level 2 is 1 new puzzle away.", "You have reached level 2 of 4."} {
			s.solve()
			if got := s.game().Outcome().Summary; !slices.Contains(got, want) {
				t.Errorf("the summary is %q, want %q in it", got, want)
			}
			s.send("next")
		}
	}
}

func TestAChosenLevelCanOnlyRaiseYourOwn(t *testing.T) {
	data := newStore(t)
	loseWithAMistake(t, data, 1)
	at := func(level int) *sitting {
		return open(t, data, opener.Puzzle{Kind: kindOf(t, "hexapawn"), Seed: 1, Level: level})
	}
	checkRating := func(want int) {
		t.Helper()
		if got := data.Puzzles("hexapawn").Rating; got != want {
			t.Errorf("the rating is %d, want %d", got, want)
		}
	}
	s := at(2)
	checkHeading(t, s, "level 2 of 4")
	s.send("resign", "next")
	checkHeading(t, s, "level 1 of 4")
	checkRating(0)
	at(2).solve()
	checkRating(4)
	s = at(1)
	s.solve()
	s.send("next", "resign")
	checkRating(4)
}

func checkHeading(t *testing.T, s *sitting, want string) {
	t.Helper()
	if !strings.Contains(s.heading(), want) {
		t.Fatalf("the heading is %q, want %q in it", s.heading(), want)
	}
}

// loseWithAMistake has Black miss the only win, 2 4, after White's 7 4.
func loseWithAMistake(t *testing.T, data *store.Store, seed rules.Seed) {
	s := startGame(t, data, "hexapawn", seed, map[string]string{"players": "ada,bob"})
	s.send("7 4", "3 6", "4 2")
}

func TestAMistakeComesFirstUntilItIsPutRight(t *testing.T) {
	data := newStore(t)
	loseWithAMistake(t, data, 1)
	loseWithAMistake(t, data, 2)
	const mistake = "at move 2 of a game of yours"

	s := ownPuzzles(t, data, "hexapawn")
	checkHeading(t, s, mistake)
	if want := []string{"BBB", "W..", ".WW"}; !slices.Equal(s.object.Board, want) {
		t.Errorf("the board is %q, want %q", s.object.Board, want)
	}
	s.send("new")
	checkHeading(t, s, "level 1")

	s = ownPuzzles(t, data, "hexapawn")
	checkHeading(t, s, mistake)
	s.send("2 5")
	checkHeading(t, ownPuzzles(t, data, "hexapawn"), "level 1")

	yesterday := time.Now().AddDate(0, 0, -1).Format(time.DateOnly)
	data.UpdatePuzzles("hexapawn", func(p *store.PuzzleProgress) { p.Waiting[0].MissedOn = yesterday })
	s = ownPuzzles(t, data, "hexapawn")
	checkHeading(t, s, "you missed it on "+yesterday)
	s.solve()
	checkHeading(t, ownPuzzles(t, data, "hexapawn"), "level 1")
	if got := data.Puzzles("hexapawn"); got.Solved != 1 || got.Missed != 1 || len(got.Waiting) != 0 {
		t.Errorf("the progress is %+v", got)
	}

	loseWithAMistake(t, data, 3)
	checkHeading(t, ownPuzzles(t, data, "hexapawn"), mistake)
}

func TestAMistakeOfTwoGamesIsPutRightOnce(t *testing.T) {
	data := newStore(t)
	loseWithAMistake(t, data, 1)
	loseWithAMistake(t, data, 2)
	ownPuzzles(t, data, "hexapawn").solve()
	checkHeading(t, ownPuzzles(t, data, "hexapawn"), "level 1")
}

func TestAHintAtAnotherLoginSpoilsTheSolve(t *testing.T) {
	data := newStore(t)
	loseWithAMistake(t, data, 1)
	first := ownPuzzles(t, data, "hexapawn")
	ownPuzzles(t, data, "hexapawn").send("hint")
	first.solve()
	if got := data.Puzzles("hexapawn"); got.Solved != 0 || len(got.Waiting) != 1 || *first.object.Solved {
		t.Errorf("solved is %t, and the progress %+v", *first.object.Solved, got)
	}
}

func TestAnotherPlayersMistakeIsNoPuzzle(t *testing.T) {
	dir := t.TempDir()
	ada, bob := store.Open(dir, "ada", nil), store.Open(dir, "bob", nil)
	kind := kindOf(t, "hexapawn")
	setup := kind.NewSetup(1)
	setup.Settings["players"] = "ada,bob"
	requests := map[*store.Store]opener.Request{
		ada: opener.Share{Kind: kind, Setup: setup},
		bob: opener.Join{},
	}
	sessions := map[*store.Store]*session.Session{}
	for _, data := range []*store.Store{ada, bob} {
		s, _, err := commands.Open(opener.Opener{Account: account.Account{Games: games.All, Store: data}}, requests[data])
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		sessions[data] = s
	}
	var reply session.Reply
	wait := func(data *store.Store) { sessions[data].Continue(t.Context(), &reply, func(game.Seat) {}) }
	sessions[ada].Handle(t.Context(), "7 4")
	wait(bob)
	sessions[bob].Handle(t.Context(), "3 6")
	wait(ada)
	sessions[ada].Handle(t.Context(), "4 2")
	wait(bob)

	checkHeading(t, ownPuzzles(t, ada, "hexapawn"), "level 1")
	checkHeading(t, ownPuzzles(t, bob, "hexapawn"), "at move 2")
}

// smallGames are ones in which the naive solvers can follow.
var smallGames = map[string]map[string]string{
	"mines":    {"size": "6x6", "mines": "7"},
	"sirtet":   {"size": "6x6"},
	"hexapawn": {"size": "4x4", "players": "ada,random"},
	"penguins": {"size": "5x4", "players": "ada,random"},
}

// playBadly finishes a game with random moves.
func playBadly(t testing.TB, data *store.Store, name string, seed rules.Seed, settings map[string]string) {
	s := startGame(t, data, name, seed, settings)
	random := rules.NewRand(seed)
	for !s.game().Over() {
		isMark := func(move string) bool { return name == "mines" && !strings.HasPrefix(move, "u ") }
		moves := slices.DeleteFunc(s.game().Moves(), isMark)
		s.send(rules.Pick(&random, moves))
	}
}

func TestOwnMistakesAgreeWithNaiveSolvers(t *testing.T) {
	forEachGame(t, func(t *testing.T, name string) {
		tasks := map[string]int{}
		for batch := range longtest.Size(1, 6) {
			data := newStore(t)
			for i := range longtest.Size(3, 6) {
				playBadly(t, data, name, rules.Seed(6*batch+i), smallGames[name])
			}
			for s := ownPuzzles(t, data, name); strings.Contains(s.heading(), "of yours"); s.send("new") {
				if right, wrong := s.answers(); len(wrong) <= len(right) {
					t.Errorf("most moves are right in %v", s.object)
				}
				tasks[strings.Fields(s.object.Puzzle)[0]]++
				s.checkEveryAnswer()
			}
		}
		t.Log(tasks)
		if len(tasks) == 0 {
			t.Error("random play made no mistake")
		}
	})
}

func storeWith(t testing.TB, content []byte) *store.Store {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "puzzles-ada.json"), content, 0o600); err != nil {
		t.Fatal(err)
	}
	return store.Open(dir, "ada", nil)
}

func readSample(t testing.TB) []byte {
	content, err := os.ReadFile("testdata/puzzles-ada.json")
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestTheSampleOpensWhole(t *testing.T) {
	forEachGame(t, func(t *testing.T, name string) {
		data := storeWith(t, readSample(t))
		before := data.Puzzles(name)
		s := ownPuzzles(t, data, name)
		for range before.Waiting {
			checkHeading(t, s, "you ")
			s.solve()
			s.send("new")
		}
		checkHeading(t, s, "level 2")
		after := data.Puzzles(name)
		if len(before.Waiting) == 0 || after.Solved != before.Solved+len(before.Waiting) || data.Warnings() != nil {
			t.Errorf("the progress went from %+v to %+v", before, after)
		}
	})
}

func FuzzProgress(f *testing.F) {
	f.Add(readSample(f))
	f.Add([]byte(`{"format":1,"data":{"mines":{"rating":9223372036854775807,"waiting":[{"position":"O*"}]}}}`))
	f.Add([]byte(`{"format":2}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		s := open(t, storeWith(t, content), opener.Puzzle{})
		s.send("resign", "new", "scores")
	})
}

// FuzzPosition gives each game the part of the file that only it can read.
func FuzzPosition(f *testing.F) {
	data := storeWith(f, readSample(f))
	for _, name := range games.All.WithPuzzles().Names() {
		f.Add(data.Puzzles(name).Waiting[0].Position)
	}
	f.Fuzz(func(t *testing.T, position string) {
		for _, kind := range games.All.WithPuzzles() {
			opened, err := kind.Puzzles().Open(position)
			if err != nil {
				continue
			}
			if err := opened.Play(opened.Answer().Better); err != nil {
				t.Fatalf("%s refuses its own answer: %v", kind.Name, err)
			}
			if ruling, verdict := opened.Judge(); ruling == game.Missed {
				t.Errorf("%s takes its own answer for wrong: %s", kind.Name, verdict.Reason)
			}
		}
	})
}

// BenchmarkNext times a generated puzzle of each level, and the slowest of them.
func BenchmarkNext(b *testing.B) {
	for _, kind := range games.All.WithPuzzles() {
		for level := 1; level <= game.PuzzleLevels; level++ {
			b.Run(fmt.Sprintf("%s/level-%d", kind.Name, level), func(b *testing.B) {
				data := newStore(b)
				data.UpdatePuzzles(kind.Name, func(p *store.PuzzleProgress) { p.Rating = 3 * (level - 1) })
				series := puzzle.New(game.Catalog{kind}, 1000, data)
				var slowest time.Duration
				for b.Loop() {
					began := time.Now()
					if _, err := series.Next(b.Context()); err != nil {
						b.Fatal(err)
					}
					slowest = max(slowest, time.Since(began))
				}
				b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			})
		}
	}
}

// BenchmarkFirst times the first puzzle of a player who has a full shelf of new games.
func BenchmarkFirst(b *testing.B) {
	for name, settings := range map[string]map[string]string{
		"mines":    {"mode": "expert"},
		"sirtet":   {},
		"hexapawn": {"size": "6x6", "players": "ada,easy"},
		"penguins": {"players": "ada,easy"},
	} {
		b.Run(name, func(b *testing.B) {
			data := newStore(b)
			for seed := range rules.Seed(20) {
				playBadly(b, data, name, seed, settings)
			}
			for b.Loop() {
				data.UpdatePuzzles(name, func(p *store.PuzzleProgress) { *p = store.PuzzleProgress{} })
				if _, err := puzzle.New(game.Catalog{kindOf(b, name)}, 1, data).Next(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestEveryMissedPuzzleIsKept(t *testing.T) {
	data := newStore(t)
	s := ownPuzzles(t, data, "mines")
	for range 110 {
		s.send("resign", "new")
	}
	if waiting := len(data.Puzzles("mines").Waiting); waiting != 110 {
		t.Errorf("%d are waiting", waiting)
	}
}
