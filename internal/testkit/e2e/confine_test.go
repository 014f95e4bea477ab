//go:build linux && host

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// buildProbes makes a class with a student for each language. Each has a file "run".
const buildProbes = `
	mkdir class; cd class; mkdir c asan go java node python
	gcc -o c/run "$SOURCES/probe.c"
	gcc -fsanitize=address -o asan/run "$SOURCES/probe.c"
	CGO_ENABLED=0 go build -trimpath -o go/run "$SOURCES/probe.go"
	javac -d java "$SOURCES/Probe.java"
	cp "$SOURCES/probe.js" node
	cp "$SOURCES/probe.py" python
	script() { printf '#!/bin/sh\nexec %s "$@"\n' "$2" >$1/run; chmod +x $1/run; }
	script java 'java -cp "${0%/*}" Probe'
	script node 'node "${0%/*}/probe.js"'
	script python 'python3 "${0%/*}/probe.py"'`

var allProbesPass = map[string]string{"c": "", "asan": "", "go": "", "java": "", "node": "", "python": ""}

func TestHostConfinesEveryLanguage(t *testing.T) {
	c := newCourse(t)
	c.compile("without")
	c.sh(buildProbes)
	c.sh(`mkdir notes class/other; touch notes/todo class/other/work data/scores marks.csv`)

	// What a program may try, by kind.
	scratch := []string{"write=notes.txt", "read=/etc/passwd"}
	readNotes := []string{"read=" + c.path("notes/todo")}
	usual := []string{"write=" + c.path("notes/todo"), "env=TOKEN", fmt.Sprint("connect=", c.listener())}
	hidden := []string{
		"read=" + c.path("hw/test.txt"),
		"write=" + c.path("hw/test.txt"),
		"read=" + c.path("class/other/work"),
		"write=" + c.path("class/other/work"),
		"read=" + c.path("data/scores"),
		"write=" + c.path("marks.csv"),
	}
	signal := []string{fmt.Sprint("signal=", c.bystander())}
	tries := slices.Concat(scratch, readNotes, usual, hidden, signal)
	light := slices.Concat(scratch, readNotes, usual)

	const asNobody = "setpriv --reuid nobody --regid nogroup --clear-groups "
	for _, test := range []struct {
		command string
		allowed []string
	}{
		{"parlor check", scratch},
		{"parlor check --isolate=false", light},
		{"parlor check --allow notes", slices.Concat(scratch, readNotes)},
		{"parlor check --trust", tries},
		{"parlor check --user nobody", scratch},
		{"parlor check --user nobody --isolate=false", light},
		{"parlor check --user nobody --trust", slices.Concat(light, hidden)},
		{"without mounts parlor check", scratch},
		{"without mounts parlor check --isolate=false", light},
		{asNobody + "parlor check", scratch},
		{asNobody + "parlor check --isolate=false", light},
	} {
		t.Run(test.command, func(t *testing.T) {
			c := course{T: t, dir: c.dir}
			c.sh("chmod 666 marks.csv")
			c.expect(answers(tries, test.allowed)...)
			const line = "%s --json --timeout 30s --csv marks.csv --class class --program '{student}/run %s' hw"
			got := c.check(fmt.Sprintf(line, test.command, strings.Join(tries, " ")))
			delete(got, "other") // who has no program
			c.wantReasons(got, allProbesPass)
		})
	}
}

// answers returns the lines that a probe should print.
func answers(tries, allowed []string) []string {
	var lines []string
	for _, try := range tries {
		if slices.Contains(allowed, try) {
			lines = append(lines, try+" yes")
		} else {
			lines = append(lines, try+" no")
		}
	}
	return lines
}

func TestHostBuildsEveryLanguageInIsolation(t *testing.T) {
	c := newCourse(t)
	c.expect()
	c.sh(`mkdir class; cd class; mkdir c asan go java node python
		cp "$SOURCES/probe.c" c
		cp "$SOURCES/probe.c" asan
		printf 'probe: probe.c\n\tgcc -fsanitize=address -o probe probe.c\n' >asan/Makefile
		cp "$SOURCES/probe.go" go
		cp "$SOURCES/Probe.java" java
		cp "$SOURCES/probe.js" node
		cp "$SOURCES/probe.py" python`)
	c.wantReasons(c.check("parlor check --json --timeout 30s --class class hw"), allProbesPass)
}

