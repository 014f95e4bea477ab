package class

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"parlor/internal/text"
)

var archiveName = text.Pattern(`(?i)\.(zip|tar|tgz|tar(-\d+| \(\d+\))?\.gz|rar|7z|xz|txz|bz2|tbz2?|zst)$`)

// isArchive reports whether a file is an archive, even of a kind that cannot be unpacked.
func isArchive(name string) bool { return archiveName().MatchString(name) }

var errOtherKind = errors.New("only zip, tar and tar.gz can be unpacked")

// magicSize is how much of a file tells the kind of archive, whatever its name says.
const magicSize = 262

// archiveEntries returns what is in an open archive.
func archiveEntries(file *os.File) (iter.Seq2[entry, error], error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	head, err := io.ReadAll(io.NewSectionReader(file, 0, magicSize))
	if err != nil {
		return nil, err
	}
	switch magic := string(head); {
	case strings.HasPrefix(magic, "PK"):
		archive, err := zip.NewReader(file, info.Size())
		if err != nil {
			return nil, errors.New("it is damaged or cut short")
		}
		return each(zipEntries(archive)), nil
	case strings.HasPrefix(magic, "\x1f\x8b"):
		unzipped, err := gzip.NewReader(file)
		if err != nil {
			return nil, err
		}
		return tarEntries(unzipped), nil
	case strings.HasSuffix(magic, "ustar"):
		return tarEntries(file), nil
	}
	return nil, errOtherKind
}

func zipEntries(archive *zip.Reader) []entry {
	const encrypted = 1 // a bit of a file's flags
	var entries []entry
	for _, file := range archive.File {
		name := file.Name
		if !utf8.ValidString(name) {
			name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's default; every byte is valid
		}
		// Some tools on Windows write backslashes.
		e := entry{path: strings.ReplaceAll(name, `\`, "/"), mode: file.Mode(), date: file.Modified, open: file.Open}
		if strings.HasSuffix(e.path, "/") {
			e.mode = fs.ModeDir
		}
		if file.Flags&encrypted != 0 {
			e.open = func() (io.ReadCloser, error) { return nil, errors.New("it needs a password") }
		}
		entries = append(entries, e)
	}
	return entries
}

func tarEntries(stream io.Reader) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		// What is left out is still read through, so the stream needs a limit of its own.
		limited := &io.LimitedReader{R: stream, N: 2 * maxBytes}
		archive := tar.NewReader(limited)
		for {
			header, err := archive.Next()
			if limited.N <= 0 {
				err = errTooLarge
			}
			if err == io.EOF {
				return
			}
			if err != nil {
				yield(entry{}, err)
				return
			}
			if header.Typeflag == tar.TypeXGlobalHeader { // git archive writes one
				continue
			}
			if !yield(tarEntry(header, archive), nil) {
				return
			}
		}
	}
}

func tarEntry(header *tar.Header, content io.Reader) entry {
	e := entry{path: header.Name, mode: header.FileInfo().Mode(), date: header.ModTime}
	switch header.Typeflag {
	case tar.TypeSymlink:
		content = strings.NewReader(header.Linkname)
	case tar.TypeLink: // a second name for a file, which a symbolic link gives as well
		target, _ := filepath.Rel(path.Dir(header.Name), header.Linkname) // with none, it is left out
		content = strings.NewReader(target)
		e.mode = fs.ModeSymlink
	}
	e.open = func() (io.ReadCloser, error) { return io.NopCloser(content), nil }
	return e
}
