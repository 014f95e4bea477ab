// Dist packs the source and the binaries that make has built into dist/. The
// archives hold no date, owner or order of this machine's, so they are reproducible.
//
// Usage: dist RELEASE COMMIT PLATFORM...
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"time"
)

// files maps the names in an archive to their content.
type files map[string][]byte

var epoch = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: dist RELEASE COMMIT PLATFORM...")
	}
	if err := run("parlor-"+os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		log.Fatal(err)
	}
}

func run(base, commit string, platforms []string) error {
	source, err := readSource()
	if err != nil {
		return err
	}
	source[".commit"] = []byte(commit + "\n")
	archives := files{}
	if archives[base+".tar.gz"], err = source.tarGz(base); err != nil {
		return err
	}
	for _, platform := range platforms {
		binary, pack, suffix := "parlor", files.tarGz, ".tar.gz"
		if strings.HasPrefix(platform, "windows") {
			binary, pack, suffix = "parlor.exe", files.zip, ".zip"
		}
		content, err := bundle(path.Join("build", platform, binary), source)
		if err != nil {
			return err
		}
		name := base + "-" + platform
		if archives[name+suffix], err = pack(content, name); err != nil {
			return err
		}
	}
	return archives.publish("dist")
}

// bundle returns a binary and all that goes with it.
func bundle(binary string, source files) (files, error) {
	content, err := notices(binary)
	if err != nil {
		return nil, err
	}
	for _, file := range []string{binary, "build/parlor.6", "build/parlor.bash"} {
		if content[path.Base(file)], err = os.ReadFile(file); err != nil {
			return nil, err
		}
	}
	for file, data := range source {
		if file == "README.md" || file == "CHANGELOG.md" || strings.HasPrefix(file, "docs/") {
			content[file] = data
		}
	}
	return content, nil
}

// readSource reads what git tracks or, in an unpacked archive, all but what make builds.
func readSource() (files, error) {
	var names []string
	var err error
	if _, noGit := os.Stat(".git"); noGit == nil {
		var listed []byte
		listed, err = exec.Command("git", "ls-files", "-z").Output()
		names = strings.FieldsFunc(string(listed), func(r rune) bool { return r == 0 })
	} else {
		err = fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
			top, _, _ := strings.Cut(name, "/")
			if err == nil && !entry.IsDir() && top != "build" && top != "dist" && top != "parlor" {
				names = append(names, name)
			}
			return err
		})
	}
	source := files{}
	for _, name := range names {
		if err == nil {
			source[name], err = os.ReadFile(name)
		}
	}
	return source, err
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

func (f files) mode(name string) fs.FileMode {
	if name == "parlor" || bytes.HasPrefix(f[name], []byte("#!")) {
		return 0o755
	}
	return 0o644
}

func (f files) tarGz(folder string) ([]byte, error) {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipped)
	for _, name := range f.names() {
		header := tar.Header{
			Name:    path.Join(folder, name),
			Mode:    int64(f.mode(name)),
			Size:    int64(len(f[name])),
			ModTime: epoch,
		}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := cmp.Or(archive.Close(), zipped.Close())
	return out.Bytes(), err
}

func (f files) zip(folder string) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range f.names() {
		header := zip.FileHeader{Name: path.Join(folder, name), Method: zip.Deflate, Modified: epoch}
		entry, err := archive.CreateHeader(&header)
		if err == nil {
			_, err = entry.Write(f[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// publish writes the files into a folder, with their checksums.
func (f files) publish(dir string) error {
	var sums []byte
	for _, name := range f.names() {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(f[name]), name)
	}
	f["SHA256SUMS"] = sums
	err := os.MkdirAll(dir, 0o777)
	for name, content := range f {
		err = cmp.Or(err, os.WriteFile(path.Join(dir, name), content, 0o666))
	}
	return err
}
