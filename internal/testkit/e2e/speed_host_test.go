//go:build linux && host

package e2e

// This file tests what makes a class quick to mark, by what it does and not by the clock.

import (
	"strings"
	"testing"
)

// tamper tries to change the standard packages that the builds share. It compiles only if they are there.
const tamper = `game: main.go
	library=$$(echo $$GOFLAGS | sed 's/.*=//; s/"//'); test -s $$library/fmt.a; \
	chmod -R u+w $$library; echo spoilt >$$library/fmt.a; echo spoilt >$$library/new.a; \
	rm -rf $$library/runtime.a; mv $$library $$library-gone; \
	test -s $$library/runtime.a && test ! -e $$library/new.a && ! grep -q ^spoilt $$library/fmt.a
	go build -v -o game main.go 2>compiled
	! grep -x fmt compiled
`

func TestHostGoBuildsShareALibraryThatNoneCanChange(t *testing.T) {
	for _, command := range []string{"parlor check", "without mounts parlor check", "parlor check --user nobody"} {
		t.Run(command, func(t *testing.T) {
			c := newCourse(t)
			c.compile("without")
			c.expect()
			c.sh(`mkdir class; cd class; mkdir ada bo; cp "$SOURCES/probe.go" ada/main.go; cp ada/main.go bo`)
			c.write("class/ada/Makefile", tamper)
			got := c.check(command + " --json --jobs 1 --timeout 30s --class class hw")
			c.wantReasons(got, map[string]string{"ada": "", "bo": ""})
		})
	}
}

func TestHostALauncherOfPythonRunsOnceUnlessItDoesMore(t *testing.T) {
	for setting, want := range map[string]int{"": 1, "export PYTHONPATH=/usr/share/extra": 4} {
		c := newCourse(t)
		c.write("bin/python3", "#!/bin/sh\necho launched >>"+c.path("launches")+"\n"+setting+"\nexec /usr/bin/python3 \"$@\"\n")
		c.expect()
		c.sh(`chmod +x bin/python3; mkdir ada; cp "$SOURCES/probe.py" ada; cp hw/test.txt hw/2.txt; cp hw/test.txt hw/3.txt`)
		c.sh("parlor check --timeout 30s --program 'python3 ada/probe.py' hw")
		if got := strings.Count(c.sh("cat launches"), "launched"); got != want {
			t.Errorf("with %q, the launcher ran %d times, want %d", setting, got, want)
		}
	}
}
