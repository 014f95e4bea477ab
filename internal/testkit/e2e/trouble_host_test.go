//go:build linux && host

package e2e

import (
	"archive/zip"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// smallDisk mounts a file system of 2 MiB for one test.
func smallDisk(t *testing.T) string {
	disk := t.TempDir()
	inFolder(t, "/", `mount -t tmpfs -o size=2m tmpfs `+disk)
	t.Cleanup(func() { inFolder(t, "/", "umount "+disk) })
	return disk
}

// unpackOldData makes the folder data, as release 1.2.0 left it.
func unpackOldData(t *testing.T, dir string) {
	archive := must(zip.OpenReader("../compat/testdata/1.2.0/data.zip"))
	defer archive.Close()
	if err := os.CopyFS(filepath.Join(dir, "data"), archive); err != nil {
		t.Fatal(err)
	}
}

const scoresAndGames = `"$0" scores --data data --name ada && "$0" games --data data --name ada`

func TestHostClaimsOnceAFullDiskHasRoom(t *testing.T) {
	disk := smallDisk(t)
	data := filepath.Join(disk, "data")
	ada := converse(t, "hexapawn", "--shared", "--players", "ada,bob", "--data", data, "--name", "ada")
	io.WriteString(ada.in, "8 5\n")
	bob := converse(t, "join", "--data", data, "--name", "bob")
	io.WriteString(bob.in, "1 4\n")
	ada.read() // which comes once bob has answered
	for _, c := range []conversation{ada, bob} {
		c.cmd.Process.Kill()
		c.cmd.Wait()
	}
	fillLastPage(t, disk, "data")
	inFolder(t, disk, `touch -d '8 days ago' data/shared/*.txt; ! cat /dev/zero >filler`)
	wantFullDisk(t, disk, map[string]string{"claim --data data --name bob": ""})
	wantAll(t, inFolder(t, disk, `rm filler; "$0" claim --data data --name bob; "$0" scores --data data --name bob`),
		"bob claimed the game", "1 played, 1 won")
}

// fillLastPage adds blank lines to a folder's shared game, so that its next line needs room.
func fillLastPage(t *testing.T, dir, data string) {
	inFolder(t, dir, `game=$(echo `+data+`/shared/*.txt)
		head -c $((($(getconf PAGESIZE) - $(wc -c <$game)) - 3)) /dev/zero | tr '\0' '\n' >>$game`)
}

func TestHostImportsNothingByHalvesOnAFullDisk(t *testing.T) {
	roomy := t.TempDir()
	unpackOldData(t, roomy)
	want := inFolder(t, roomy, scoresAndGames)
	for _, room := range []string{"0", "64k"} {
		disk := smallDisk(t)
		unpackOldData(t, disk)
		inFolder(t, disk, `head -c `+room+` /dev/zero >room; ! cat /dev/zero >filler; rm room`)
		wantAll(t, inFolder(t, disk, strings.ReplaceAll(scoresAndGames, " &&", " || true;")+" || true"), want)
		inFolder(t, disk, `test ! -e data/parlor.db; rm filler`)
		wantAll(t, inFolder(t, disk, scoresAndGames), want)
		inFolder(t, disk, `diff -r data/imported `+roomy+`/data/imported`)
	}
}

func TestHostShowsAReadOnlyFolder(t *testing.T) {
	for name, fill := range map[string]string{
		"of an old release": ``,
		// The last game is not in the index yet, and the one before has a new file.
		"with a database": scoresAndGames + `
			"$0" resume --data data --name ada
			echo 0 0 0 | "$0" sirtet --seed 1 --data data --name ada`,
	} {
		t.Run(name, func(t *testing.T) {
			disk := smallDisk(t)
			unpackOldData(t, disk)
			inFolder(t, disk, fill+"\n"+`cp -a data copy; chmod -R a+rX,go-w data`)
			want := inFolder(t, disk, strings.ReplaceAll(scoresAndGames, "data data", "data copy"))
			wantAll(t, want, "11 points", "unfinished")

			// The program's folder is closed to other users, so it is handed over as an open file.
			other := exec.Command("sh", "-c", scoresAndGames, "/proc/self/fd/3")
			other.ExtraFiles = []*os.File{must(os.Open(parlor))}
			defer other.ExtraFiles[0].Close()
			os.Chmod(filepath.Dir(disk), 0o755)
			other.Dir = disk
			other.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
			if got := output(t, other, ""); got != want {
				t.Errorf("another user gets\n%s\nwant\n%s", got, want)
			}
			if got := inFolder(t, disk, `mount -o remount,ro `+disk+"\n"+scoresAndGames); got != want {
				t.Errorf("a read-only mount gives\n%s\nwant\n%s", got, want)
			}
		})
	}
}
