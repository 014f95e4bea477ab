package child

import (
	"context"
	"encoding/binary"
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// A link times and stops the program of a dialogue. It is a socket to the supervisor,
// which answers each byte with the program's time, and ends the program when the socket closes.
type link struct{ ours, theirs *os.File }

func newLink() (*link, error) {
	ours, theirs, err := socketPair()
	return &link{ours: ours, theirs: theirs}, err
}

func socketPair() (a, b *os.File, err error) {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, nil, err
	}
	return os.NewFile(uintptr(fds[0]), "socket"), os.NewFile(uintptr(fds[1]), "socket"), nil
}

// context returns the context of the run. It is never cancelled, as that would end the supervisor too.
func (*link) context() context.Context { return context.Background() }

// charged waits until the program has had its turn to start. It returns 0 once the run has ended.
func (l *link) charged() (charged time.Duration) {
	l.ours.Write([]byte{0})
	binary.Read(l.ours, binary.NativeEndian, &charged)
	return charged
}

func (l *link) stop() { l.ours.Close() }

// close is called when the run has ended.
func (l *link) close() { l.theirs.Close() }

// serve is the supervisor's side. It returns when parlor calls stop, or after hangUp.
func (l *link) serve(charged func() time.Duration) {
	for request := make([]byte, 1); ; {
		if _, err := l.theirs.Read(request); err != nil {
			return
		}
		binary.Write(l.theirs, binary.NativeEndian, charged())
	}
}

// hangUp ends serve. To close a socket would not wake a read that waits on it.
func (l *link) hangUp() { unix.Shutdown(int(l.theirs.Fd()), unix.SHUT_RDWR) }

// streamsSocket is the descriptor on which a supervisor is sent the streams of each dialogue.
const streamsSocket = 3

// send passes the three descriptors to a supervisor.
func (s *streams) send(socket *os.File) error {
	rights := unix.UnixRights(int(s.stdin.Fd()), int(s.stdout.Fd()), int(s.link.theirs.Fd()))
	return unix.Sendmsg(int(socket.Fd()), []byte{0}, rights, nil, unix.MSG_NOSIGNAL)
}

// receiveStreams is the other side of send.
func receiveStreams() (*streams, error) {
	const count, descriptorSize = 3, 4
	control := make([]byte, unix.CmsgSpace(count*descriptorSize))
	_, length, _, _, err := unix.Recvmsg(streamsSocket, make([]byte, 1), control, unix.MSG_CMSG_CLOEXEC)
	if err != nil {
		return nil, err
	}
	var fds []int
	if messages, _ := unix.ParseSocketControlMessage(control[:length]); len(messages) == 1 {
		fds, _ = unix.ParseUnixRights(&messages[0])
	}
	if len(fds) != count {
		return nil, errors.New("a program's pipes did not arrive")
	}
	return &streams{
		stdin:  os.NewFile(uintptr(fds[0]), "stdin"),
		stdout: os.NewFile(uintptr(fds[1]), "stdout"),
		link:   &link{theirs: os.NewFile(uintptr(fds[2]), "link")},
	}, nil
}