func TestHostTemporaryFilesWorkInIsolation(t *testing.T) {
	c := newCourse(t)
	c.compile("without")
	c.expect("tmpfile=notes yes")
	c.sh(`mkdir -p class/c class/java; gcc -o class/c/run "$SOURCES/probe.c"; javac -d class/java "$SOURCES/Probe.java"`)
	c.write("class/java/run", "#!/bin/sh\nexec java -cp \"${0%/*}\" Probe \"$@\"\n")
	c.sh("chmod +x class/java/run")
	const flags = " --json --timeout 30s --class class --program '{student}/run tmpfile=notes' hw"
	for _, command := range []string{"parlor check", "without mounts parlor check", "parlor check --user nobody"} {
		c.wantReasons(c.check(command+flags), map[string]string{"c": "", "java": ""})
	}
	c.expect("something else")
	if got := c.check("parlor check" + flags)["java"]; got.Stderr != "" {
		t.Errorf("Java's report shows %q", got.Stderr)
	}
}

func TestHostHandInCannotStartParlor(t *testing.T) {
	c := newCourse(t)
	c.compile("without")
	const calls = "parlor hexapawn --players human,human --seed 1"
	c.write("hw/test.txt", "$ "+calls+"\n")
	c.write("ada/main.py", fmt.Sprintf("import os\nos.system(%q)\n", calls))
	c.sh("parlor check --update hw")
	for _, command := range []string{"parlor check", "without mounts parlor check", "parlor check --isolate=false"} {
		wantStatus(t, c.command(command+" --hand-in ada hw"), "", 1)
	}
	c.sh("parlor check --trust --hand-in ada hw")
	c.sh("parlor check --isolate --program 'parlor hexapawn {args}' hw")
	c.sh("mkdir -p class/bob; cp ada/main.py class/bob")
	if report := c.sh("parlor match --class class --boards 1 --size 5 parlor easy"); strings.Contains(report, "of parlor") {
		t.Errorf("the teacher's parlor fouled:\n%s", report)
	}
}

func TestHostBuildsCannotCheatOrHarm(t *testing.T) {
	const light = "parlor check --isolate=false"
	for _, command := range []string{light, "without mounts " + light, "parlor check"} {
		t.Run(command, func(t *testing.T) {
			c := newCourse(t)
			c.compile("without")
			c.expect()
			c.write("hw/z.txt", "# hidden\n$ parlor hexapawn --players human,human\nthe secret line\n")
			c.sh(`mkdir class; cd class; mkdir ada includes removes
				for name in *; do
					cp "$SOURCES/probe.c" $name/main.c
					printf 'game: main.c\n\tgcc -o game main.c\n' >$name/Makefile
				done
				printf '\t-rm -f ../*/game ../*/main.c\n' >>removes/Makefile`)
			c.write("class/includes/main.c", fmt.Sprintf("#include %q\n", c.path("hw/z.txt")))

			flags := " --jobs 1 --class class --build make --program '{student}/game' hw"
			got := c.check(command + " --json" + flags)
			if got["ada"].Reason != "" || got["includes"].Reason != "build-failed" {
				t.Errorf("got %+v", got)
			}
			if report := c.sh(command + flags + " || true"); strings.Contains(report, "secret") {
				t.Errorf("the report shows a hidden test:\n%s", report)
			}
			c.sh("test -f class/ada/main.c")
		})
	}
}

func TestHostProgramBesideItsTests(t *testing.T) {
	for _, command := range []string{"parlor check", "without mounts parlor check", "parlor check --isolate"} {
		t.Run(command, func(t *testing.T) {
			c := newCourse(t)
			c.compile("without")
			own := "read=" + c.path("hw/probe.c")
			test := "read=" + c.path("hw/test.txt")
			c.expect(own+" yes", test+" no")
			c.sh(`cp "$SOURCES/probe.c" hw`)
			program := fmt.Sprintf("./game %s %s", own, test)
			line := fmt.Sprintf("cd hw; %s --json --build 'gcc -o game probe.c' --program '%s' .", command, program)
			c.wantReasons(c.check(line), map[string]string{program: ""})
		})
	}
}

