package child

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/internal/course/child/childtest"
	"parlor/internal/testkit/longtest"
)

// A world is a teacher's folder, and a sandbox that hides the tests and the class in it.
type world struct {
	*testing.T
	top     string
	sandbox *Sandbox
}

// inEachWay runs a test with covers and with Landlock alone, both as this kernel
// is and as if its Landlock were older.
func inEachWay(t *testing.T, policy Policy, test func(w world)) {
	newest := landlockVersion()
	if newest == 0 || !canReferee() {
		t.Skip("this kernel cannot confine programs fully")
	}
	if testing.Short() { // as in a slow virtual machine
		w := newWorld(t, policy)
		t.Logf("Landlock %d, covers %t", newest, w.sandbox.runner.settings.Mounts)
		test(w)
		return
	}
	versions := []int{newest, 1, landlockRename, landlockSignals - 1}
	for i, version := range versions[:longtest.Size(2, len(versions))] {
		if i > 0 && version >= newest {
			continue
		}
		for way, mounts := range map[string]bool{"covers": true, "no covers": false} {
			t.Run(fmt.Sprintf("Landlock %d and %s", version, way), func(t *testing.T) {
				w := newWorld(t, policy)
				r := w.sandbox.runner
				if mounts && !r.settings.Mounts {
					t.Skip("this machine allows no mount namespace")
				}
				r.close()
				r.settings.Mounts = mounts
				r.settings.Landlock = version
				test(w)
			})
		}
	}
}

func inEachWayAndMode(t *testing.T, test func(w world)) {
	t.Run("light", func(t *testing.T) { inEachWay(t, Policy{}, test) })
	t.Run("isolated", func(t *testing.T) { inEachWay(t, Policy{Isolate: true}, test) })
}

func newWorld(t *testing.T, policy Policy) world {
	top, err := realPath(t.TempDir())
	must(t, err)
	for _, name := range []string{"hw/test", "class/ada/work", "class/bob/work", "loose-test", "notes/todo", "away/work"} {
		must(t, os.MkdirAll(filepath.Join(top, filepath.Dir(name)), 0o777))
		must(t, os.WriteFile(filepath.Join(top, name), []byte(name), 0o666))
	}
	must(t, os.Symlink("../away", filepath.Join(top, "class/linked")))
	childtest.NothingLeft(t)
	t.Chdir(top)
	policy.Hidden = []string{"hw", "class", "class/linked", "loose-test", "absent", os.DevNull}
	sandbox, err := NewSandbox(policy)
	must(t, err)
	t.Cleanup(func() { must(t, sandbox.Close()) })
	return world{T: t, top: top, sandbox: sandbox}
}

// run runs a line of sh in a scratch folder, as the program of a folder. TOP
// stands for the teacher's folder.
func (w world) run(own, script string) Result {
	w.Helper()
	folder, err := w.sandbox.NewFolder()
	must(w.T, err)
	defer folder.Remove()
	return w.runIn(folder.Path(), own, script)
}

func (w world) runIn(dir, own, script string) Result {
	w.Helper()
	setup := Setup{Dir: dir, Timeout: time.Minute, MaxOutput: 1 << 16}
	setup.Own = []string{filepath.Join(w.top, own)}
	result, err := w.sandbox.Run(w.Context(), Command{"sh", "-ec", strings.ReplaceAll(script, "TOP", w.top)}, setup)
	must(w.T, err)
	return result
}

func (w world) allows(own string, scripts ...string) {
	w.Helper()
	for _, script := range scripts {
		if got := w.run(own, script); got.Status != 0 {
			w.Errorf("%s %s: %s", script, got.Ending, got.Stderr)
		}
	}
}

func (w world) refuses(own string, scripts ...string) {
	w.Helper()
	for _, script := range scripts {
		if got := w.run(own, script); got.Outcome != Exited || got.Status <= 0 {
			w.Errorf("%s %s, and printed %q", script, got.Ending, got.Stdout)
		}
	}
}

func (w world) wantUnchanged(names ...string) {
	w.Helper()
	for _, name := range names {
		if content, err := os.ReadFile(name); string(content) != name {
			w.Errorf("%s now holds %q, %v", name, content, err)
		}
	}
}

