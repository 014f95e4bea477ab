package child

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestParse(t *testing.T) {
	t.Chdir(t.TempDir())
	here, _ := os.Getwd()
	if err := os.Mkdir("java", 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("my bot.py", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]Command{
		`python3 'my bot.py' -v`: {"python3", filepath.Join(here, "my bot.py"), "-v"},
		`java -cp java Main`:     {"java", "-cp", filepath.Join(here, "java"), "Main"},
		`echo $HOME * ; ""`:      {"echo", "$HOME", "*", ";", ""},
		`  `:                     nil,
		`'' x`:                   nil,
		`ada 'open`:              nil,
	} {
		if got, err := Parse(line); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("Parse(%q) = %q, %v; want %q", line, got, err, want)
		}
	}
}
