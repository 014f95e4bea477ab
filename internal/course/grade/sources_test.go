package grade

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestHandInsWithTheSameSourcesAreNamedTogether(t *testing.T) {
	o := inClass(t, map[string]string{
		"ada/role": "sloppy", "ada/main.c": "int x = 1;\n", "ada/README.md": "by Ada",
		"bob/role": "sloppy", "bob/src/game.c": "\xef\xbb\xbfint  x=1;\r\n\r\n", "bob/starter/player.c": "int y;",
		"cy/role": "sloppy", "cy/main.c": "int x = 2;\n",
		"dee/role": "sloppy", "dee/Makefile": "all:", "eve/role": "sloppy", "eve/Makefile": "all:",
	})
	o.CSV = "all.csv"
	_, got := check(t, o, "hw")
	wantAll(t, got, "The same sources, apart from spacing: ada and bob 20 passed")
	var lastCells []string
	for row := range strings.Lines(read(t, "all.csv")) {
		lastCells = append(lastCells, strings.TrimSpace(row[strings.LastIndex(row, ",")+1:]))
	}
	if diff := cmp.Diff([]string{"same_as", "bob", "ada", "", "", ""}, lastCells); diff != "" {
		t.Error(diff)
	}
	if feedback := read(t, "back/ada.txt"); strings.Contains(feedback, "bob") {
		t.Errorf("a student is told of another:\n%s", feedback)
	}
}

func TestKeepWritesTheTidiedSources(t *testing.T) {
	o := inClass(t, map[string]string{
		"ada_11_501_role": "sloppy", "ada_11_502_old.c": "x",
		"ada_11_503_main.c": "first", "ada_11_504_main-1.c": "second",
	})
	o.Keep = "kept"
	check(t, o, "hw")
	if err := os.Remove("class/ada_11_502_old.c"); err != nil {
		t.Fatal(err)
	}
	check(t, o, "hw")
	kept, _ := filepath.Glob("kept/*/*")
	if len(kept) != 1 || read(t, "kept/ada/main.c") != "second" {
		t.Errorf("it kept %v", kept)
	}
}

func TestKeepReplacesNothingButItsOwn(t *testing.T) {
	o := inClass(t, map[string]string{"ada/role": "sloppy"})
	for dir, want := range map[string]string{
		"hw": "a new or empty folder", ".": "a new or empty folder",
		"class": "outside the class", "class/kept": "outside the class", "back/kept": "outside that of --feedback",
	} {
		o.Keep = dir
		_, err := Run(t.Context(), []string{"hw"}, o, shouter, io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", dir, err, want)
		}
	}
}
