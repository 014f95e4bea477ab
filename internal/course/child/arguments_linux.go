package child

import (
	"os"
	"unsafe"
)

// EraseArguments blanks this process's arguments, which any program could otherwise
// read in /proc. The strings of os.Args are that very memory, so whatever is still
// needed of them must have been copied.
func EraseArguments() {
	for _, argument := range os.Args[1:] {
		clear(unsafe.Slice(unsafe.StringData(argument), len(argument)))
	}
}
