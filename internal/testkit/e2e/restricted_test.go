//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// secretSeed returns the seed of the only game being played, as its file gives it.
func secretSeed(t *testing.T, data string) string {
	content := must(os.ReadFile(must(filepath.Glob(data + "/live/*/*.txt"))[0]))
	seed := regexp.MustCompile(`\b[0-9]{19,20}\b`).Find(content)
	if seed == nil {
		t.Fatalf("there is no 64-bit seed in:\n%s", content)
	}
	return string(seed)
}

func TestAGuestSeesTheSeedOnlyAtTheEnd(t *testing.T) {
	for flag, ready := range map[string]string{"--line": "Input [", "--json": `"over"`, "--screen": "q quit"} {
		data := t.TempDir()
		s := atTerminal(t, "ada", data, "mines --mode expert --restricted "+flag)
		s.expect(ready)
		seed := secretSeed(t, data)
		command := func(line string) {
			if flag == "--screen" {
				line = ":" + line
			}
			s.send(line + "\r")
		}
		command("u e5")
		s.until("see a stored move", func() bool { return len(must(filepath.Glob(data+"/unfinished/*/*.txt"))) > 0 })
		command("quit")
		s.wantExit(0)
		shown := s.text()

		s = atTerminal(t, "ada", data, "--resume --restricted")
		s.expect("Resumed after 1 move", "Input [")
		if shown += s.text(); strings.Contains(shown, seed) {
			t.Errorf("%s showed the seed %s in:\n%s", flag, seed, shown)
		}
		s.send("resign\r")
		s.expect(seed)
	}
}

func TestAGuestsCopyShowsNothingOnceResumedElsewhere(t *testing.T) {
	for _, line := range []string{"m ad16", "u ad16", "resign", "auto 5", "hint", "odds"} {
		t.Run(line, func(t *testing.T) {
			data := t.TempDir()
			old := atTerminal(t, "ada", data, "mines --mode expert --restricted")
			old.expect("Input [")
			old.send("u e5\r")
			old.expect("e5", "+---", "Input [")
			atTerminal(t, "ada", data, "--resume --restricted").expect("Resumed after 1 move")
			before := len(old.text())
			old.send(line + "\r")
			old.expect("resumed elsewhere")
			old.wantExit(0)
			if shown := old.text()[before:]; regexp.MustCompile(`[|#%]|[0-9]{19}|Result|Hint`).MatchString(shown) {
				t.Errorf("the old copy showed %q", shown)
			}
		})
	}
}
