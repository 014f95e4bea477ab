//go:build linux && host

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// inFolder runs a line of sh, in which $1 is the checkout.
func inFolder(t *testing.T, dir, line string) string {
	t.Helper()
	cmd := exec.Command("sh", "-ec", line, parlor, must(filepath.Abs("../..")))
	cmd.Dir = dir
	return output(t, cmd, "")
}

func TestHostWithNothingButTheBinary(t *testing.T) {
	root := t.TempDir()
	inFolder(t, root, `cp "$0" parlor`)
	jailed := func(env []string, args ...string) *exec.Cmd {
		return &exec.Cmd{Path: "/parlor", Args: append([]string{"parlor"}, args...), Dir: "/", Env: env, SysProcAttr: &syscall.SysProcAttr{Chroot: root}}
	}
	wantAll(t, output(t, jailed([]string{}, "penguins", "--size", "5"), "auto 99\n"), "Rank  Fish")

	s := onTerminal(t, jailed([]string{}, "hexapawn"), 80)
	s.expect(movePrompt)
	s.send("8 5\r")
	s.expect("not being kept", movePrompt)
	s.send("quit\r")
	s.wantExit(0)

	s = onTerminal(t, jailed([]string{"TERM=xterm-ghostty"}, "tetris"), 80)
	s.expect("Enter to start")
	s.send("q")
	s.wantExit(0)
}

func TestHostInstallsFromACloneAndFromTheArchive(t *testing.T) {
	dir := t.TempDir()
	const dist = "make -s dist PLATFORMS=$(go env GOOS)-$(go env GOARCH) && cat dist/SHA256SUMS"
	inFolder(t, dir, `git clone -q "file://$1" clone`)
	sums := inFolder(t, dir, "cd clone && "+dist)
	inFolder(t, dir, `cd clone/dist && sha256sum -c SHA256SUMS && mkdir ../../archive ../../binary
		tar xzf parlor-*[0-9].[0-9].tar.gz --strip-components=1 -C ../../archive
		tar xzf parlor-*-linux-*.tar.gz --strip-components=1 -C ../../binary`)
	if again := inFolder(t, dir, "cd archive && "+dist); again != sums {
		t.Errorf("the clone gave\n%sand its archive\n%s", sums, again)
	}
	commit := strings.TrimSpace(inFolder(t, dir, "git -C clone rev-parse --short=7 HEAD"))
	wantAll(t, inFolder(t, dir, "binary/parlor --version"), commit)

	for _, source := range []string{"clone", "archive"} {
		const make = `make -s DESTDIR="$PWD/../stage root" PREFIX=/opt `
		wantAll(t, inFolder(t, filepath.Join(dir, source), make+`install dvi
			test -s build/parlor.dvi
			cd "../stage root/opt"
			bin/parlor --version
			echo auto 9 | bin/parlor hexapawn
			groff -man -Tascii -P-cbou -ww share/man/man6/parlor.6
			bash -c '. share/bash-completion/completions/parlor
				COMP_WORDS=(parlor mines --mode e) COMP_CWORD=3; _parlor; echo "completed ${COMPREPLY[*]}"'`),
			commit, "wins", "--no-guess", "completed expert\n")
		if left := inFolder(t, filepath.Join(dir, source), make+`uninstall && find "../stage root" -type f`); left != "" {
			t.Errorf("uninstall left %s", left)
		}
	}
}

func TestHostBuildsForWindowsAndFor32Bits(t *testing.T) {

	inFolder(t, "../..", `export CGO_ENABLED=0; GOOS=windows go build -o /dev/null . && GOARCH=arm go build -o /dev/null .`)
}

func TestHostModuleDrivesTetris(t *testing.T) {
	wantAll(t, inFolder(t, t.TempDir(), `
		sed 's/^package .*/package main/; s/func Example/func main/' "$1/rules/tetris/example_test.go" >main.go
		go mod init example
		go mod edit -require parlor@v0.0.0 -replace "parlor=$1"
		go run -mod=mod .`), "score 100")
}

// An sshd is a server of this test's own, on a loopback port.
type sshd struct{ dir, port string }

