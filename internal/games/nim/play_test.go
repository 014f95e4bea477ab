package nim

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/cli"
	"parlor/internal/games"
)

// TestMain does what adding a game does: it puts Nim in the table.
func TestMain(m *testing.M) {
	games.All = append(games.All, &Kind)
	os.Exit(m.Run())
}

// parlor pipes some lines to a command. It returns all that is printed, and the exit status.
func parlor(command string, lines ...string) (printed string, status int) {
	var out strings.Builder
	script := strings.NewReader(strings.Join(lines, "\n"))
	status = cli.Run(strings.Fields(command), script, &out, &out)
	return out.String(), status
}

// wantInOrder fails unless the texts follow one another in what was printed.
func wantInOrder(t *testing.T, printed string, texts ...string) {
	t.Helper()
	rest := printed
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", text, printed)
		}
	}
}

// seeded deals heaps of 4, 3 and 3 sticks.
const seeded = "nim --seed 1"

func TestAGameIsWonByItsHint(t *testing.T) {
	printed, _ := parlor(seeded, "hint", "1 4", "3 1", "3 1", "3 1")
	wantInOrder(t, printed,
		"Heap 1: | | | | (4)\nHeap 2: | | | (3)\nHeap 3: | | | (3)\nPlayer 1 (human) to move.",
		"Hint: 1 4",
		"Player 2 (bot) takes 1 from heap 2.",
		"Result: Player 1 (human) wins by taking the last stick")
}

func TestALostGameIsUndoneAndGivenUp(t *testing.T) {
	printed, _ := parlor(seeded, "2 3", "1 3", "undo", "resign")
	wantInOrder(t, printed,
		"Result: Player 2 (bot) wins by taking the last stick",
		"Heap 1: | | | (3)\nHeap 2: (0)\nHeap 3: | | | (3)",
		"Result: Player 2 (bot) wins by resignation")
}

func TestAGameIsPlayedInJSON(t *testing.T) {
	printed, _ := parlor(seeded+" --json --players ada,bob", "1 5", "1 4", "2 3", "3 3")
	wantInOrder(t, printed,
		`{"board":[4,3,3],"turn":1,"over":false,"error":"too-many"`,
		`{"board":[0,3,3],"turn":2,"over":false,"played":["1 4"]}`,
		`{"board":[0,0,0],"turn":2,"over":true,"result":"Player 1 (ada) wins by taking the last stick"`)
}

func TestASavedGameIsPlayedOn(t *testing.T) {
	t.Chdir(t.TempDir())
	parlor(seeded, "1 4", "save a.sav")
	printed, _ := parlor("--load a.sav", "auto 9")
	wantInOrder(t, printed, "Heap 1: (0)\nHeap 2: | | (2)\nHeap 3: | | | (3)", "Result: Player 1 (human) wins")
}

func TestAWinIsScored(t *testing.T) {
	data := " --name ada --data " + filepath.Join(t.TempDir(), "data")
	parlor(seeded+data, "1 4", "3 1", "3 1", "3 1")
	printed, _ := parlor("scores nim" + data)
	wantInOrder(t, printed, "Nim --heaps 3", "against bot:", "1 won", "0 lost", "ada")
}

func TestWhatItLacksIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	printed, _ := parlor(seeded+" --screen", "review", "screen", "save a.sav")
	wantInOrder(t, printed, "Error: Nim has no review.", "Error: Nim has no full screen.")
	wantInOrder(t, printed, "Nim has no full screen, so this is the prompt")
	for command, want := range map[string]string{"bench nim": "Nim has no bench", "review a.sav": "Nim has no review"} {
		if printed, status := parlor(command); status != 2 || !strings.Contains(printed, want) {
			t.Errorf("%s: status %d, with %s", command, status, printed)
		}
	}
}

func TestHelpListsOnlyWhatItHas(t *testing.T) {
	atPrompt, _ := parlor(seeded, "help")
	inShell, _ := parlor("help nim")
	for _, help := range []string{atPrompt, inShell} {
		wantInOrder(t, help, "hint", "undo")
		if strings.Contains(help, "review [N]") || strings.Contains(help, "screen") {
			t.Errorf("got:\n%s", help)
		}
	}
}
