//go:build linux && (amd64 || arm64)

package kills

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"sync"
	"testing"

	"parlor/internal/testkit/longtest"
)

// forEachRelease gives each frozen folder to a test, with what an undisturbed import makes of it.
// The package compat checks that against known values.
func forEachRelease(t *testing.T, test func(start folder, old fs.FS, want model)) {
	for name, old := range map[string]fs.FS{
		"v1":    os.DirFS("../../games/testdata/v1/data"),
		"v2":    os.DirFS("../../games/testdata/v2/data"),
		"1.1.0": unzip("../compat/testdata/1.1.0/data.zip"),
		"1.2.0": unzip("../compat/testdata/1.2.0/data.zip"),
	} {
		t.Run(name, func(t *testing.T) {
			start := newFolder(t)
			check(os.CopyFS(start.dir, old))
			undisturbed := start.copy(t)
			undisturbed.run("ada scores")
			test(start, old, undisturbed.tables())
		})
	}
}

func unzip(path string) fs.FS {
	content := must(os.ReadFile(path))
	return must(zip.NewReader(bytes.NewReader(content), int64(len(content))))
}

// wantOldFiles wants each file as it was, in its old place or in imported.
func (f folder) wantOldFiles(old fs.FS) {
	check(fs.WalkDir(old, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		now, err := os.ReadFile(f.path("imported/" + name))
		if errors.Is(err, fs.ErrNotExist) {
			now, err = os.ReadFile(f.path(name))
		}
		if err != nil || !bytes.Equal(now, must(fs.ReadFile(old, name))) {
			f.Errorf("%s is not as it was: %v", name, err)
		}
		return nil
	}))
}

func TestImporting(t *testing.T) {
	forEachRelease(t, func(start folder, old fs.FS, want model) {
		start.atEachKill(victim{line: "ada scores"}, func(f folder, _ string) {
			f.run("ada scores")
			f.want(want)
			f.wantOldFiles(old)
		})
	})
}

func TestTwoImportsAtOnce(t *testing.T) {
	forEachRelease(t, func(start folder, old fs.FS, want model) {
		start.Parallel()
		scores := start.copy(start.T).run("ada scores")
		for range longtest.Size(1, 10) {
			f := start.copy(start.T)
			var both sync.WaitGroup
			for range 2 {
				both.Go(func() { f.wantIn(f.run("ada scores"), scores) })
			}
			both.Wait()
			f.want(want)
			f.wantOldFiles(old)
		}
	})
}

func TestSettingADamagedDatabaseAside(t *testing.T) {
	start := newFolder(t)
	start.run("ada hexapawn --shared --players ada,bob")
	damaged := must(os.ReadFile(start.path("parlor.db")))
	copy(damaged, "This is no database.")
	check(os.WriteFile(start.path("parlor.db"), damaged, 0o600))
	start.atEachKill(victim{line: "ada scores"}, func(f folder, _ string) {
		f.run("bob join")
		f.want(oneHexapawn, waiting("ada", 1, "hexapawn"), waiting("bob", 1, "hexapawn"), model{"lost_days": {"guests", "public"}})
		f.wantFiles("parlor.db.damaged*", 1)
		if !bytes.Equal(damaged, must(os.ReadFile(f.path("parlor.db.damaged")))) {
			f.Error("the damaged file has changed")
		}
	})
}
