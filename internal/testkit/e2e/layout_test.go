//go:build unix

package e2e

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// TestPackagesKeepToTheirLayers checks the table of docs/hack.md, through
// indirect imports too.
func TestPackagesKeepToTheirLayers(t *testing.T) {
	for packages, banned := range map[string]string{
		"rules/...":                           "render|prompt|internal",
		"render prompt":                       "internal/(game|play|course|ui|cli)",
		"internal/play/store/...":             "render|internal/game",
		"internal/game":                       "internal/(games|session)",
		"internal/games/...":                  "internal/(session|contest|grade|bench)",
		"internal/play/puzzle":                "prompt|internal/(games|session)",
		"internal/play/lobby":                 "prompt|internal/(games|session)",
		"internal/play/session":               "prompt|internal/games",
		"internal/ui/repl internal/ui/screen": "internal/games",
	} {
		args := []string{"list", "-deps"}
		for name := range strings.FieldsSeq(packages) {
			args = append(args, "parlor/"+name)
		}
		if found := regexp.MustCompile(`parlor/(` + banned + `).*`).FindString(output(t, exec.Command("go", args...), "")); found != "" {
			t.Errorf("%s depends on %s", packages, found)
		}
	}
}
