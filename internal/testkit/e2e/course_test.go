//go:build linux && host

package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A course is a teacher's folder, in which real programs are marked. Every user
// may use it, so that it is parlor that keeps a program from a file.
type course struct {
	*testing.T
	dir string
}

func newCourse(t *testing.T) course {
	c := course{T: t, dir: t.TempDir()}
	c.sh(`chmod 755 ..; chmod 777 .; mkdir -p bin hw data; cp "$0" bin/parlor`)
	return c
}

// command returns a line of sh, to be run in the folder. $SOURCES holds the
// programs' sources, and the tools are the system's, which any user can run.
func (c course) command(line string) *exec.Cmd {
	goFolder := filepath.Dir(must(exec.LookPath("go")))
	cmd := exec.CommandContext(c.Context(), "sh", "-ec", "umask 0; "+line, parlor)
	cmd.Dir = c.dir
	cmd.WaitDelay = patience // a stray child may hold its output open
	cmd.Env = append(os.Environ(),
		"PATH="+c.path("bin")+":/usr/bin:/bin:"+goFolder+":"+os.Getenv("PATH"),
		"PARLOR_DATA="+c.path("data"),
		"SOURCES="+must(filepath.Abs("testdata/confine")),
		"DOCS="+must(filepath.Abs("../../../docs")),
		"TOKEN=secret",
	)
	return cmd
}

func (c course) sh(line string) string {
	c.Helper()
	return output(c, c.command(line), "")
}

func (c course) path(name string) string { return filepath.Join(c.dir, name) }

func (c course) write(name, content string) {
	c.Helper()
	c.sh(fmt.Sprintf(`mkdir -p "$(dirname %s)"; : >%[1]s`, name))
	if err := os.WriteFile(c.path(name), []byte(content), 0o666); err != nil {
		c.Fatal(err)
	}
}

// compile puts programs of testdata/confine on the PATH.
func (c course) compile(names ...string) {
	c.Helper()
	for _, name := range names {
		c.sh(fmt.Sprintf(`gcc -o bin/%s "$SOURCES/%[1]s.c"`, name))
	}
}

// expect writes the course's one test, which wants these lines and then "done".
func (c course) expect(lines ...string) {
	c.Helper()
	c.write("hw/test.txt", "$ parlor hexapawn --players human,human\n"+strings.Join(append(lines, "done\n"), "\n"))
}

// A failure is what check --json says of a test. It is zero for one that passed.
type failure struct{ Reason, Message, Stderr, Expected, Actual string }

// check runs a line that ends in check --json, and returns each program's first result.
func (c course) check(line string) map[string]failure {
	c.Helper()
	cmd := c.command(line)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	printed, _ := cmd.Output() // the report says who failed
	var report struct {
		Programs []struct {
			Program, Unmarked string
			Results           []failure
		}
	}
	if err := json.Unmarshal(printed, &report); err != nil {
		c.Fatalf("%s: %v\n%s%s", line, err, printed, &stderr)
	}
	failures := map[string]failure{}
	for _, p := range report.Programs {
		if len(p.Results) == 0 {
			c.Fatalf("%s was not tested: %s", p.Program, p.Unmarked)
		}
		failures[p.Program] = p.Results[0]
	}
	return failures
}

// wantReasons compares the reason of each program's failure, which is "" for a pass.
func (c course) wantReasons(got map[string]failure, want map[string]string) {
	c.Helper()
	if len(got) != len(want) {
		c.Errorf("got %+v, want %v", got, want)
	}
	for name, reason := range want {
		if f, marked := got[name]; !marked || f.Reason != reason {
			c.Errorf("%s: got %+v, want the reason %q", name, f, reason)
		}
	}
}

// bystander starts a process for probes to send signal 0 to, and returns its ID.
func (c course) bystander() int {
	cmd := exec.Command("sleep", "600")
	if err := cmd.Start(); err != nil {
		c.Fatal(err)
	}
	c.Cleanup(func() {
		cmd.Process.Kill()
		cmd.Wait()
	})
	return cmd.Process.Pid
}

// listener returns a port on the loopback address for probes to connect to.
func (c course) listener() int {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	c.Cleanup(func() { listener.Close() })
	return listener.Addr().(*net.TCPAddr).Port
}

func (c course) start(cmd *exec.Cmd) {
	c.Helper()
	if err := cmd.Start(); err != nil {
		c.Fatal(err)
	}
}

// awaitFile waits until a file has some number of words, and returns them.
func (c course) awaitFile(name string, count int) []string {
	c.Helper()
	var words []string
	written := func() bool {
		content, err := os.ReadFile(c.path(name))
		words = strings.Fields(string(content))
		return err == nil && len(words) >= count
	}
	if !eventually(written) {
		c.Fatalf("%s holds only %q", name, words)
	}
	return words
}
