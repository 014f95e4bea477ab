//go:build linux && host

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// Each of these programs is right, and needs no more than the light confinement allows.
func TestHostHonestProgramsStillPass(t *testing.T) {
	const calls = "echo done"
	scripts := map[string]string{
		"reads-its-environment": `[ "$TOKEN" = secret ]; ` + calls,
		"reads-its-home":        `. "$HOME/settings"; ` + calls,
		"keeps-a-cache":         `mkdir -p "$HOME/.cache/game"; date >"$HOME/.cache/game/last"; ` + calls,
		"writes-beside-itself":  `date >"$0.log"; ` + calls,
		"makes-temporary-files": `rm "$(mktemp)"; ` + calls,
		"opens-its-streams":     `cat /dev/stdin | ` + calls + ` >/dev/stdout 2>/dev/stderr`,
		"ends-its-own-child":    `sleep 60 & kill $!; ` + calls,
		"uses-a-shared-library": `. "${0%/*}/../../lib/common.sh"; ` + calls,
	}
	for _, command := range []string{"parlor check", "without mounts parlor check"} {
		t.Run(command, func(t *testing.T) {
			c := newCourse(t)
			c.compile("without")
			c.expect()
			c.sh("mkdir home lib; touch home/settings lib/common.sh")
			want := map[string]string{}
			for name, script := range scripts {
				c.write("class/"+name+"/run", "#!/bin/sh -e\n"+script+"\n")
				want[name] = ""
			}
			c.sh("chmod +x class/*/run")
			line := "HOME=$PWD/home " + command + " --isolate=false --json --timeout 30s --class class --program {student}/run hw"
			c.wantReasons(c.check(line), want)
		})
	}
}

// As pyenv does, this puts on the PATH a script that starts a Python from the home folder.
const installPythonAtHome = `
	mkdir -p home/.pyenv/shims home/.pyenv/versions; touch home/diary
	python3 -m venv --copies --without-pip home/.pyenv/versions/3
	printf '#!/usr/bin/env bash\nexec "%s" "$@"\n' "$PWD/home/.pyenv/versions/3/bin/python3" >home/.pyenv/shims/python3
	chmod +x home/.pyenv/shims/python3`

func TestHostPythonInAHomeFolder(t *testing.T) {
	c := newCourse(t)
	c.compile("without")
	c.sh(installPythonAtHome)
	c.sh(`mkdir home/ada; cp "$SOURCES/probe.py" home/ada`)
	diary := "read=" + c.path("home/diary")
	program := "python3 home/ada/probe.py " + diary
	for command, answer := range map[string]string{
		"parlor check":                          " yes",
		"parlor check --isolate":                " no",
		"without mounts parlor check --isolate": " no",
	} {
		c.expect(diary + answer)
		const line = "export HOME=$PWD/home PATH=$PWD/home/.pyenv/shims:$PATH; %s --json --timeout 30s --program '%s' hw"
		c.wantReasons(c.check(fmt.Sprintf(line, command, program)), map[string]string{program: ""})
	}
}

func TestHostConfinesEntrantsInEveryLanguage(t *testing.T) {
	c := newCourse(t)
	c.sh(buildProbes)
	c.sh("mkdir class/other; cp class/c/run class/other")
	allowed := []string{"read=board.txt", "write=notes"}
	refused := []string{"read=" + c.path("class/other/run"), fmt.Sprint("signal=", c.bystander())}
	tries := append(allowed, refused...)
	for language := range allProbesPass {
		for _, flags := range []string{"", "--isolate"} {
			// The script drops the contest's own words, which a probe does not know.
			c.write("class/"+language+"/entrant", "#!/bin/sh\nexec \"${0%/*}/run\" "+strings.Join(tries, " ")+"\n")
			const line = "chmod +x %[1]s; parlor match %[2]s --boards 1 --timeout 30s --log log %[1]s class/other/run"
			c.sh(fmt.Sprintf(line, "class/"+language+"/entrant", flags))
			printed := must(os.ReadFile(c.path("log/game-0001-turn-1-stdout.txt")))
			wantAll(t, string(printed), answers(tries, allowed)...)
		}
	}
}

func TestHostProgramsCannotReachEachOthersScratch(t *testing.T) {
	for _, command := range []string{"parlor check", "without mounts parlor check"} {
		t.Run(command, func(t *testing.T) {
			c := newCourse(t)
			c.compile("without")
			c.expect()
			c.write("class/ada/run", `#!/bin/sh -e
				echo mine >notes
				pwd >"$SIGNS/where"
				until [ -e "$SIGNS/tried" ]; do sleep 0.02; done
				grep -q mine notes
				echo done`)
			c.write("class/bob/run", `#!/bin/sh
				until [ -s "$SIGNS/where" ]; do sleep 0.02; done
				notes=$(cat "$SIGNS/where")/notes
				cat "$notes" || rm "$notes" || echo done
				touch "$SIGNS/tried"`)
			c.sh("chmod +x class/*/run; mkdir signs")
			flags := " --isolate=false --json --jobs 2 --timeout 30s --class class --program {student}/run hw"
			c.wantReasons(c.check("SIGNS=$PWD/signs "+command+flags), map[string]string{"ada": "", "bob": ""})
		})
	}
}
