package screen

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"parlor/rules"
)

// Open takes over the process's terminal, whose kind is given. An error says in
// a few words why it cannot be driven. The caller must call Fini.
func Open(kind string) (tcell.Screen, error) {
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	switch {
	case err != nil || !term.IsTerminal(int(os.Stdin.Fd())):
		return nil, errors.New("the full screen needs a terminal")
	case width == 0 || height == 0:
		return nil, errors.New("the terminal does not give its size")
	case slices.Contains([]string{"dumb", "unknown", "glasstty", "vt52", "adm3a"}, kind):
		return nil, fmt.Errorf("TERM=%s has no full screen", kind)
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := newScreen(kind)
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("the terminal %s cannot be driven (%w)", rules.Quote(kind), err)
	}
	return screen, nil
}
