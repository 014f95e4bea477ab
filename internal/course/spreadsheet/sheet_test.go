package spreadsheet

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func readSheet(t *testing.T, content string) (*Sheet, error) {
	path := filepath.Join(t.TempDir(), "sheet.csv")
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return ReadSheet(path)
}

func TestChangingACellChangesNoOtherByte(t *testing.T) {
	for before, after := range map[string]string{
		"a,mark\nx,1\n":    "a,mark\nx,95\n",
		"a,mark\r\nx,\r\n": "a,mark\r\nx,95\r\n",
		"a,Mark\nx,":       "a,Mark\nx,95",
		"a,mark\rx,1\r":    "a,mark\nx,95\n",
		"\ufeffa;mark;c\n\n\"Zoë;\r\n\"\"z\";\"1,5\";=1": "\ufeffa;mark;c\n\n\"Zoë;\r\n\"\"z\";95;=1",
		"\"a\"\tmark\tc\nZo\xeb\t\t\"\"\n\n":             "\"a\"\tmark\tc\nZo\xeb\t95\t\"\"\n\n",
		"\xff\xfem\x00a\x00r\x00k\x00\n\x001\x00":        "\ufeffmark\n95",
	} {
		s, err := readSheet(t, before)
		if err != nil {
			t.Fatalf("%q: %v", before, err)
		}
		if got := s.With(map[Cell]string{s.Rows[1][s.Column("mark")]: "95"}); got != after {
			t.Errorf("%q becomes %q", before, got)
		}
	}
}

func TestASheetThatCannotBeRead(t *testing.T) {
	for content, want := range map[string]string{"\n": "empty", "a,b\n\"x,1\n": "line 2"} {
		if _, err := readSheet(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}
