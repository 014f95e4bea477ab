package entrant

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/penguins"
)

// run plays on a file with this content, and returns what OUT then holds.
func run(dir, content, args string) (status int, out, stderr string) {
	in, outName := filepath.Join(dir, "in.txt"), filepath.Join(dir, "out.txt")
	os.WriteFile(in, []byte(content), 0o666)
	os.WriteFile(outName, []byte("untouched"), 0o666)
	var stdout, errors strings.Builder
	status = Run(append(strings.Fields(args), in, outName), &stdout, &errors)
	written, _ := os.ReadFile(outName)
	return status, string(written), errors.String()
}

func TestTurn(t *testing.T) {
	const place, slide = "time=1 phase=placement penguins=1", "phase=movement time=1"
	for name, test := range map[string]struct {
		args, in string
		status   int
		out      string
	}{
		"first of all":         {place, "1 2\n10 20\n", moved, "1 2\n01 20\nparlor 1 1\n"},
		"another name":         {place + " name=zo\u00eb", "1 2\n10 20\nparlor 1 0", moved, "1 2\n02 20\nparlor 1 0\nzo\u00eb 2 1\n"},
		"penguin without row":  {place, "1 3\n01 10 02\nada 2 1\n", moved, "1 3\n01 03 02\nada 2 1\nparlor 3 1\n"},
		"ahead of the others":  {"penguins=2 phase=placement", "1 2\n01 10\nparlor 1 1\nada 2 0\n", moved, "1 2\n01 01\nparlor 1 2\nada 2 0\n"},
		"sparse IDs":           {slide, "1 3\n09 30 04\nparlor 9 5\nada 4 7\n", moved, "1 3\n00 09 04\nparlor 9 8\nada 4 7\n"},
		"alone":                {slide + " penguins=3", "1 2\n05 10\nparlor 5 0\n", moved, "1 2\n00 05\nparlor 5 1\n"},
		"untidy":               {slide, "\ufeff1\t2 \r\n01  20 \r\n\r\nparlor 1 1 \r\n// done", moved, "1 2\n00 01\nparlor 1 3\n"},
		"all placed":           {place, "1 3\n01 10 10\nparlor 1 1\nada 2 0\n", noMove, "1 3\n01 10 10\nparlor 1 1\nada 2 0\n"},
		"nowhere to place":     {"phase=placement penguins=2", "1 2\n01 20\nparlor 1 1\n", noMove, "1 2\n01 20\nparlor 1 1\n"},
		"stuck":                {slide, "1 3\n01 02 20\nparlor 1 1\nada 2 1\n", noMove, "1 3\n01 02 20\nparlor 1 1\nada 2 1\n"},
		"no move adds its row": {slide, "1 2\n01 20\nada 1 1\n", noMove, "1 2\n01 20\nada 1 1\nparlor 2 0\n"},
		"bad tile":             {slide, "1 2\n01 40\n", badInput, "untouched"},
		"no free ID":           {place, "2 5\n01 02 03 04 05\n06 07 08 09 10\n", failed, "untouched"},
	} {
		if status, out, stderr := run(t.TempDir(), test.in, test.args); status != test.status || out != test.out {
			t.Errorf("%s: status %d, OUT %q, stderr %q; want %d, %q", name, status, out, stderr, test.status, test.out)
		}
	}
}

func TestMessages(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("good", []byte("1 1\n10\n"), 0o666)
	os.WriteFile("bad", []byte("2 2\n10 10\n10 11\n"), 0o666)
	for _, test := range []struct {
		args   string
		status int
		want   string
	}{
		{"name", moved, "parlor\n"},
		{"name=ada id", moved, "ada\n"},
		{"phase=movement bad out", badInput, "bad: line 3, column 4: "},
		{"phase=movement absent out", badInput, "absent: "},
		{"phase=movement good absent/out", failed, "absent/out: "},
		{"phase=movement good", failed, "give two files"},
		{"seed=1 good out", failed, "give phase=placement or phase=movement"},
		{"phase=placement good out", failed, "needs penguins=N"},
		{"phase=placement pengiuns=2 good out", failed, "did you mean penguins?"},
		{"phase=placement penguins=0 good out", failed, "penguins must be a number from 1"},
		{"phase=moving good out", failed, "placement or movement"},
		{"bot=hard name", failed, "bot, easy or random"},
		{"seed=-1 name", failed, "seed must be"},
		{"time=1s name", failed, "time must be"},
		{"name=// name", failed, "name must be one word"},
	} {
		var output strings.Builder
		if status := Run(strings.Fields(test.args), &output, &output); status != test.status || !strings.Contains(output.String(), test.want) {
			t.Errorf("%s: status %d, %q; want %d, %q", test.args, status, &output, test.status, test.want)
		}
	}
	if _, err := os.Stat("out"); err == nil {
		t.Error("OUT was written")
	}
}

