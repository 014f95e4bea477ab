// Package compat holds what each release printed and stored.
// Its files are never rewritten, so a failure here is a broken promise:
// see docs/reference/compatibility.md.
package compat

import (
	"archive/zip"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/cli"
)

func TestTranscripts(t *testing.T) {
	var report strings.Builder
	status := cli.Run([]string{"check", "testdata"}, nil, &report, &report)
	if status != 0 {
		t.Errorf("status %d; piped text must stay as it was released\n%s", status, &report)
	}
}

// A script's first line is a comment that holds its command line.
func TestJSON(t *testing.T) {
	for _, path := range frozen(t, "*/game.script") {
		t.Run(filepath.Dir(path), func(t *testing.T) {
			t.Chdir(filepath.Dir(path))
			t.Setenv("PARLOR_DATA", t.TempDir()) // a daily game is stored
			command, script, _ := strings.Cut(read(t, "game.script"), "\n")
			args := strings.Fields(strings.TrimPrefix(command, "# parlor "))
			want := objects(t, read(t, "game.jsonl"))
			got := objects(t, run(t, script, args...))
			dropAddedKeys(want, got)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("-released +now:\n%s", diff)
			}
		})
	}
}

// dropAddedKeys removes the keys that no released object has. A released key
// stays, since a script may act on whether "error" or "result" is there.
func dropAddedKeys(released, now []map[string]any) {
	known := map[string]bool{}
	for _, object := range released {
		for key := range object {
			known[key] = true
		}
	}
	for _, object := range now {
		maps.DeleteFunc(object, func(key string, _ any) bool { return !known[key] })
	}
}

func objects(t *testing.T, lines string) (all []map[string]any) {
	t.Helper()
	for line := range strings.Lines(lines) {
		var object map[string]any
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		all = append(all, object)
	}
	return all
}

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// run runs parlor and returns what it printed. A warning fails the test, as a status does.
func run(t *testing.T, input string, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	status := cli.Run(args, strings.NewReader(input), &stdout, &stderr)
	if status != 0 || stderr.Len() > 0 {
		t.Fatalf("parlor %s: status %d\n%s%s", strings.Join(args, " "), status, &stdout, &stderr)
	}
	return stdout.String()
}

// frozen returns the files that match a pattern in the folder of any release.
func frozen(t *testing.T, pattern string) []string {
	t.Helper()
	files, err := filepath.Glob("testdata/*/" + pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("no release has %s: %v", pattern, err)
	}
	return files
}

// release returns the version whose folder holds a file.
func release(file string) string {
	return filepath.Base(filepath.Dir(file))
}

func openZip(t *testing.T, name string) *zip.ReadCloser {
	t.Helper()
	archive, err := zip.OpenReader(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { archive.Close() })
	return archive
}
