package penguins_test

import (
	"strings"
	"testing"

	"parlor/internal/testkit/rulestest"
	"parlor/rules/penguins"
)

const tidy = "2 3\n10 20 00\n01 30 02\nada 1 1\nZoë 3 12\n"

func TestUntidyFilesAreRead(t *testing.T) {
	for name, text := range map[string]string{
		"tidy":             tidy,
		"trailing spaces":  strings.ReplaceAll(tidy, "\n", "  \n"),
		"no final newline": strings.TrimSpace(tidy),
		"CRLF and tabs":    strings.NewReplacer("\n", "\r\n", " ", "\t").Replace(tidy),
		"blank lines":      "\n" + strings.ReplaceAll(tidy, "\n", "\n\n"),
		"notes":            strings.Replace(tidy, "1 1\n", "1 1 # first\n", 1) + "// done\n# 4 5\n",
	} {
		if file, err := penguins.ParseFile(text); err != nil || file.String() != tidy {
			t.Errorf("%s: %v", name, err)
		}
	}
	if file := rulestest.Must(penguins.ParseFile(tidy + "#1 4 0\n")); len(file.Rows) != 3 {
		t.Error("a player named #1 was taken for a note")
	}
}

func TestBadFilesAreNeverGuessedAt(t *testing.T) {
	rulestest.Rejects(t, penguins.ParseFile, map[string]string{
		"":                              "line 1, column 1: the file is empty",
		"201 3":                         "line 1, column 1: the height",
		"2":                             "the width is missing",
		"1 2 3":                         "line 1, column 5",
		"1 2\n10":                       "line 2, column 3: row 1 has 1 tiles",
		"1 2\n10 10 10":                 "line 2, column 7",
		"2 2\n10 10\n":                  "line 3, column 1: row 2 of 2 is missing",
		"1 2\n10 40":                    `line 2, column 4: "40"`,
		"1 2\n11 10":                    `"11"`,
		tidy + "bob 3 0":                "line 6, column 5: the ID 3 is repeated",
		tidy + "ada 4 0":                "is repeated",
		tidy + "bob 0 0":                "ID must be",
		tidy + "bob 4 x":                "score must be",
		tidy + strings.Repeat("n", 256): "longer than 255",
	})
}

func FuzzParseFile(f *testing.F) {
	rulestest.FuzzFile(f, penguins.ParseFile, func(t *testing.T, file penguins.File) {
		if again, err := penguins.ParseFile(file.String()); err != nil || again.String() != file.String() {
			t.Errorf("it does not read back: %v", err)
		}
	}, tidy, tidy+"// note")
}
