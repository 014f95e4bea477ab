package spreadsheet

import (
	"encoding/csv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNamesInAFile(t *testing.T) {
	for name, want := range map[string]string{
		"Ada":              "Ada,1\n",
		"Zoë":              "\ufeffZoë,1\n",
		"山田\u3000太郎":       "\ufeff山田\u3000太郎,1\n",
		"علی\u200cرضا":     "\ufeffعلی\u200cرضا,1\n",
		`O'Neil, "Jo"`:     `"O'Neil, ""Jo""",1` + "\n",
		"a;b":              `"a;b",1` + "\n",
		"a;=1+1":           `"a;'=1+1",1` + "\n",
		"=1+1":             "'=1+1,1\n",
		"007":              "'007,1\n",
		"March 3":          "'March 3,1\n",
		"May":              "May,1\n",
		"true":             "'true,1\n",
		"./ada":            "./ada,1\n",
		"a\tb\n\x1b[2J":    `a\tb\n\x1b[2J,1` + "\n",
		"Zo\xeb\u202etxt.": `Zo\xeb\u202etxt.,1` + "\n",
	} {
		if got := CSV([][]string{{Text(name), "1"}}); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestNoCellIsAFormulaWithEitherSeparator(t *testing.T) {
	names := rapid.StringOf(rapid.RuneFrom([]rune("a1;,=+@- \"\t\n")))
	rapid.Check(t, func(t *rapid.T) {
		file := CSV([][]string{{Text(names.Draw(t, "first")), Text(names.Draw(t, "second"))}})
		for _, separator := range ",;" {
			reader := csv.NewReader(strings.NewReader(file))
			reader.Comma = separator
			reader.LazyQuotes = separator == ';'
			row, err := reader.Read()
			if err != nil || separator == ',' && len(row) != 2 {
				t.Fatalf("%q is read as %q, %v", file, row, err)
			}
			for _, cell := range row {
				if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@") == 0 {
					t.Fatalf("%q has the cell %q where %c separates", file, cell, separator)
				}
			}
		}
	})
}
