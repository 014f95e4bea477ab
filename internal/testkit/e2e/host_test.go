//go:build linux && host

package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// inFolder runs a line of sh, in which $1 is the checkout.
func inFolder(t testing.TB, dir, line string) string {
	t.Helper()
	cmd := exec.Command("sh", "-ec", line, parlor, must(filepath.Abs("../../..")))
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
	output(t, jailed([]string{}, "sirtet", "--seed", "1", "--data", "/data"), "0 0 0\n1 7 0\nresign\n")
	wantAll(t, output(t, jailed([]string{}, "scores", "--data", "/data"), ""), "11 points", "1 played")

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

func TestHostInstallsWithoutGoAfterMake(t *testing.T) {
	wantAll(t, inFolder(t, t.TempDir(), `git clone -q "file://$1" . && make -s
		make -s install GO=false prefix="$PWD/usr" && usr/bin/parlor --version && ls usr/share/man/man6`), "parlor 1.", "parlor.6")
}

func TestHostBuildsForWindowsAndFor32Bits(t *testing.T) {

	inFolder(t, "../../..", `export CGO_ENABLED=0; GOOS=windows go build -o /dev/null . && GOARCH=arm go build -o /dev/null .`)
}

func TestHostModuleDrivesTetris(t *testing.T) {
	wantAll(t, inFolder(t, t.TempDir(), `
		sed 's/^package .*/package main/; s/func Example/func main/' "$1/rules/tetris/example_test.go" >main.go
		go mod init example
		go mod edit -require parlor@v0.0.0 -replace "parlor=$1"
		go run -mod=mod .`), "score 100")
}

func TestHostWithAFullDisk(t *testing.T) {
	dir := t.TempDir()
	disk := filepath.Join(dir, "disk")
	inFolder(t, dir, `mkdir disk && mount -t tmpfs -o size=256k tmpfs disk`)
	t.Cleanup(func() { inFolder(t, dir, "umount disk") })
	inFolder(t, dir, `
		echo start | "$0" tetris --data disk/data
		"$0" hexapawn --shared --data disk/data --name ada
		echo '$ parlor hexapawn --seed 1' | tee stale.txt >disk/stale.txt`)
	fillLastPage(t, disk, "data")
	inFolder(t, disk, `! cat /dev/zero >filler`)
	wantFullDisk(t, dir, map[string]string{
		"hexapawn --data disk/data":                 "8 5\n",
		"sirtet --seed 1 --data disk/new":           "0 0 0\n",
		"hexapawn":                                  "save disk/game\n",
		"hexapawn --record disk/record":             "8 5\n",
		"hexapawn --shared --data disk/data":        "",
		"join --data disk/data --name bob":          "",
		"join --data disk/data --name ada":          "8 5\n",
		"--resume --data disk/data":                 "left\n",
		"check stale.txt --junit disk/junit":        "",
		"check disk/stale.txt --update":             "",
		"match easy random --boards 1 --log disk/l": "",
		"penguins generate random 5 5 disk/board":   "",
	})

	t.Run("nothing was lost", func(t *testing.T) {
		wantAll(t, inFolder(t, disk, `rm filler; cat stale.txt; "$0" --resume --data data; "$0" who --data data
			"$0" join --data data --name ada`), "$ parlor hexapawn", "Resumed after 1 move", "ada (away); 1 open seat", "after 0 moves")
	})
}