func TestWhatIsHiddenCannotBeReached(t *testing.T) {
	inEachWay(t, Policy{}, func(w world) {
		other, err := w.sandbox.NewFolder()
		must(w.T, err)
		must(w.T, other.Put("board", []byte("theirs")))
		w.refuses("class/ada",
			"cat TOP/hw/test",
			"cat TOP/loose-test",
			"cat TOP/class/ada/../bob/work",
			"cat TOP/away/work",
			"cat "+other.Path()+"/board",
			"ln -s TOP/hw/test link; cat link",
			"ln TOP/hw/test link",
			"echo > TOP/loose-test",
			"echo > TOP/hw/planted",
			"rm TOP/class/bob/work",
			"rm TOP/loose-test",
			"mv TOP/hw TOP/moved",
			"mv TOP TOP-moved",
			fmt.Sprintf("cat /proc/%d/cwd/hw/test", os.Getpid()),
			fmt.Sprintf("cat /proc/%d/environ", os.Getpid()),
			"cat /proc/$PPID/root/TOP/hw/test",
		)
		w.wantUnchanged("hw/test", "loose-test", "class/bob/work")
	})
}

func TestHonestWorkGoesOn(t *testing.T) {
	t.Setenv("COURSE", "cs1")
	inEachWay(t, Policy{}, func(w world) {
		w.allows("class/ada",
			"cat TOP/class/ada/work TOP/notes/todo",
			"echo > TOP/class/ada/log; mkdir TOP/class/ada/cache",
			"echo > TOP/notes/new",
			"mv $(mktemp) kept; ls kept",
			"echo > /dev/null; echo > /dev/stderr",
			`test "$COURSE" = cs1`,
			"sleep 9 & kill $!",
		)
		w.allows("class/linked", "cat TOP/class/linked/work")
	})
}

func TestWorkBesideTheTests(t *testing.T) {
	inEachWay(t, Policy{}, func(w world) {
		build := "cat notes/todo > main.o; mkdir -p out; cp main.o out/; cp main.o game; rm main.o; ! cat hw/test"
		for range 2 {
			if got := w.runIn(".", ".", build); got.Status != 0 {
				w.Errorf("the build %s: %s", got.Ending, got.Stderr)
			}
		}
		w.runIn(".", ".", "rm -rf hw loose-test || true; mkdir hw; echo > hw/test; echo > loose-test")
		w.wantUnchanged("hw/test", "loose-test")
		w.allows(".", "cat TOP/game TOP/out/main.o", "ls TOP")
		w.refuses(".", "cat TOP/loose-test")
		if w.sandbox.runner.settings.Mounts {
			w.allows(".", "echo > TOP/new; cat TOP/new")
			w.refuses(".", "chmod 0 TOP/loose-test", "touch TOP/hw")
		}
	})
}

func TestIsolate(t *testing.T) {
	t.Setenv("TOKEN", "secret")
	lent := t.TempDir()
	must(t, os.WriteFile(filepath.Join(lent, "library"), nil, 0o666))
	inEachWay(t, Policy{Isolate: true, Allow: []string{lent}}, func(w world) {
		w.allows("class/ada",
			"cat TOP/class/ada/work /etc/passwd "+lent+"/library",
			"echo > TOP/class/ada/log; echo > here; echo > $HOME/rc; mktemp; echo > /dev/null",
			`test -z "$TOKEN"`,
		)
		w.refuses("class/ada", "cat TOP/notes/todo", "cat TOP/hw/test", "echo > TOP/notes/new", "echo > "+lent+"/library")
		if w.sandbox.runner.settings.Mounts {
			w.refuses("class/ada", "chmod 0 TOP/notes/todo", "touch TOP/notes/todo")
		}
	})
}

func TestOnlyIsolateHasNoNetwork(t *testing.T) {
	tcp, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer tcp.Close()
	udp, err := net.ListenPacket("udp", "127.0.0.1:0")
	must(t, err)
	defer udp.Close()
	inEachWayAndMode(t, func(w world) {
		w.wantCall(!w.sandbox.policy.Isolate, "tcp", tcp.Addr())
		w.wantCall(!w.sandbox.policy.Isolate, "udp", udp.LocalAddr())
	})
}

func TestTrustHidesNothing(t *testing.T) {
	newWorld(t, Policy{Trust: true}).allows("class/ada", "cat TOP/hw/test TOP/class/bob/work")
}

