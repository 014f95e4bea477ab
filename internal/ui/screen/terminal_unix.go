//go:build unix

package screen

import (
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"

	"parlor/internal/ui/screen/input"
)

func newScreen(kind string) (tcell.Screen, error) {
	if kind == "" {
		return nil, errors.New("TERM is not set")
	}
	description := describe(kind)
	description.PadChar = "" // or tcell sleeps for the sake of a real vt100, and frames come late
	// For an xterm, tcell asks for keyboard protocols in which Ctrl-C on a Cyrillic layout is another key.
	description.Name = strings.TrimPrefix(description.Name, "xterm")
	description.XTermLike = false
	// This is sent with every change of colour, and tcell leaves the line-drawing set by itself.
	description.AttrOff = strings.TrimPrefix(description.AttrOff, "\x1b(B")
	stdio, err := tcell.NewStdIoTty() // a bare host may have no /dev/tty
	if err != nil {
		return nil, err
	}
	tty := &decodingTty{Tty: stdio}
	tty.woken, tty.wake, err = os.Pipe()
	if err != nil {
		return nil, err
	}
	tty.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(tty, &description)
	if err != nil {
		return nil, err
	}
	if err := tty.screen.Init(); err != nil {
		return nil, err
	}
	tty.screen.EnablePaste()
	return tty.screen, nil
}

// A decodingTty gives tcell no bytes: it decodes them, and posts the events to the screen.
type decodingTty struct {
	tcell.Tty
	screen      tcell.Screen
	decoder     input.Decoder
	unposted    []tcell.Event
	woken, wake *os.File // a pipe by which Drain ends a waiting Read
}

// Read does one step of the work. It never waits for room in the screen's queue,
// since whoever empties that may be waiting in Suspend for Read to return.
func (t *decodingTty) Read([]byte) (int, error) {
	for ; len(t.unposted) > 0; t.unposted = t.unposted[1:] {
		if t.screen.PostEvent(t.unposted[0]) != nil {
			time.Sleep(time.Millisecond)
			return 0, nil
		}
	}
	var timeout *unix.Timeval
	if deadline, ok := t.decoder.Deadline(); ok {
		timeout = new(unix.NsecToTimeval(max(time.Until(deadline), 0).Nanoseconds()))
	}
	woken := int(t.woken.Fd())
	var ready unix.FdSet
	ready.Set(unix.Stdin)
	ready.Set(woken)
	chunk := make([]byte, 4096)
	count, err := unix.Select(woken+1, &ready, nil, nil, timeout)
	switch {
	case err == unix.EINTR:
		return 0, nil
	case err != nil:
		return 0, err
	case count == 0:
		t.unposted = t.decoder.Expire()
		return 0, nil
	case ready.IsSet(woken):
		_, err := t.woken.Read(chunk)
		return 0, err
	}
	n, err := t.Tty.Read(chunk)
	t.unposted = t.decoder.Decode(chunk[:n], time.Now())
	return 0, err
}

// Drain ends a waiting Read. tcell's own would not let the program leave until
// one more key was pressed.
func (t *decodingTty) Drain() error {
	_, err := t.wake.Write([]byte{0})
	return err
}

func (t *decodingTty) Close() error {
	return errors.Join(t.wake.Close(), t.woken.Close(), t.Tty.Close())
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
