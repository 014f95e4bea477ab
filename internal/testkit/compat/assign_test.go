package compat

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/testkit/longtest"
)

// A teacher may have kept only the seed, so a seed must write the same tests.
// assignments.zip has a folder GAME/SEED or "GAME --player/SEED" for each assignment.
func TestAssignments(t *testing.T) {
	for _, file := range frozen(t, "assignments.zip") {
		archive := openZip(t, file)
		folders, err := fs.Glob(archive, "*/*")
		if err != nil || len(folders) == 0 {
			t.Fatalf("%s holds no assignment: %v", file, err)
		}
		for _, folder := range folders {
			t.Run(path.Join(release(file), folder), func(t *testing.T) {
				game, seed := strings.Fields(path.Dir(folder)), path.Base(folder)
				if seed != "1" {
					longtest.Only(t)
				}
				written := filepath.Join(t.TempDir(), "assignment")
				run(t, "", slices.Concat([]string{"assign"}, game, []string{written, "--seed", seed})...)

				want := filesUnder(t, archive, folder)
				got := filesUnder(t, os.DirFS(written), ".")
				maps.DeleteFunc(got, isHandout)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("-released +now:\n%s", diff)
				}
			})
		}
	}
}

// isHandout reports whether a file is there to be read or copied, and so may change.
func isHandout(name, _ string) bool {
	return name == "README.md" || path.Dir(name) == "starter"
}

// filesUnder returns the content of each file under folder, by its path from there.
func filesUnder(t *testing.T, files fs.FS, folder string) map[string]string {
	t.Helper()
	files, err := fs.Sub(files, folder)
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string]string{}
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		contents[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}
