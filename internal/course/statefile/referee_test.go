package statefile

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/course/child"
	"parlor/rules/penguins"
)

const (
	midGame = "2 4\n01 20 00 30\n10 02 10 10\nada 1 1\np2 2 1\n"
	opening = "1 4\n01 10 20 10\np1 1 1\n" // the second player is about to join
)

func refereeOf(state string) referee {
	given, _ := penguins.ParseFile(state)
	p, _ := penguins.New(penguins.Config{Board: given.Board, Players: 2, Penguins: 1, Scores: []int{1, len(given.Rows) - 1}})
	return referee{position: p, given: given, id: p.Turn(), joining: !hasRow(given, p.Turn())}
}

func TestJudge(t *testing.T) {
	const slid = "2 4\n00 01 00 30\n10 02 10 10\n"
	for _, test := range []struct{ state, out, want string }{
		{midGame, slid + "p2 2 1\nada 1 3", "a1 b1"},
		{midGame, slid + "ad 1 3\np2 2 1", "a1 b1"},
		{midGame, slid + "ada 1 3\np2 2 0", `wrong-score: it played a1 b1, but changed the row "p2" (ID 2, score 1) to "p2" (ID 2, score 0)`},
		{midGame, slid + "ada 1 3\nloser 2 1", "wrong-score: it played a1 b1, but changed the row"},
		{midGame, slid + "ada 2 1\np2 1 3", "wrong-score: it played a1 b1, but changed the row"},
		{midGame, slid + "ada 1 3", "wrong-score: it played a1 b1, but dropped the row"},
		{midGame, slid + "ada 1 3\np2 2 1\nally 3 0", "wrong-score: it played a1 b1, but added the row"},
		{midGame, slid + "p2 2 1", "wrong-score: it played a1 b1, but wrote no row of its own"},
		{midGame, strings.Replace(midGame, "ada 1 1", "ada 1 9", 1), "false-pass"},
		{midGame, "2 4\n00 20 00 01\n10 02 10 10\nada 1 4\np2 2 1", "illegal-move: it played a1 d1, but the penguin at a1 cannot cross the water at c1"},
		{midGame, "2 4\n10 01 00 30\n10 02 10 10\nada 1 3\np2 2 1", "illegal-move: it changed a1 from 01 to 10 and b1 from 20 to 01, which"},
		{midGame, "2 4\n00 20 00 30\n10 02 10 10\nada 1 1\np2 2 1", "illegal-move"},
		{midGame, "1 1\n01\nada 1 3\np2 2 1", "illegal-move: it changed the board's size from 4x2 to 1x1"},
		{midGame, "", "bad-file"},
		{opening, "1 4\n01 10 20 02\np1 1 1\nbob 2 1", "d1"},
		{opening, "1 4\n01 07 20 10\nbob 7 1\np1 1 1", "b1"},
		{opening, "1 4\n01 07 20 10\nbob 2 1\np1 1 1", "illegal-move"},
		{opening, "1 4\n01 10 02 10\np1 1 1\nbob 2 2", "illegal-move: it played c1, but c1 has 2 fish"},
		{opening, "1 4\n02 10 20 10\np1 1 1\nbob 2 0", "illegal-move: it played a1, but a penguin already stands"},
		{opening, "1 4\n01 02 20 10\np1 1 1", "wrong-score"},
	} {
		v := refereeOf(test.state).judge(child.Result{}, time.Second, test.out, nil)
		got := v.move.String()
		if v.foul != nil {
			got = v.foul.Error()
		}
		if !strings.HasPrefix(got, test.want) {
			t.Errorf("%q:\n got %s\nwant %s", test.out, got, test.want)
		}
	}
}

// Whatever file is accepted holds just what its move leads to.
func FuzzJudge(f *testing.F) {
	f.Add(false, "2 4\n00 01 00 30\n10 02 10 10\nada 1 3\np2 2 1\n")
	f.Add(true, "1 4\n01 07 20 10\nbob 7 1\np1 1 1\n")
	f.Fuzz(func(t *testing.T, joining bool, out string) {
		r := refereeOf(midGame)
		if joining {
			r = refereeOf(opening)
		}
		v := r.judge(child.Result{}, time.Second, out, nil)
		if v.foul != nil {
			return
		}
		next, err := r.position.Play(v.move)
		if err != nil {
			t.Fatal(err)
		}
		file, _ := penguins.ParseFile(out)
		seen := guise{seat: r.id, id: v.own.ID}
		first, _ := rowOf(file, seen.idOf(1))
		second, _ := rowOf(file, seen.idOf(2))
		if len(changedCells(seen.fileOf(next).Board, file.Board)) > 0 || len(file.Rows) != 2 ||
			!slices.Equal([]int{first.Score, second.Score}, next.Scores()) {
			t.Errorf("%s is taken to explain %q", v.move, out)
		}
	})
}
