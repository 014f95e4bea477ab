//go:build unix

package child

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/internal/course/child/childtest"
)

func TestStartable(t *testing.T) {
	const crlf = "its first line ends in CRLF, as on Windows; save it with LF line ends"
	childtest.NothingLeft(t)
	if err := command(t, childtest.Command("deaf")).Startable(); err != nil {
		t.Errorf("the test binary %v", err)
	}
	for _, test := range []struct {
		content string
		perm    os.FileMode
		want    string
	}{
		{"#! /bin/sh -e\n", 0o755, ""},
		{"#!/bin/sh\n", 0o644, "permission denied"},
		{"#!/bin/sh\r\n", 0o755, crlf},
		{"#!/usr/bin/env sh\r\n", 0o755, crlf},
		{"#!/bin/absent\n", 0o755, `its interpreter "/bin/absent" is missing`},
		{"int main() {}\n", 0o755, "exec format error"},
	} {
		path := filepath.Join(t.TempDir(), "ada")
		if err := os.WriteFile(path, []byte(test.content), test.perm); err != nil {
			t.Fatal(err)
		}
		err := Command{path}.Startable()
		if (err == nil) != (test.want == "") || err != nil && err.Error() != "cannot be started: "+test.want {
			t.Errorf("%q: got %v, want %q", test.content, err, test.want)
		}
		if got, _ := runAlone(t.Context(), Command{path}, Setup{Timeout: time.Minute}); err != nil && (got.Outcome != NotStarted || got.Ending != err.Error()) {
			t.Errorf("%q: the run %s", test.content, got.Ending)
		}
	}
}

// Whatever a program does to its folder, the next turn has a plain file there,
// nothing outside is touched, and all is removed in the end.
func TestFolderOutlastsItsProgram(t *testing.T) {
	for script, want := range map[string]string{
		`chmod 0 .`: "",
		`mkdir -p a/b; touch a/b/c; chmod 0 a/b a; chmod 500 .`: "",
		`chmod 400 f`:                         "",
		`mv f g; ln -s "$PWD/g" f`:            "",
		`rm f; echo old >"$1/f"; ln "$1/f" f`: "",
		`rm f`:                                "missing",
		`rm -r "$PWD"`:                        "missing",
		`rm -r "$PWD"; ln -s "$1" "$PWD"`:     "missing",
		`rm f; mkfifo f`:                      "not a plain file",
		`rm f; mkdir -p f/g; chmod 0 f`:       "not a plain file",
		`rm f; ln -s "$1/f" f`:                "link",
		`rm f; ln -s f f`:                     "link",
	} {
		t.Run(script, func(t *testing.T) {
			outside := t.TempDir()
			childtest.NothingLeft(t)
			folder, err := NewFolder()
			must(t, err)
			must(t, os.WriteFile(filepath.Join(outside, "f"), []byte("old\n"), 0o666))
			must(t, folder.Put("f", []byte("old\n")))
			_, err = runAlone(t.Context(), Command{"sh", "-c", script, "sh", outside}, Setup{Dir: folder.Path(), Timeout: time.Minute})
			must(t, err)
			got, err := folder.Get("f")
			if want == "" && string(got) != "old\n" || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
				t.Errorf("got %q, %v; want the error %q", got, err, want)
			}
			must(t, folder.Put("f", []byte("new\n")))
			inside, _ := folder.Get("f")
			must(t, folder.Remove())
			if kept, _ := os.ReadFile(filepath.Join(outside, "f")); string(inside) != "new\n" || string(kept) != "old\n" {
				t.Errorf("the folder had %q, and the file outside has %q", inside, kept)
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
