package assign_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/testkit/longtest"
)

// harmlessOnASquare matches the mistakes that only mix up a board's width and height.
var harmlessOnASquare = regexp.MustCompile(`square|by the (width|height)`)

func TestAnAssignmentOfOneSizeIsWhole(t *testing.T) {
	longtest.Only(t)
	for _, c := range []struct {
		game     string
		side     int
		harmless string // a mistake that cannot show on this size
	}{
		{"hexapawn", 3, "Black captures backwards"},
		{"hexapawn", 4, ""},
		{"mines", 9, ""},
		{"penguins", 6, ""},
		{"sirtet", 8, ""},
	} {
		size := fmt.Sprintf("%dx%[1]d", c.side)
		t.Run(c.game+" "+size, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if status, output := parlor("assign", c.game, dir, "--size", size, "--seed", "7"); status != 0 {
				t.Fatal(output)
			}
			files := readAll(dir)
			checkSize(t, files, c.game, c.side)
			tests := readTests(t, files)
			mark := func(mistake string) (points int) {
				for _, one := range tests {
					if one.passes(c.game, mistake, files) {
						points += one.points
					}
				}
				return points
			}
			if right := mark(""); right != 100 {
				t.Errorf("the right solution scores %d", right)
			}
			for _, mistake := range slices.Concat(mistakes(c.game), orders[c.game]) {
				if mistake != c.harmless && !harmlessOnASquare.MatchString(mistake) && mark(mistake) == 100 {
					t.Errorf("%q scores 100", mistake)
				}
			}
		})
	}
}

func checkSize(t *testing.T, files map[string]string, game string, side int) {
	board := whole(fmt.Sprintf(`(\S{%d}\n){%[1]d}|%[1]d %[1]d\n(?s:.*)`, side))
	shape := regexp.MustCompile(`(wide|tall|largest).board|26x26`)
	for name, content := range files {
		if strings.HasSuffix(name, "board.txt") && !board.MatchString(content) || shape.MatchString(name+content) {
			t.Errorf("%s is of another size:\n%s", name, content)
		}
	}
	for _, want := range []string{
		fmt.Sprintf("Every board is %d cells wide and %[1]d high", side),
		fmt.Sprintf("parlor assign %s practice --size %dx%[2]d", game, side),
	} {
		if !strings.Contains(files["README.md"], want) {
			t.Errorf("the handout lacks %q", want)
		}
	}
}

func TestAHandoutSaysWhatTheMarkIsOutOf(t *testing.T) {
	dir := t.TempDir()
	_, output := parlor("assign", "mines", dir, "--player", "--out-of", "20")
	if !strings.Contains(readAll(dir)["README.md"], "scaled to a mark out of 20.") || !strings.Contains(output, "check --out-of 20") {
		t.Errorf("got %s%s", output, readAll(dir)["README.md"])
	}
}

func TestAHandoutEndsWithTheRealMarking(t *testing.T) {
	for _, flag := range []string{"--player", "--seed=1"} {
		dir := t.TempDir()
		parlor("assign", "hexapawn", dir, flag)
		handout := readAll(dir)["README.md"]
		if !strings.HasSuffix(handout, "parlor check --hand-in my-work.zip public\n") || strings.Contains(handout, "{s") {
			t.Errorf("with %s, the handout is:\n%s", flag, handout)
		}
	}
}
