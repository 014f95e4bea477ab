package child

import (
	"io"
	"net"
	"os"
)

// timedPipes returns our ends of a program's input and output. The system's pipes take
// no deadline, so each is copied through one in memory that does.
func timedPipes(in, out *os.File) (timedPipe, timedPipe) {
	ourIn, toProgram := net.Pipe()
	ourOut, fromProgram := net.Pipe()
	go relay(in, toProgram)
	go relay(fromProgram, out)
	return ourIn, ourOut
}

// relay copies until one side ends, and then closes both.
func relay(to io.WriteCloser, from io.ReadCloser) {
	io.Copy(to, from)
	to.Close()
	from.Close()
}
