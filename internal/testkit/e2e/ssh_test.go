//go:build linux && host

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A host is a throwaway account, set up as the docs say, and a server of this
// test's own on a loopback port. The keys ada and bob are guests; free has a shell.
type host struct {
	t               testing.TB
	dir, user, port string
}

func newHost(t testing.TB) host {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	h := host{t, must(os.MkdirTemp("", "parlor-host-")), fmt.Sprintf("parlor%08x", rand.Uint32()), fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)}
	t.Cleanup(func() { os.RemoveAll(h.dir) })
	h.run(`chmod 755 . && install -m 755 "$0" parlor
		for key in host free ada bob; do ssh-keygen -q -t ed25519 -N '' -C $key -f $key; done
		echo "[127.0.0.1]:` + h.port + ` $(cat host.pub)" >known`)
	t.Cleanup(func() { h.run("userdel --force --remove " + h.user) })
	h.run(h.recipe("useradd"))
	return h
}

func (h host) run(script string) string { return inFolder(h.t, h.dir, script) }

func (h host) path(name string) string { return filepath.Join(h.dir, name) }

// recipe returns the block of the hosting page that holds a word, with this host's
// account, paths and keys.
func (h host) recipe(word string) string {
	page := string(must(os.ReadFile("../../../docs/host.md")))
	for _, block := range regexp.MustCompile(`(?m)(^    .*\n)+`).FindAllString(page, -1) {
		if strings.Contains(block, word) {
			block = regexp.MustCompile(`(?m)^    `).ReplaceAllString(block, "")
			block = regexp.MustCompile(`\bplay\b`).ReplaceAllString(block, h.user)
			return strings.NewReplacer(
				"/usr/local/bin", h.dir, "/var/lib/parlor", h.path("data"), "/etc/ssh", h.dir,
				"/var/backups/parlor", h.path("backups"),
				"ssh-ed25519 AAAA... ada\n", h.run("cat ada.pub"), "ssh-ed25519 AAAA... bob\n", h.run("cat bob.pub"),
			).Replace(block)
		}
	}
	h.t.Fatalf("the page has no recipe with %q", word)
	return ""
}

// admit adds the recipe with a word, and the key free, to the account's keys.
func (h host) admit(word string) {
	h.run("cat - free.pub >>~" + h.user + "/.ssh/authorized_keys <<'END'\n" + h.recipe(word) + "END")
}

// configureOpenSSH writes settings that end in a Match block, as many hosts' do.
func (h host) configureOpenSSH(usePAM string) {
	h.run(`mkdir -p /run/sshd
		printf '%s\n' "ListenAddress 127.0.0.1:` + h.port + `" "HostKey $PWD/host" "PidFile none" "AllowUsers ` + h.user + `" \
			"PasswordAuthentication no" "KbdInteractiveAuthentication no" "UsePAM ` + usePAM + `" \
			"Match User nobody" "X11Forwarding no" >sshd_config`)
}

func (h host) startOpenSSH() { h.start("/usr/sbin/sshd", "-D", "-e", "-f", h.path("sshd_config")) }

func (h host) startDropbear(options ...string) {
	h.run("dropbearconvert openssh dropbear host host.dropbear")
	options = append(options, "-F", "-E", "-s", "-w", "-r", h.path("host.dropbear"), "-P", h.path("pid"))
	h.start("/usr/sbin/dropbear", append(options, "-p", "127.0.0.1:"+h.port)...)
}

func (h host) start(program string, args ...string) {
	server := exec.Command(program, args...)
	log := must(os.Create(h.path("log")))
	defer log.Close()
	server.Stderr = log
	if err := server.Start(); err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() {
		server.Process.Kill()
		if server.Wait(); h.t.Failed() {
			h.t.Log(h.run("tail log"))
		}
	})
	if !eventually(func() bool {
		connection, err := net.Dial("tcp", "127.0.0.1:"+h.port)
		return err == nil && connection.Close() == nil
	}) {
		h.t.Fatal(program, "did not start")
	}
}

func (h host) ssh(key, terminal, words string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(h.t.Context(), patience) // a test that hangs would leave its account behind
	h.t.Cleanup(cancel)
	if strings.HasPrefix(words, "-") { // which ssh would take for its own, even after the host
		return h.client(ctx, key, terminal, "--", words)
	}
	return h.client(ctx, key, terminal, words)
}

func (h host) client(ctx context.Context, key, terminal string, words ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "ssh", "-F", "none", "-p", h.port, "-i", h.path(key), terminal, "-o", "BatchMode=yes", "-o", "IdentitiesOnly=yes",
		"-o", "IdentityAgent=none", "-o", "UserKnownHostsFile="+h.path("known"), "-o", "KexAlgorithms=curve25519-sha256",
		h.user+"@127.0.0.1")
	cmd.Args = append(cmd.Args, words...)
	return cmd
}

