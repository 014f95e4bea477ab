package cli

import (
	"io"
	"runtime"
	"runtime/debug"
)

// longScript is the bytes from which tuning saves more than it costs.
const longScript = 512

// A tuningReader suits the runtime to a long script, once it has read that much.
// A script is one goroutine that keeps little and drops a drawing with every
// line, so collecting early and on that same thread makes it smaller and faster.
type tuningReader struct {
	io.Reader
	read int
}

func (t *tuningReader) Read(p []byte) (int, error) {
	n, err := t.Reader.Read(p)
	if t.read < longScript {
		if t.read += n; t.read >= longScript {
			runtime.GOMAXPROCS(1)
			debug.SetGCPercent(25)
		}
	}
	return n, err
}