// The two recipes of the docs, as lines of sh that fill the files keys and config.
// recipe prints the lines of the page that match, for this test's paths and user.
const (
	recipe = `
		page=$1/docs/hosting.md
		recipe() { grep -E "^ +($1)" "$page" | sed "s|^ *||; s|/usr/local/bin/parlor|$0|; s|/var/lib/parlor|$PWD/data|; s|User play|User $(id -un)|"; }`
	byKeys = `
		cp free.pub keys
		for name in ada bob; do recipe "restrict.*--name $name" | sed "s|ssh-ed25519.*|$(cat $name.pub)|" | grep .; done >>keys`
	byForceCommand = `
		recipe environment= | sed "s|ssh-ed25519.*|$(cat ada.pub)|" >keys
		recipe 'PermitUser|Match|ForceCommand|DisableForwarding' | grep . >>config`
)

// startSSHD makes the throwaway keys free, ada and bob, and lets them in by a recipe.
func startSSHD(t *testing.T, admit string) sshd {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	d := sshd{t.TempDir(), fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)}
	listener.Close()
	inFolder(t, d.dir, `
		mkdir -p /run/sshd
		for key in host free ada bob; do ssh-keygen -q -t ed25519 -N '' -C $key -f $key; done
		printf '%s\n' "ListenAddress 127.0.0.1:`+d.port+`" "HostKey $PWD/host" "AuthorizedKeysFile $PWD/keys" "PidFile none" \
			"StrictModes no" "PasswordAuthentication no" "KbdInteractiveAuthentication no" "UsePAM yes" >config
		echo "[127.0.0.1]:`+d.port+` $(cat host.pub)" >known`+recipe+admit)
	server := exec.Command("/usr/sbin/sshd", "-D", "-e", "-f", filepath.Join(d.dir, "config"))
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		server.Process.Kill()
		server.Wait()
	})
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if connection, err := net.Dial("tcp", "127.0.0.1:"+d.port); err == nil {
			connection.Close()
			return d
		}
	}
	t.Fatal("sshd did not start")
	return d
}

func (d sshd) ssh(key, terminal string, command ...string) *exec.Cmd {
	return exec.Command("ssh", append([]string{
		"-F", "none", "-p", d.port, "-i", filepath.Join(d.dir, key), terminal, "-o", "BatchMode=yes", "-o", "IdentitiesOnly=yes",
		"-o", "IdentityAgent=none", "-o", "UserKnownHostsFile=" + filepath.Join(d.dir, "known"), "127.0.0.1",
	}, command...)...)
}

func TestHostOverSSH(t *testing.T) {
	d := startSSHD(t, byKeys)

	t.Run("a script", func(t *testing.T) {
		args := []string{"hexapawn", "--seed", "1"}
		want := output(t, exec.Command(parlor, args...), shortGame)
		wantAll(t, output(t, d.ssh("free", "-T", append([]string{parlor}, args...)...), shortGame), want)
	})

	t.Run("a terminal", func(t *testing.T) {
		s := onTerminal(t, d.ssh("free", "-t", parlor, "tetris", "--data", t.TempDir()), 80)
		s.expect("Enter to start")
		s.send("\rse")
		s.expect("GAME OVER")
		s.send("q")
		s.expect("Result: game over")
		s.wantExit(0)
	})

	t.Run("the restricted recipe", func(t *testing.T) {
		file := filepath.Join(t.TempDir(), "file")
		got := output(t, d.ssh("bob", "-T", "touch", file), "sirtet\n-\n-\nsave "+file+"\nload "+file+"\nnew --deal "+file+"\n")
		if _, err := os.Stat(file); err == nil || strings.Count(got, "restricted account") != 3 {
			t.Errorf("got:\n%s", got)
		}
	})

	t.Run("a cut connection", func(t *testing.T) {
		s := onTerminal(t, d.ssh("ada", "-t"), 80)
		for _, step := range [][2]string{{"[game]", "hexapawn"}, {"[size]", "4"}, {"[players]", "a,b"}, {"White (a) to move", "13 9"}} {
			s.expect(step[0])
			s.send(step[1] + "\r")
		}
		s.expect("Black (b) to move")
		s.cmd.Process.Kill()

		wantAll(t, output(t, d.ssh("bob", "-T"), "resume\n"), "there is no unfinished game")
		s = onTerminal(t, d.ssh("ada", "-t"), 80)
		s.expect("Type resume", "Input [game]")
		s.send("resume\r")
		s.expect("Resumed after 1 move", movePrompt)
		s.send("history\r")
		s.expect("1. 13 9", movePrompt)
		s.send("quit\r")
		s.wantExit(0)
	})
}

func TestHostWithForceCommand(t *testing.T) {
	d := startSSHD(t, byForceCommand)
	wantAll(t, output(t, d.ssh("ada", "-T", "true"), "sirtet\n-\n-\n0 0 0\nsave file\nscores\n"), "restricted account", "  ada\n")
}