func TestMatches(t *testing.T) {
	for args, want := range map[string]bool{
		"name": true, "id": true, "name=x id": true, "in out phase=movement": true, "penguins=2": true,
		"": false, "mines --name id": false, "--name seed=1": false, "view name": false, "--seed=1": false, "a=b": false,
	} {
		if got := Matches(strings.Fields(args)); got != want {
			t.Errorf("Matches(%q) = %v", args, got)
		}
	}
}

// On any board, however crowded, a turn is one legal move or a true pass.
func TestPlaysLegally(t *testing.T) {
	dir := t.TempDir()
	rulestest.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 12)
		file := penguins.File{Board: rules.NewGrid[penguins.Tile](rules.Size{Width: side.Draw(t, "width"), Height: side.Draw(t, "height")})}
		tiles := []penguins.Tile{1, 2, 3, 0, penguins.Penguin(7), penguins.Penguin(2), penguins.Penguin(9)}
		for cell := range file.Board.Cells() {
			file.Board.Set(cell, rapid.SampledFrom(tiles).Draw(t, "tile"))
		}
		file.Rows = []penguins.Row{{Name: "parlor", ID: 7, Score: 4}, {Name: "ada", ID: 1}}
		args, toPlace := "phase=movement", rapid.SampledFrom([]int{0, 0, 3, 50, 40_000}).Draw(t, "penguins")
		if toPlace > 0 {
			args = fmt.Sprintf("phase=placement penguins=%d", toPlace)
		}
		status, out, stderr := run(dir, file.String(), args+" time=2 bot="+rapid.SampledFrom([]string{"bot", "easy", "random"}).Draw(t, "bot"))

		p, _ := penguins.New(penguins.Config{Board: file.Board, Players: 9, Penguins: toPlace, First: 7})
		want, outcomes := noMove, []string{file.String()}
		if p.Turn() == 7 && !p.Over() && (p.Phase() == penguins.Placement) == (toPlace > 0) {
			want, outcomes = moved, nil
			for _, move := range p.Moves() {
				next, _ := p.Play(move)
				file.Board, file.Rows[0].Score = next.Board(), 4+next.Score(7)
				outcomes = append(outcomes, file.String())
			}
		}
		if status != want || !slices.Contains(outcomes, out) {
			t.Fatalf("status %d, want %d; stderr %q; OUT:\n%s", status, want, stderr, out)
		}
	})
}

func TestSeedRepeats(t *testing.T) {
	dir, board := t.TempDir(), "1 40\n"+strings.Repeat("10 ", 40)
	var outs []string
	for _, seed := range []string{"1", "1", "2"} {
		_, out, _ := run(dir, board, "phase=placement penguins=1 bot=random seed="+seed)
		outs = append(outs, out)
	}
	if outs[0] != outs[1] || outs[0] == outs[2] {
		t.Errorf("seeds 1, 1 and 2 gave %q", outs)
	}
}

// A name that is accepted is found again in the file.
func FuzzParseArgs(f *testing.F) {
	f.Add("phase=placement penguins=2 in out", "#1")
	f.Add("time=5 seed=9 id", "a\u00a0b")
	f.Fuzz(func(t *testing.T, args, name string) {
		r, err := parseArgs(append(strings.Fields(args), "name="+name))
		if err != nil {
			return
		}
		if file, err := penguins.ParseFile("1 1\n00\n" + r.name + " 1 0\n"); err != nil || len(file.Rows) != 1 || file.Rows[0].Name != name {
			t.Errorf("the name %q is read as %v, %v", name, file.Rows, err)
		}
	})
}
