//go:build linux && host

package e2e

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// A language has a right solution to Hexapawn, and the lines with which a teacher's own loop builds and runs it.
type language struct {
	comment    string
	files      map[string]string // the name of each in a hand-in, and in testdata/class
	before     string            // goes at the top of each file
	build, run string
}

var languages = map[string]language{
	"c": {
		comment: "//", files: map[string]string{"main.c": "main.c", "rules.c": "rules.c", "rules.h": "rules.h"},
		build: "gcc -O2 -o game *.c", run: "$student/game",
	},
	"c++": {
		comment: "//", files: map[string]string{"main.cpp": "main.c", "rules.cpp": "rules.c", "rules.h": "rules.h"},
		before: "#include <iostream>\n", build: "g++ -O2 -o game *.cpp", run: "$student/game",
	},
	"go": {
		comment: "//", files: map[string]string{"main.go": "hexapawn.go"},
		build: "go build -o game main.go", run: "$student/game",
	},
	"java": {
		comment: "//", files: map[string]string{"Hexapawn.java": "Hexapawn.java"},
		build: "javac -d . Hexapawn.java", run: "java -cp $student edu.games.Hexapawn",
	},
	"python": {
		comment: "#", files: map[string]string{"main.py": "hexapawn.py", "rules.py": "rules.py"},
		build: "true", run: "python3 $student/main.py",
	},
}

// write makes a class in which no two sources are the same, so that no cache has seen them.
func (l language) write(b *testing.B, dir string, students int) {
	for n := range students {
		student := filepath.Join(dir, fmt.Sprint("student", n))
		if err := os.MkdirAll(student, 0o777); err != nil {
			b.Fatal(err)
		}
		for name, source := range l.files {
			code := fmt.Sprintf("%s%s%s %s\n", l.before, solution(source), l.comment, student)
			if err := os.WriteFile(filepath.Join(student, name), []byte(code), 0o666); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// diffLoop is what a teacher would write without parlor. It isolates nothing, and has the teacher's caches.
const diffLoop = `for student in $PWD/loop/*; do
	(cd $student && %s)
	for test in $PWD/hw/*/*/; do
		cd $test; %s board.txt <input | diff - output; cd $OLDPWD
	done
done`

var typedLine = regexp.MustCompile(`(?m)^(Input .*?: )(.+\n)`)

// splitTests writes each test's input and output beside it, for diffLoop.
func splitTests(b *testing.B, dir string) {
	for _, test := range must(filepath.Glob(filepath.Join(dir, "hw/*/*/test.txt"))) {
		_, dialogue, _ := strings.Cut(string(must(os.ReadFile(test))), "board.txt\n")
		var input strings.Builder
		for _, match := range typedLine.FindAllStringSubmatch(dialogue, -1) {
			input.WriteString(match[2])
		}
		output := typedLine.ReplaceAllString(dialogue, "$1")
		for name, content := range map[string]string{"input": input.String(), "output": output} {
			if err := os.WriteFile(filepath.Join(filepath.Dir(test), name), []byte(content), 0o666); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// BenchmarkLanguages marks 20 isolated students in each language, on an assignment's 40 tests.
// It compares that with the build of -against, and with a shell loop over diff.
func BenchmarkLanguages(b *testing.B) {
	const students = 20
	for _, name := range slices.Sorted(maps.Keys(languages)) {
		b.Run(name, func(b *testing.B) {
			l := languages[name]
			var ours, theirs, loops []time.Duration
			for b.Loop() {
				dir := b.TempDir()
				timeLine := func(line string) time.Duration {
					began := time.Now()
					inFolder(b, dir, line)
					return time.Since(began)
				}
				mark := func(program string) time.Duration {
					inFolder(b, dir, fmt.Sprintf("rm -rf hw; %q assign hexapawn hw --seed %d", program, *benchSeed))
					return timeLine(fmt.Sprintf("%q check --isolate --timeout 60s --class class hw", program))
				}
				l.write(b, filepath.Join(dir, "class"), students)
				l.write(b, filepath.Join(dir, "loop"), students)
				if *against != "" {
					theirs = append(theirs, mark(*against))
				}
				ours = append(ours, mark(parlor))
				splitTests(b, dir)
				loops = append(loops, timeLine(fmt.Sprintf(diffLoop, l.build, l.run)))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(ours), "s")
			b.ReportMetric(median(loops)/median(ours), "times-the-loop")
			if *against != "" {
				b.ReportMetric(median(theirs)/median(ours), "times-as-fast")
			}
		})
	}
}
