//go:build linux

package e2e

import (
	"os/exec"
	"strings"
	"testing"
)

// wantFullDisk runs each line of arguments on its script, and wants status 3 and the reason.
func wantFullDisk(t *testing.T, dir string, scripts map[string]string) {
	for args, script := range scripts {
		t.Run(args, func(t *testing.T) {
			cmd := shell(`exec "$0" ` + args)
			var stdout strings.Builder
			cmd.Dir, cmd.Stdout = dir, &stdout
			stderr := wantStatus(t, cmd, script, 3)
			wantAll(t, stdout.String()+stderr, "no space left on device")
		})
	}
}

func TestAFullDeviceIsStatus3(t *testing.T) {
	dir := t.TempDir()
	record := exec.Command(parlor, "hexapawn", "--record", "game.txt")
	record.Dir = dir
	output(t, record, "8 5\n")
	wantFullDisk(t, dir, map[string]string{
		"hexapawn >/dev/full":                      "8 5\n",
		"hexapawn --json >/dev/full":               "8 5\n",
		"hexapawn --quiet >/dev/full":              "8 5\n",
		"hexapawn --record /dev/full":              "8 5\n",
		"hexapawn --shared --data data >/dev/full": "",
		"who --data data >/dev/full":               "",
		"who --json --data data >/dev/full":        "",
		"scores --data data >/dev/full":            "",
		"help >/dev/full":                          "",
		"check game.txt >/dev/full":                "",
		"check game.txt --junit /dev/full":         "",
		"bench hexapawn --games 1 >/dev/full":      "",
		"match easy random --boards 1 >/dev/full":  "",
		"penguins generate random 5 5 /dev/full":   "",
	})
}