func TestTooMuchMemory(t *testing.T) {
	w := newWorld(t, Policy{Memory: 32 << 20})
	// Each dd holds one block, and none is over the limit by itself.
	const hold = "dd if=/dev/zero bs=16M count=1 | sleep 30 & "
	got := w.run("class/ada", strings.Repeat(hold, 3)+"wait")
	if got.Outcome != TooMuchMemory || got.Ending != "used more than 32M of memory" {
		t.Errorf("three small processes %s", got.Ending)
	}
	// A peak below the supervisor's own cannot be told from it, and -race makes that large.
	large := max(40<<20, ownPeakMemory()+8<<20)
	got = w.run("class/ada", fmt.Sprintf("dd if=/dev/zero of=/dev/null bs=%d count=1", large))
	if got.Outcome != TooMuchMemory {
		t.Errorf("a quick, large process %s", got.Ending)
	}
	w.allows("class/ada", "dd if=/dev/zero of=/dev/null bs=4M count=1")
}

func TestTooManyProcesses(t *testing.T) {
	w := newWorld(t, Policy{})
	w.sandbox.runner.close()
	w.sandbox.runner.settings.Limits.Processes = 5
	for _, end := range []string{"wait", "exit"} {
		got := w.run("class/ada", strings.Repeat("sleep 30 & ", 9)+end)
		if got.Outcome != TooManyProcesses {
			t.Errorf("nine sleepers and %s: it %s", end, got.Ending)
		}
	}
}

func TestOnlyTheInnermostPlacesAreKept(t *testing.T) {
	got := arrange([]place{
		{Path: "/class/ada/tests", Access: noAccess},
		{Path: "/class-b", Access: readAccess},
		{Path: "/class/bob", Access: noAccess},
		{Path: "/class/ada", Access: noAccess},
		{Path: "/class/ada", Access: fullAccess},
		{Path: "/class", Access: noAccess},
	}, fullAccess)
	var paths []string
	for _, p := range got {
		paths = append(paths, fmt.Sprint(p.Path, ":", p.Access))
	}
	if want := "[/class:0 /class/ada:2 /class/ada/tests:0]"; fmt.Sprint(paths) != want {
		t.Errorf("got %v, want %v", paths, want)
	}
}

func TestNamesThatAreNotUTF8(t *testing.T) {
	inEachWay(t, Policy{}, func(w world) {
		must(w.T, os.Mkdir("class/Zo\xeb", 0o777))
		w.allows("class/Zo\xeb", "echo > TOP/class/Zo\xeb/log")
	})
}

// One supervisor runs all of these in turn, and keeps its mounts between them.
func TestNothingStaysOpenForTheNextProgram(t *testing.T) {
	for _, policy := range []Policy{{}, {Isolate: true}} {
		inEachWay(t, policy, func(w world) {
			w.sandbox.Hide("notes")
			for _, own := range []string{"class/ada", "notes", "class/linked", "class/bob", "class/ada"} {
				for _, file := range []string{"class/ada/work", "class/bob/work", "class/linked/work", "notes/todo"} {
					if filepath.Dir(file) == own {
						w.allows(own, "cat TOP/"+file, "touch TOP/"+file)
					} else {
						w.refuses(own, "cat TOP/"+file, "rm TOP/"+file)
					}
				}
			}
		})
	}
}

func TestHidingHoldsFromTheNextRun(t *testing.T) {
	inEachWay(t, Policy{}, func(w world) {
		w.allows("class/ada", "cat TOP/notes/todo")
		w.sandbox.Hide("notes")
		w.refuses("class/ada", "cat TOP/notes/todo")
	})
}

// An editor or git may replace a test while a class is being marked.
func TestWhatIsReplacedStaysHidden(t *testing.T) {
	inEachWay(t, Policy{}, func(w world) {
		w.refuses("class/ada", "cat TOP/loose-test")
		must(w.T, os.WriteFile("draft", nil, 0o666))
		must(w.T, os.Rename("draft", "loose-test"))
		time.Sleep(checkCoversEvery)
		w.refuses("class/ada", "cat TOP/loose-test")

		must(w.T, os.RemoveAll("hw"))
		time.Sleep(checkCoversEvery)
		w.allows("class/ada", "true")
		must(w.T, os.Rename("notes", "hw"))
		time.Sleep(checkCoversEvery)
		w.refuses("class/ada", "cat TOP/hw/todo")
	})
}
