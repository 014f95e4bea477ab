//go:build linux && amd64 && host

package e2e

import (
	"os"
	"testing"
)

// guestTests are those of package child that need only busybox, and no fair clock.
const guestTests = "Hidden|Honest|Beside|Signal|Emptied|Isolat|Tmpfile|HandIns"

// Debian 12's Linux 6.1 has a Landlock that governs neither signals nor truncation.
func TestHostIsolatesOnAnOldKernel(t *testing.T) {
	if os.Getenv("OLD_KERNEL") == "" {
		t.Skip("OLD_KERNEL must name a vmlinuz, as in .ci/run")
	}
	c := newCourse(t)
	c.expect("tmpfile=notes yes", "write=notes yes", "read=/course/mark no", "signal=1 no")
	c.write("course/tests", guestTests)
	c.write("course/mark", "parlor check --timeout 60s --class class "+
		"--program '{student}/probe tmpfile=notes write=notes read=/course/mark signal=1' hw\n")
	printed := c.sh(`mkdir -p course/class/ada; mv hw course
		gcc -static -o course/class/ada/probe "$SOURCES/probe.c"
		CGO_ENABLED=0 go test -C "$DOCS/.." -c -ldflags=-s -o "$PWD/bin/child.test" ./internal/course/child
		cp /bin/busybox bin; install "$SOURCES/guest.sh" init
		find bin course init | cpio --quiet -o -H newc >initrd
		timeout 400 qemu-system-x86_64 -nic none -nographic -no-reboot -m 512 \
			-kernel "$OLD_KERNEL" -initrd initrd -append 'console=ttyS0 quiet panic=-1'`)
	wantAll(t, printed,
		"held: root, namespaces allowed, Landlock 2, covers true",
		"held: teacher, namespaces allowed, Landlock 2, covers true",
		"held: root, namespaces refused, Landlock 2, covers false",
		"held: teacher, namespaces refused, Landlock 2, covers false",
	)
}
