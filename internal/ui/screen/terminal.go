package screen

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	_ "github.com/gdamore/tcell/v2/terminfo/extended" // the tag tcell_minimal would leave these out
	"golang.org/x/term"

	"parlor/rules"
)

// Open takes over the process's terminal, whose kind is given. An error says in
// a few words why it cannot be driven. The caller must call Fini.
func Open(kind string, color bool) (tcell.Screen, error) {
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	switch {
	case err != nil || !term.IsTerminal(int(os.Stdin.Fd())):
		return nil, errors.New("the full screen needs a terminal")
	case width == 0 || height == 0:
		return nil, errors.New("the terminal does not give its size")
	case isPrimitive(kind):
		return nil, fmt.Errorf("TERM=%s has no full screen", kind)
	}
	if color {
		os.Unsetenv("NO_COLOR") // tcell would let it overrule the caller
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := newScreen(kind)
	if err != nil {
		return nil, fmt.Errorf("the terminal %s cannot be driven (%w)", rules.Quote(kind), err)
	}
	return screen, nil
}

// HasColor reports whether a kind of terminal can show colours.
func HasColor(kind string) bool { return !isPrimitive(kind) && describe(kind).Colors > 0 }

// hasUnicode reports whether the locale is UTF-8.
func hasUnicode(screen tcell.Screen) bool {
	name := strings.ToUpper(screen.CharacterSet())
	return name == "UTF-8" || name == "UTF8"
}

func isPrimitive(kind string) bool {
	return slices.Contains([]string{"dumb", "unknown", "glasstty", "vt52", "adm3a"}, kind)
}

// describe takes a terminal too new to be built in for an xterm.
func describe(kind string) terminfo.Terminfo {
	description, err := terminfo.LookupTerminfo(kind)
	if err != nil {
		return describe("xterm-256color")
	}
	return *description
}
