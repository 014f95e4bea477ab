package child

import (
	"bytes"
	"fmt"

	"golang.org/x/sys/unix"
)

// C and Java ignore TMPDIR, and an isolated program cannot write to /tmp.

// tmpfileFlags tell the openat of tmpfile(3). It asks for a file that can never
// have a name, so one from any folder will do.
var tmpfileFlags = argumentTest{index: 2, bits: neverNamed | unix.O_ACCMODE, value: neverNamed | unix.O_RDWR}

const neverNamed = unix.O_TMPFILE | unix.O_EXCL

// A gift is the kernel's struct seccomp_notif_addfd.
type gift struct {
	id       uint64
	_        uint32
	file     uint32
	_        uint32
	newFlags uint32
}

// giveTmpfile gives the caller a nameless file from the disk of its TMPDIR, and returns its descriptor there.
func (r *referee) giveTmpfile(listener uintptr, asked referral) (int64, unix.Errno) {
	// The program may have put a link in place of its folder.
	fd, err := unix.Open(r.temp, neverNamed|unix.O_RDWR|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0o600)
	if err == unix.EOPNOTSUPP {
		fd, err = unix.MemfdCreate("tmpfile", unix.MFD_CLOEXEC) // NFS has no nameless files
	}
	if err != nil {
		return 0, err.(unix.Errno)
	}
	defer unix.Close(fd)
	given := gift{id: asked.id, file: uint32(fd), newFlags: uint32(asked.arguments[2]) & unix.O_CLOEXEC}
	return request(listener, unix.SECCOMP_IOCTL_NOTIF_ADDFD, &given)
}

// javaOptions is the value of JAVA_TOOL_OPTIONS that gives Java a folder for temporary files.
func javaOptions(j job) string {
	options := fmt.Sprintf(`-Djava.io.tmpdir="%s"`, j.Temp)
	if j.IsBuild {
		options += " -XX:TieredStopAtLevel=1" // javac ends before the slower compiler has paid for itself
	}
	return options
}

// withoutJavaNotice removes the line in which Java announces javaOptions. It is none of the program's doing.
func withoutJavaNotice(stderr []byte, j job) []byte {
	notice := "Picked up JAVA_TOOL_OPTIONS: " + javaOptions(j) + "\n"
	return bytes.ReplaceAll(stderr, []byte(notice), nil)
}
