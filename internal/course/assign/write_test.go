package assign

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// newAndEmpty runs a test on a folder that does not exist, and on one that is empty.
func newAndEmpty(t *testing.T, test func(t *testing.T, parent, dir string)) {
	t.Run("new", func(t *testing.T) {
		parent := t.TempDir()
		test(t, parent, filepath.Join(parent, "hw"))
	})
	t.Run("empty", func(t *testing.T) {
		dir := t.TempDir()
		test(t, dir, dir)
	})
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	newAndEmpty(t, func(t *testing.T, parent, dir string) {
		tooLong := strings.Repeat("x", 300)
		files := map[string]string{"README.md": "", "public/a/test.txt": "", "hidden/" + tooLong: ""}
		if err := Write(dir, files); err == nil {
			t.Fatal("a name of 300 letters was written")
		}
		if left, _ := os.ReadDir(parent); len(left) > 0 {
			t.Errorf("it left %v", left)
		}
	})
}

func TestOneOfManyWritersWinsWhole(t *testing.T) {
	newAndEmpty(t, func(t *testing.T, parent, dir string) {
		names := []string{"README.md", "public/a/test.txt", "hidden/b/test.txt"}
		errs := make([]error, 8)
		var writers sync.WaitGroup
		for i := range errs {
			files := map[string]string{}
			for _, name := range names {
				files[name] = fmt.Sprint(i)
			}
			writers.Go(func() { errs[i] = Write(dir, files) })
		}
		writers.Wait()
		var winners []string
		for i, err := range errs {
			if err == nil {
				winners = append(winners, fmt.Sprint(i))
			} else if !errors.Is(err, ErrNotEmpty) {
				t.Error(err)
			}
		}
		if len(winners) != 1 {
			t.Fatalf("the winners are %v", winners)
		}
		for _, name := range names {
			if got, _ := os.ReadFile(filepath.Join(dir, name)); string(got) != winners[0] {
				t.Errorf("%s is by %q, but %s won", name, got, winners[0])
			}
		}
		if drafts, _ := filepath.Glob(filepath.Join(parent, ".*")); len(drafts) > 0 {
			t.Errorf("it left %v", drafts)
		}
	})
}
