//go:build !unix

package screen

import "github.com/gdamore/tcell/v2"

func newScreen(string) (tcell.Screen, error) {
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, err
	}
	return screen, screen.Init()
}

// suspend does nothing where there is no job control.
func suspend(tcell.Screen) {}