func TestHostOverSSH(t *testing.T) {
	for name, start := range map[string]func(host){
		// Without PAM, sshd refuses an account that is locked.
		"OpenSSH":  func(h host) { h.configureOpenSSH("no"); h.startOpenSSH() },
		"Dropbear": func(h host) { h.startDropbear() },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			h.admit("command=")
			start(h)
			t.Run("with a shell", h.testShell)
			t.Run("work ends with the link", h.testWorkEndsWithTheLink)
			t.Run("a guest's words", h.testGuestWords)
			t.Run("what a guest is refused", h.testRefusals)
			t.Run("two guests", h.testTwoGuests)
			t.Run("a cut connection", h.testCutConnection)
		})
	}
}

// The recipes ask every 20 seconds, and the test every second.
func TestHostEndsADeadLink(t *testing.T) {
	for name, start := range map[string]func(host){
		"OpenSSH": func(h host) {
			h.configureOpenSSH("no")
			h.run(strings.Replace(h.recipe("ClientAliveInterval"), "Interval 20", "Interval 1", 1))
			h.startOpenSSH()
		},
		"Dropbear": func(h host) {
			options := strings.Split(h.recipe("DROPBEAR_EXTRA_ARGS"), `"`)[1]
			h.startDropbear(strings.Fields(strings.Replace(options, "-K 20", "-K 1", 1))...)
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			h.admit("command=")
			start(h)
			ada := onTerminal(t, h.ssh("ada", "-t", "hexapawn --shared"), 80)
			ada.expect(movePrompt)
			bob := onTerminal(t, h.ssh("bob", "-t", "join"), 80)
			bob.expect("ada is here", "Waiting for ada")
			ada.cmd.Process.Signal(syscall.SIGSTOP) // the link stays open, but nothing answers
			bob.expect("ada has left")
			bob.step("who", "ada (away) and bob")
		})
	}
}

// This follows every step of the page for OpenSSH, and then backs the host up during a game.
func TestHostAsThePageSays(t *testing.T) {
	for _, usePAM := range []string{"yes", "no"} {
		t.Run("UsePAM "+usePAM, func(t *testing.T) {
			h := newHost(t)
			h.admit("command=")
			h.configureOpenSSH(usePAM)
			h.run(h.recipe("Match User") + "/usr/sbin/sshd -t -f sshd_config")
			h.startOpenSSH()
			for _, name := range []string{"ada", "bob"} {
				wantAll(t, output(t, h.ssh(name, "-T", "hexapawn --shared"), "save file\n"), "join "+name, "restricted account")
			}
			wantAll(t, wantStatus(t, h.ssh("ada", "-T", "sh"), "", 2), "no game")

			ada := onTerminal(t, h.ssh("ada", "-t", "daily sirtet"), 80)
			ada.expect("Input [")
			ada.step("0 0 0", "44 pieces to go")
			wantAll(t, wantStatus(t, h.ssh("ada", "-T", "resume sirtet"), "", 2), "ssh -t")
			h.run(h.recipe("flock") + "mkdir restored && tar -C restored -xf backups/data.tar")
			ada.step("resign", "You are number 1 of 1")

			restored := onTerminal(t, exec.Command(parlor, as("ada", h.path("restored"), "daily sirtet --restricted")...), 80)
			restored.expect("Resumed after 1 move")
			restored.step("resign", "You are number 1 of 1")
		})
	}
}

func (h host) testShell(t *testing.T) {
	want := output(t, exec.Command(parlor, "hexapawn", "--seed", "1"), shortGame)
	wantAll(t, output(t, h.ssh("free", "-T", h.path("parlor")+" hexapawn --seed 1"), shortGame), want)

	s := onTerminal(t, h.ssh("free", "-t", h.path("parlor")+" tetris"), 80)
	s.expect("Enter to start")
	s.send("\rsey")
	s.expect("GAME OVER")
	s.send("q")
	s.expect("Result: game over")
	s.wantExit(0)
}

