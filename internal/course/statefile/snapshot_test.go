//go:build unix

package statefile

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/sys/unix"
)

func TestSnapshotOfAnOddFolder(t *testing.T) {
	kept := filepath.Join(t.TempDir(), "kept")
	t.Chdir(t.TempDir())
	os.WriteFile("script", []byte("before"), 0o700)
	os.Symlink("script", "link")
	os.WriteFile("huge", nil, 0o666)
	os.Truncate("huge", 1<<30)
	unix.Mkfifo("pipe", 0o666)
	s := takeSnapshot(".")
	os.WriteFile("script", []byte("after"), 0o700)
	if err := s.write(kept); err != nil || !slices.Equal(s.skipped, []string{"huge", "pipe"}) {
		t.Fatalf("error %v, skipped %q", err, s.skipped)
	}
	content, _ := os.ReadFile(filepath.Join(kept, "link"))
	if info, err := os.Stat(filepath.Join(kept, "script")); err != nil || info.Mode() != 0o700 || string(content) != "before" {
		t.Errorf("the script is %v, %v, and the link leads to %q", info, err, content)
	}
}
