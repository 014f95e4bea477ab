package class

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/course/child"
)

// files holds the content of each file by its path.
type files map[string]string

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder writes the files to a new folder.
func (f files) folder(t testing.TB) string {
	dir := t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		check(t, os.WriteFile(path, []byte(content), 0o666))
	}
	return dir
}

// zipFile writes the files to a new zip.
func (f files) zipFile(t testing.TB) string {
	return filepath.Join(files{"class.zip": f.zip()}.folder(t), "class.zip")
}

// zip returns the bytes of an archive. Writing to memory cannot fail.
func (f files) zip() string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file, _ := archive.Create(name)
		file.Write([]byte(f[name]))
	}
	archive.Close()
	return data.String()
}

// tar returns the bytes of an archive, in which "-> TARGET" is a link.
func (f files) tar() string {
	var data bytes.Buffer
	archive := tar.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if target, isLink := strings.CutPrefix(f[name], "-> "); isLink {
			archive.WriteHeader(&tar.Header{Name: name, Typeflag: tar.TypeSymlink, Linkname: target})
			continue
		}
		archive.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(f[name]))})
		archive.Write([]byte(f[name]))
	}
	archive.Close()
	return data.String()
}

func gzipped(content string) string {
	var data bytes.Buffer
	stream := gzip.NewWriter(&data)
	stream.Write([]byte(content))
	stream.Close()
	return data.String()
}

// readFolder returns the plain files beneath dir.
func readFolder(t testing.TB, dir string) files {
	found := files{}
	for e, err := range diskEntries(dir) {
		check(t, err)
		if e.mode.IsRegular() {
			content, err := os.ReadFile(filepath.Join(dir, e.path))
			check(t, err)
			found[e.path] = string(content)
		}
	}
	return found
}

func open(t testing.TB, path string, r Recipe) *Class {
	t.Helper()
	c, err := Open(path, r)
	check(t, err)
	t.Cleanup(c.Close)
	return c
}

// prepareFirst prepares the first student of a class.
func prepareFirst(t testing.TB, path string, r Recipe) Program {
	t.Helper()
	sandbox, err := child.NewSandbox(child.Policy{Trust: true})
	check(t, err)
	t.Cleanup(func() { sandbox.Close() })
	p, err := builder{student: open(t, path, r).Students[0], recipe: r, sandbox: sandbox, library: new(goLibrary)}.prepare(t.Context())
	check(t, err)
	return p
}
