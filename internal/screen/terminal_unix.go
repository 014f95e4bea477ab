//go:build unix

package screen

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	_ "github.com/gdamore/tcell/v2/terminfo/extended" // the tag tcell_minimal would leave these out
	"golang.org/x/sys/unix"
)

func newScreen(kind string) (tcell.Screen, error) {
	if kind == "" {
		return nil, errors.New("TERM is not set")
	}
	description, err := terminfo.LookupTerminfo(kind)
	if err != nil {
		// A terminal too new to be built in speaks xterm's language.
		description, err = terminfo.LookupTerminfo("xterm-256color")
	}
	if err != nil {
		return nil, err
	}
	unpadded := *description
	unpadded.PadChar = ""           // or tcell sleeps for the sake of a real vt100, and frames come late
	tty, err := tcell.NewStdIoTty() // a bare host may have no /dev/tty
	if err != nil {
		return nil, err
	}
	woken, wake, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	return tcell.NewTerminfoScreenFromTtyTerminfo(wakeableTty{tty, woken, wake}, &unpadded)
}

// A wakeableTty ends a waiting read when it is drained. tcell's own, on stdin,
// would not let the program leave until one more key was pressed.
type wakeableTty struct {
	tcell.Tty
	woken, wake *os.File
}

func (t wakeableTty) Read(p []byte) (int, error) {
	woken := int(t.woken.Fd())
	var ready unix.FdSet
	ready.Set(unix.Stdin)
	ready.Set(woken)
	switch _, err := unix.Select(woken+1, &ready, nil, nil, nil); {
	case err == unix.EINTR:
		return 0, nil
	case err != nil:
		return 0, err
	case ready.IsSet(woken):
		_, err := t.woken.Read(p)
		return 0, err
	}
	return t.Tty.Read(p)
}

func (t wakeableTty) Drain() error {
	_, err := t.wake.Write([]byte{0})
	return err
}

// suspend does what Ctrl-Z would, if the terminal were not raw.
func suspend(screen tcell.Screen) {
	if screen.Suspend() != nil {
		return
	}
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(200 * time.Millisecond): // with no shell to return to, the signal is ignored
	}
	screen.Resume()
	screen.Sync()
}
