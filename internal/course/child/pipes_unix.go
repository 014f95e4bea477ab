//go:build unix

package child

import "os"

// timedPipes returns our ends of a program's input and output. Here they take deadlines as they are.
func timedPipes(in, out *os.File) (timedPipe, timedPipe) { return in, out }
