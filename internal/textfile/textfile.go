// Package textfile reads and writes whole files of text.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the size of the largest file that is read.
const MaxSize = 16 << 20

// ErrTooLarge is the cause given for a file of more than MaxSize bytes.
var ErrTooLarge = errors.New("the file is larger than 16 MiB")

// NewReader returns r as UTF-8, without its byte-order mark. It decodes UTF-16 if
// the mark says so. It reads nothing until it is read from.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, &eagerDecoder{Transformer: unicode.BOMOverride(transform.Nop)})
}

// An eagerDecoder keeps BOMOverride from waiting for a third byte when the first
// begins no mark, so that a first line as short as "u\n" is answered.
type eagerDecoder struct {
	transform.Transformer
	begun bool
}

func (d *eagerDecoder) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	unmarked := !d.begun && len(src) > 0 && src[0] < 0xef
	d.begun = true
	return d.Transformer.Transform(dst, src, atEOF || unmarked)
}

// Decode returns a file's bytes as UTF-8, with LF line ends. Invalid bytes stay.
func Decode(data []byte) string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // no input makes it fail
	content := strings.TrimSuffix(string(decoded), "\x1a")
	for _, end := range [...]string{"\r\r\n", "\r\n", "\r"} {
		content = strings.ReplaceAll(content, end, "\n")
	}
	return content
}

// Read returns the decoded text of a file. An error begins with its name.
func Read(name string) (string, error) {
	data, err := ReadBytes(name)
	return Decode(data), err
}

// ReadBytes returns a file of up to MaxSize bytes. An error begins with its name.
func ReadBytes(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, Error(name, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if len(data) > MaxSize {
		return nil, Error(name, ErrTooLarge)
	}
	return data, Error(name, err)
}

// Head returns as much of a plain file as can be read, up to size bytes. It is nil for anything else.
func Head(name string, size int64) []byte {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil // opening a named pipe would block
	}
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, size))
	return head
}

// Write replaces a file whole or not at all, except on Windows. A file that exists
// keeps its permissions, and a link is followed. An error begins with the file's name.
func Write(name, content string, perm os.FileMode) error {
	return Error(name, write(name, content, perm, false))
}

// WriteDurably is Write for data that must outlast a power cut. It waits for the disk.
func WriteDurably(name, content string, perm os.FileMode) error {
	return Error(name, write(name, content, perm, true))
}

// Error puts a file's name, unescaped, before the cause of an error, in place of
// the system call and paths that package os gives. It returns nil for nil.
func Error(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// DiskFull reports whether an error comes of a full disk or a used-up quota.
func DiskFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}
