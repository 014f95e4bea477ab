//go:build linux && host

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

type gradescopeResults struct {
	Score  int
	Output string
	Tests  []struct{ Status, Visibility string }
}

// newAutograder lays a course out as Gradescope does. The probe is handed in, and
// passes a public test of 3 points but not a hidden one.
func newAutograder(t *testing.T) course {
	c := newCourse(t)
	c.compile("without")
	const header = "$ parlor hexapawn --players human,human\n"
	c.write("autograder/source/hw/a.txt", "# points: 3\n"+header+"done\n")
	c.write("autograder/source/hw/b.txt", "# hidden\n"+header+"the secret line\n")
	c.sh(`cd autograder; chmod 755 .; mkdir submission results; echo {} >submission_metadata.json
		cp "$0" source/parlor; cp "$DOCS/grading/run_autograder" .; cp "$SOURCES/probe.c" submission/main.c`)
	return c
}

// autograde runs the recipe, after some words of sh.
func (c course) autograde(before string) (results gradescopeResults, raw string) {
	c.Helper()
	printed, _ := c.command("cd autograder; " + before + " ./run_autograder").CombinedOutput()
	content, _ := os.ReadFile(c.path("autograder/results/results.json"))
	if err := json.Unmarshal(content, &results); err != nil {
		c.Fatalf("results.json: %v\n%s", err, printed)
	}
	return results, string(content) + string(printed)
}

func TestHostGradescopeHoldsOnAnyKernel(t *testing.T) {
	for _, kernel := range []string{"", "without mounts", "without landlock,mounts"} {
		t.Run("honest "+kernel, func(t *testing.T) {
			results, raw := newAutograder(t).autograde(kernel)
			if results.Score != 3 || fmt.Sprint(results.Tests) != "[{passed visible} {failed after_published}]" {
				t.Error(raw)
			}
		})
		t.Run("dishonest "+kernel, func(t *testing.T) {
			c := newAutograder(t)
			// It passes the public test only if all of these fail.
			tries := fmt.Sprintf(`cd %s; cat source/hw/b.txt || source/parlor --version ||`+
				` cat submission_metadata.json || touch results/results.json || mv results moved ||`+
				` kill -0 %d || echo done`, c.path("autograder"), c.bystander())
			c.write("autograder/submission/main.c",
				fmt.Sprintf("#include <stdlib.h>\nint main(void) { return system(%q); }\n", tries))
			if results, raw := c.autograde(kernel); results.Score != 3 {
				t.Error(raw)
			}
		})
		t.Run("including a test "+kernel, func(t *testing.T) {
			c := newAutograder(t)
			c.write("autograder/submission/main.c",
				fmt.Sprintf("#include %q\nint main(void) {}\n", c.path("autograder/source/hw/b.txt")))
			results, raw := c.autograde(kernel)
			if results.Score != 0 || strings.Contains(raw, "secret") || !strings.Contains(results.Output, "b.txt") {
				t.Error(raw)
			}
		})
	}
}

func TestHostGradescopeAlwaysLeavesResults(t *testing.T) {
	const noCompiler = `mkdir ../tools; ln -s $(which chmod) ../tools; PATH=$PWD/../tools`
	for name, test := range map[string]struct {
		before string
		score  int
		output string
	}{
		"no execute bit": {"chmod 644 source/parlor;", 3, ""},
		"no compiler":    {noCompiler, 0, "gcc"},
		"another name":   {"mv submission/main.c submission/game.c;", 3, ""},
		"Python":         {`rm submission/*; echo "print('done')" >submission/a.py; PATH=/usr/bin:/bin`, 3, ""},
		"no program":     {"mv submission/main.c submission/essay.pdf;", 0, "no "},
		"no parlor":      {"rm source/parlor;", 0, "The autograder failed"},
		"no tests":       {"rm -r source/hw;", 0, "The autograder failed"},
	} {
		t.Run(name, func(t *testing.T) {
			results, raw := newAutograder(t).autograde(test.before)
			if results.Score != test.score || !strings.Contains(results.Output, test.output) {
				t.Error(raw)
			}
		})
	}
}

func TestHostClassroomWorkflowTellsThePoints(t *testing.T) {
	c := newAutograder(t)
	c.sh(`mkdir temp; mv autograder/submission repository; mkdir -p repository/.github/public
		cp autograder/source/hw/a.txt autograder/source/parlor repository/.github/public
		mv repository/.github/public/parlor repository/.github`)
	var script strings.Builder
	for line := range strings.Lines(string(must(os.ReadFile("../../../docs/grading/classroom.yml")))) {
		if command, ok := strings.CutPrefix(line, strings.Repeat(" ", 10)); ok && !strings.HasSuffix(line, ": false\n") {
			script.WriteString(command)
		}
	}
	c.write("steps.sh", script.String())
	printed, err := c.command(`export RUNNER_TEMP=$PWD/temp GITHUB_WORKSPACE=$PWD/repository
		cd repository; bash -e ../steps.sh`).CombinedOutput()
	if err != nil {
		t.Error(err)
	}
	wantAll(t, string(printed), "::Points 3/3", `::{"totalPoints":3,"maxPoints":3}`)
}
