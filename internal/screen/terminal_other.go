//go:build !unix

package screen

import "github.com/gdamore/tcell/v2"

func newScreen(string) (tcell.Screen, error) { return tcell.NewScreen() }

// suspend does nothing where there is no job control.
func suspend(tcell.Screen) {}
