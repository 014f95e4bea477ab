package games

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/games/tetris"

	"parlor/internal/game/save"
	"parlor/internal/games/hexapawn"

	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

// samples holds what release 1 stored. Every later release must open all of it,
// so these files are never changed.
const samples = "testdata/v1"

func sampleStore(t *testing.T) *store.Store {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(samples+"/data")); err != nil {
		t.Fatal(err)
	}
	data := store.Open(dir, "ada", nil)
	t.Cleanup(func() {
		if warnings := data.Warnings(); len(warnings) > 0 {
			t.Error(warnings)
		}
	})
	return data
}

func sample(name string) string {
	return string(rulestest.Must(os.ReadFile(filepath.Join(samples, name))))
}

// firstGames are those of release 1.
var firstGames = []string{"sirtet", "hexapawn", "mines", "penguins", "tetris", "frogger"}

func TestVersion1SavesOpen(t *testing.T) {
	for _, name := range firstGames {
		kind := rulestest.Must(All.Find(name))
		table := sit(t, kind, 1, nil)
		table.files["a"] = sample(kind.Name + ".sav")
		if refusal := table.say("load a").Refusal; refusal != nil {
			t.Fatal(refusal)
		}
		if got, want := string(rulestest.Must(table.Game().JSON(nil))), sample(kind.Name+".json"); got != strings.TrimSpace(want) {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestVersion1DataOpens(t *testing.T) {
	data := sampleStore(t)
	s, _, err := commands.Open(opener.Opener{Account: account.Account{Games: All, Store: data}}, opener.Resume{})
	if err != nil {
		t.Fatal(err)
	}
	if elapsed := s.Round().Clock.Read(); s.Round().Game().At() != 2 || s.Round().Game().Len() != 3 || elapsed < time.Second {
		t.Errorf("the unfinished game is at move %d of %d, after %v", s.Round().Game().At(), s.Round().Game().Len(), elapsed)
	}
	if score := data.Table("sirtet", "--size 8x8 --hand 3", store.All).Scores[0]; score.Name != "ada" || score.Points != 6 || score.Date != "2026-12-25" {
		t.Errorf("the score: %+v", score)
	}
	if duel := data.Table("hexapawn", "--size 3x3", store.All).Duels[0]; duel.Opponent.Name != "learner" || duel.Won != 1 {
		t.Errorf("the duel: %+v", duel)
	}
	if shelf := data.Memory().Recall()["3x3"]; shelf.Lost != 1 || !slices.Equal(shelf.Boxes["Black BBB/.W./W.W"], []string{"1 4"}) {
		t.Errorf("the learner: %+v", shelf)
	}
}

func FuzzSavedGame(f *testing.F) {
	for _, name := range firstGames {
		f.Add(sample(name + ".sav"))
	}
	journals, _ := filepath.Glob(samples + "/data/unfinished/ada/*")
	f.Add(string(rulestest.Must(os.ReadFile(journals[0]))))
	f.Add(string(rulestest.Must(os.ReadFile(resignedOutOfTurn))))
	f.Fuzz(func(t *testing.T, content string) {
		files := memory{"a": content}
		s, _, err := commands.Open(opener.Opener{Account: account.Account{Games: All, Files: files}}, opener.Load{File: "a"})
		if err != nil {
			return
		}
		for _, line := range []string{"save a", "load a", "save b"} {
			if reply := s.Handle(t.Context(), line); reply.Refusal != nil {
				t.Fatalf("%s: %v", line, reply.Refusal)
			}
		}
		if files["a"] != files["b"] {
			t.Errorf("saved as\n%s\nthen as\n%s", files["a"], files["b"])
		}
	})
}

// fuzzDocument finishes a game on top of any content of an old release's file.
// The game must count, and the file must be kept.
func fuzzDocument(f *testing.F, name string) {
	samples, _ := filepath.Glob("testdata/*/data/" + name)
	f.Add(string(rulestest.Must(os.ReadFile(samples[0]))))
	f.Add(`{"format":1,"data":null}`)
	f.Fuzz(func(t *testing.T, content string) {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		os.WriteFile(path, []byte(content), 0o600)
		data := store.Open(dir, "ada", nil)
		table := sit(t, &hexapawn.Kind, 1, data)
		for _, line := range []string{"new --size 3 --players ada,learner", "8 5", "brain", "resign", "scores"} {
			table.say(line)
		}
		kept, _ := os.ReadFile(filepath.Join(dir, "imported", name))
		if !table.Game().Over() || data.Tally("hexapawn").Played == 0 || string(kept) != content {
			t.Errorf("the file became %q", kept)
		}
	})
}

func FuzzScores(f *testing.F)  { fuzzDocument(f, "scores-hexapawn.json") }
func FuzzTallies(f *testing.F) { fuzzDocument(f, "played-ada.json") }
func FuzzLearner(f *testing.F) { fuzzDocument(f, "learner.json") }

// shared is a shared game as format 2 stores it. It is never changed.
const shared = "testdata/v2/data/shared/hexapawn-18f48af95b89c01bc9ba.txt"

// join takes a seat in a shared game that has this content.
func join(t *testing.T, content, name string) (*session.Session, error) {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "shared"), 0o700)
	os.WriteFile(filepath.Join(dir, "shared", filepath.Base(shared)), []byte(content), 0o600)
	s, _, err := commands.Open(opener.Opener{Account: account.Account{Games: All, Store: store.Open(dir, name, nil)}}, opener.Join{})
	if err == nil {
		t.Cleanup(func() { s.Close() })
	}
	return s, err
}

func TestVersion2SharedGameOpens(t *testing.T) {
	s := rulestest.Must(join(t, string(rulestest.Must(os.ReadFile(shared))), "Zoë B"))
	if seat, waiting := s.Round().Waiting(); !waiting || seat.Name != "ada" || s.Round().Game().Move(2) != "1 4" {
		t.Errorf("it waits for %+v after\n%s", seat, s.Round().CurrentPicture())
	}
}

// These hold the endings that come out of turn. They are never changed.
const (
	resignedOutOfTurn = "testdata/v3/resigned.sav"
	endedByNotes      = "testdata/v2/notes/"
)

func TestEndingsOutOfTurnOpen(t *testing.T) {
	files := memory{"a": string(rulestest.Must(os.ReadFile(resignedOutOfTurn)))}
	s, _, err := commands.Open(opener.Opener{Account: account.Account{Games: All, Files: files}}, opener.Load{File: "a"})
	if err != nil {
		t.Fatal(err)
	}
	s.Handle(t.Context(), "save b")
	if got := s.Round().Ending().Result; got != "Black (bob) wins by resignation" || files["b"] != rulestest.Must(save.Upgrade(files["a"])) {
		t.Errorf("it ended with %q, and was saved as\n%s", got, files["b"])
	}

	for name, want := range map[string]string{
		"resigned.txt":   "Black (bob) wins by resignation",
		"claimed.txt":    "White (ada) wins by resignation",
		"called-off.txt": "ada has called the game off. It counts for nobody.",
	} {
		round := rulestest.Must(join(t, string(rulestest.Must(os.ReadFile(endedByNotes+name))), "bob")).Round()
		got := round.WhyGone()
		if round.Game().Over() {
			got = round.Ending().Result
		}
		if got != want {
			t.Errorf("%s ended with %q", name, got)
		}
	}
}

func FuzzSharedGame(f *testing.F) {
	for _, path := range rulestest.Must(filepath.Glob(endedByNotes + "*")) {
		f.Add(strings.ReplaceAll(string(rulestest.Must(os.ReadFile(path))), "done ada", "taken ada"))
	}
	f.Add(string(rulestest.Must(os.ReadFile(shared))))
	f.Add("parlor save 2\ngame tetris\nseed 1\nhost ada\nseat 9 taken ada\nturn 3\n")
	f.Fuzz(func(t *testing.T, content string) {
		s, err := join(t, content, "ada")
		if err != nil {
			return
		}
		before := s.Round().Game().At()
		if reply := s.Handle(t.Context(), "resign"); (reply.Refusal == nil) != (s.Round().Game().At() == before+1) {
			t.Errorf("%+v led from move %d to %d", reply, before, s.Round().Game().At())
		}
	})
}

func TestTalliesOpen(t *testing.T) {
	dir := t.TempDir()
	os.CopyFS(dir, os.DirFS("testdata/v2/data"))
	if got := store.Open(dir, "ada", nil).Tally("hexapawn"); got != (store.Tally{Played: 3, Won: 2}) {
		t.Errorf("got %+v", got)
	}
}

// Preferences may hold anything, and a game still starts, with keys that it knows.
func FuzzPreferences(f *testing.F) {
	remembered := string(rulestest.Must(os.ReadFile("testdata/v2/data/preferences-ada.json")))
	f.Add(remembered)
	f.Add(`{"format":1,"data":{"tetris --keys":"odd"}}`)
	f.Add(`{"format":1,"data":{"tetris --level":"4","tetris --randomizer":"odd","tetris --screen":"false"}}`)
	f.Fuzz(func(t *testing.T, content string) {
		dir := t.TempDir()
		os.WriteFile(filepath.Join(dir, "preferences-ada.json"), []byte(content), 0o600)
		config := account.Account{Store: store.Open(dir, "ada", nil), Terminal: true}
		s, _, err := commands.Open(opener.Opener{Account: config}, opener.New{Kind: &tetris.Kind, Setup: config.LastSetup(&tetris.Kind, 1)})
		if err != nil {
			t.Fatal(err)
		}
		if s.Close(); content == remembered && !strings.Contains(s.Round().Mode.Heading(), "--keys modern") {
			t.Errorf("it began as %s", s.Round().Mode.Heading())
		}
	})
}
