package nim

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/testkit/rulestest"
)

func TestParlorIsBuiltWithoutNim(t *testing.T) {
	linked := string(rulestest.Must(exec.Command("go", "list", "-deps", "parlor").Output()))
	if !strings.Contains(linked, "games/hexapawn") || strings.Contains(linked, "games/nim") {
		t.Errorf("parlor is built from:\n%s", linked)
	}
}

// Each block of code on the page comes from the file that was last linked to above it.
func TestThePageQuotesRealCode(t *testing.T) {
	const folder = "../../../docs/reference/"
	page := string(rulestest.Must(os.ReadFile(folder + "adding-a-game.md")))
	linkOrCode := regexp.MustCompile("(?s)\\]\\(([^)]+\\.go)\\)|```go\n(.*?)```")
	var source string
	quoted := 0
	for _, match := range linkOrCode.FindAllStringSubmatch(page, -1) {
		link, code := match[1], match[2]
		if link != "" {
			source = string(rulestest.Must(os.ReadFile(folder + link)))
			continue
		}
		quoted++
		if !strings.Contains(source, code) {
			t.Errorf("this is not in its file:\n%s", code)
		}
	}
	if quoted == 0 {
		t.Error("the page quotes no code")
	}
}