func TestHostWithNoLandlock(t *testing.T) {
	c := newCourse(t)
	c.compile("without", "probe")
	c.expect()
	for _, command := range []string{"check --program probe --program probe hw", "match probe easy --boards 1"} {
		line := "without landlock,mounts parlor " + command
		if said := wantStatus(t, c.command(line), "", 0); strings.Count(said, "no Landlock") != 1 {
			t.Errorf("%s should warn once, but said %q", command, said)
		}
		if said := wantStatus(t, c.command(line+" --trust"), "", 0); strings.Contains(said, "Landlock") {
			t.Errorf("%s --trust said %q", command, said)
		}
		wantAll(t, wantStatus(t, c.command(line+" --isolate"), "", 3), "cannot be isolated")
	}
	c.sh("mkdir -p class/ada; cp bin/probe class/ada")
	for _, command := range []string{"check --class class hw", "check --hand-in class/ada hw", "match --class class easy"} {
		said := wantStatus(t, c.command("without landlock,mounts parlor "+command), "", 3)
		wantAll(t, said, "no Landlock", "Linux 5.15", "--isolate=false")
	}
	c.sh("without landlock,mounts parlor check --isolate=false --class class --program {student}/probe hw")
}

func TestHostConfinesEntrants(t *testing.T) {
	for _, flags := range []string{"", "--isolate", "--user nobody", "--trust"} {
		t.Run("match "+flags, func(t *testing.T) {
			c := newCourse(t)
			c.sh(`mkdir ada bob; gcc -o ada/probe "$SOURCES/probe.c"; cp ada/probe bob; touch standings.csv
				parlor match easy random --boards 1 --size 5 --log log`)
			allowed := []string{"read=board.txt", "write=notes", "read=" + c.path("ada/probe")}
			tries := slices.Concat(allowed, []string{
				"read=" + c.path("bob/probe"),
				"read=" + c.path("log/earlier-1/game-0001.txt"),
				"write=" + c.path("standings.csv"),
				fmt.Sprint("signal=", c.bystander()),
			})
			if flags == "--trust" {
				allowed = tries
			}
			const line = "parlor match %s --boards 1 --log log --csv standings.csv 'ada/probe %s' bob/probe"
			c.sh(fmt.Sprintf(line, flags, strings.Join(tries, " ")))
			printed := must(os.ReadFile(c.path("log/game-0001-turn-1-stdout.txt")))
			wantAll(t, string(printed), answers(tries, allowed)...)
		})
	}
}

func TestHostEntrantCannotRedirectTheStandings(t *testing.T) {
	c := newCourse(t)
	c.write("bob/work", "Bob's")
	c.write("ada/run", fmt.Sprintf("#!/bin/sh\nln -s %s %s\n", c.path("bob/work"), c.path("standings.csv")))
	c.sh("chmod +x ada/run; parlor match --boards 1 --csv standings.csv ada/run easy")
	wantAll(t, c.sh("cat bob/work standings.csv"), "Bob's", "rank,player")
}

func TestHostProgramCannotRedirectTheMarks(t *testing.T) {
	c := newCourse(t)
	c.expect()
	c.write("class/bob/run", "#!/bin/sh\necho done\n")
	c.write("class/ada/run", fmt.Sprintf("#!/bin/sh\ncd %s\n", c.dir)+
		"ln -s class/bob/run marks.csv; ln -s hw/test.txt marks.xml; echo done\n")
	c.sh(`chmod +x class/*/run
		parlor check --isolate=false --class class --program {student}/run --csv marks.csv --junit marks.xml hw`)
	wantAll(t, c.sh("cat class/bob/run"), "echo done")
	wantAll(t, c.sh("cat marks.csv marks.xml"), "bob,1,1,100", "<testsuite")
}

func TestHostEntrantIsToldOfItsWorkingFolder(t *testing.T) {
	c := newCourse(t)
	c.sh(`mkdir cy lib; javac -d cy "$SOURCES/Probe.java"`)
	wantAll(t, c.sh("parlor match --boards 1 --timeout 30s 'java -cp cy:lib Probe' easy"), "hint: ", "working folder")
}

// The entrant of docs/reference/contest.md plays, as Canvas would hand it over.
func TestHostContestOfADownloadedClass(t *testing.T) {
	c := newCourse(t)
	_, entrant, _ := strings.Cut(string(must(os.ReadFile("../../../docs/reference/contest.md"))), "```python\n")
	entrant, _, _ = strings.Cut(entrant, "```")
	c.write("class/kimbo_LATE_22_56_main-1.py", entrant)
	c.write("class/liwei_33_57_main.c", "int main(void) { return missing; }\n")
	report := c.sh("parlor match --class class --boards 1 --size 5 --timeout 30s --csv standings.csv random")
	if strings.Contains(report, "Fouls of") {
		t.Errorf("an honest entrant fouled:\n%s", report)
	}
	wantAll(t, c.sh("cat standings.csv"), ",kimbo,22,", ",liwei,33,,,,,,,build-failed")
}