func (h host) testWorkEndsWithTheLink(t *testing.T) {
	client := h.ssh("free", "-T", "echo $$; exec "+h.path("parlor"))
	client.Stdin = strings.NewReader("sirtet 32x32 hand 9\nauto 100000\n")
	out := bufio.NewReader(must(client.StdoutPipe()))
	if err := client.Start(); err != nil {
		t.Fatal(err)
	}
	var pid int
	must(fmt.Fscan(out, &pid))
	process := must(os.FindProcess(pid))
	defer process.Kill()
	if !eventually(func() bool { return cpuTime(pid) > float64(300*time.Millisecond) }) {
		t.Error("the work did not begin")
	}
	client.Process.Kill()
	client.Wait()
	if !eventually(func() bool {
		_, err := os.Stat(fmt.Sprintf("/proc/%d/cwd", pid)) // which a zombie lacks too
		return err != nil
	}) {
		t.Error("the work went on")
	}
}

func (h host) testGuestWords(t *testing.T) {
	s := onTerminal(t, h.ssh("bob", "-t", "mines --mode expert"), 120)
	s.expect("--size 30x16 --mines 99", "Input [")
	s.send("u e5\r")
	s.expect("+---", "Input [")
	s.send("quit\r")
	s.wantExit(0)

	wantAll(t, output(t, h.ssh("bob", "-T", "hexapawn --json --players a,b"), shortGame), `"played":["8 5"]`, `"over":true`, "not ranked")
	for words, want := range map[string]string{"games": "mines", "who": "Nobody", "scores": "No scores", "parlor help mines": "--mode"} {
		wantAll(t, output(t, h.ssh("bob", "-T", words), ""), want)
	}
}

func (h host) testRefusals(t *testing.T) {
	file := h.path("data/file") // where the account could write
	for _, words := range []string{
		"hexapawn --name ada", "join --name=ada", "watch ada --name ada", "who --data FILE", "scores --data FILE", "--data FILE",
		"--load FILE", "hexapawn --record FILE", "mines --board FILE", "sirtet --deal FILE", "penguins --board FILE", "--ssh",
		"check FILE --program true", "match true true", "bench mines", "assign mines FILE",
		"penguins generate random 5 5 FILE", "penguins view FILE", "penguins phase=movement FILE FILE",
		"touch FILE", "who; touch FILE", "hexapawn $(touch FILE)", "who >FILE", "hexapawn 'open",
	} {
		said := wantStatus(t, h.ssh("bob", "-T", strings.ReplaceAll(words, "FILE", file)), "", 2)
		if !strings.HasPrefix(said, "parlor: ") || strings.Count(said, "\n") != 1 || strings.Contains(said, "no such file") {
			t.Errorf("%s: want a refusal in one sentence, got %q", words, said)
		}
	}
	typed := output(t, h.ssh("bob", "-T", "sirtet"), "save "+file+"\nload "+file+"\nnew --deal "+file+"\n")
	if strings.Count(typed, "restricted account") != 3 {
		t.Errorf("got:\n%s", typed)
	}
	if _, err := os.Stat(file); err == nil {
		t.Error("a guest made a file")
	}
}

func (h host) testTwoGuests(t *testing.T) {
	wantAll(t, wantStatus(t, h.ssh("bob", "-T", "join"), "", 2), "no shared game")
	ada := onTerminal(t, h.ssh("ada", "-t", "hexapawn --shared"), 80)
	ada.expect(movePrompt)
	ada.send("8 5\r")
	ada.expect("Waiting for anyone")
	bob := onTerminal(t, h.ssh("bob", "-t", "join"), 80)
	bob.expect("Joined", movePrompt)
	bob.send("3 6\r")
	bob.expect("Waiting for ada")
	bob.cmd.Process.Kill()
	ada.expect("plays 3 6", movePrompt)
	ada.send("5 1\r")
	ada.expect("wins")
	wantOneResult(t, output(t, h.ssh("bob", "-T", "scores"), ""), "ada", "bob")

	// Bob has yet to see the end, so this is a game for him to resume.
	wantAll(t, output(t, h.ssh("bob", "-T", "hexapawn --resume"), ""), "White (ada) wins")
	wantOneResult(t, output(t, h.ssh("bob", "-T", "scores"), ""), "ada", "bob")
}

func (h host) testCutConnection(t *testing.T) {
	s := onTerminal(t, h.ssh("ada", "-t", ""), 80)
	s.expect("[game]")
	s.step("hexapawn --size 4 --players a,b", "White (a) to move", movePrompt)
	s.step("13 9", "Black (b) to move")
	s.cmd.Process.Kill()

	wantAll(t, wantStatus(t, h.ssh("bob", "-T", "hexapawn --resume"), "", 2), "bob has no unfinished game")
	s = onTerminal(t, h.ssh("ada", "-t", "resume"), 80)
	s.expect("Resumed after 1 move", movePrompt)
	s.send("history\r")
	s.expect("1. 13 9", movePrompt)
	s.send("quit\r")
	s.wantExit(0)
}
