//go:build unix

package e2e

import (
	"archive/zip"
	"os"
	"os/exec"
	"testing"
)

// Only a terminal uses preferences, so this check is here and not in package compat.
func TestReleasedPreferencesOpen(t *testing.T) {
	archive := must(zip.OpenReader("../compat/testdata/1.2.0/data.zip"))
	defer archive.Close()
	data := t.TempDir()
	if err := os.CopyFS(data, archive); err != nil {
		t.Fatal(err)
	}
	for game, settings := range map[string][]string{
		"sirtet": {"--size 5x6", "--hand 2"},
		"tetris": {"--level 4", "--keys modern", "Input [buttons]"}, // at the prompt, as last time
	} {
		s := onTerminal(t, exec.Command(parlor, "--data", data, "--name", "pat"), 120, "NO_COLOR=1")
		s.expect("Input [game]")
		s.send(game + "\r")
		s.expect(settings...)
	}
}
