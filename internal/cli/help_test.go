package cli

import (
	"regexp"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games"
)

func TestHelpFitsTwoScreens(t *testing.T) {
	const width, height = 80, 24 - 1 // a pager's prompt takes a line
	page := output(t, "help", "")
	if lines := strings.Count(page, "\n"); lines > 2*height {
		t.Errorf("help has %d lines:\n%s", lines, page)
	}
	for line := range strings.Lines(page) {
		if len(line) > width {
			t.Errorf("help has the long line %q", line)
		}
	}
	for _, name := range gameAndCommandNames() {
		if !strings.Contains(page, "\n  "+name+" ") {
			t.Errorf("help does not list %s", name)
		}
	}
}

func TestEveryFlagIsOnItsPageAndInTheManualAndCompletion(t *testing.T) {
	flags := map[string][]game.Option{}
	for _, c := range allCommands() {
		flags[c.name] = c.options()
	}
	for _, kind := range games.All {
		flags[kind.Name] = append(sharedOptions(), kind.Options()...)
	}
	manual := strings.ReplaceAll(output(t, "help --man", ""), `\-`, "-")
	completion := output(t, "help --bash", "")
	for topic, options := range flags {
		page := output(t, topic+" --help", "")
		for _, option := range options {
			flag := regexp.MustCompile("--" + option.Name + `[ "\\\n]`)
			for where, text := range map[string]string{"its page": page, "the manual": manual, "completion": completion} {
				if !flag.MatchString(text) {
					t.Errorf("--%s of %s is missing from %s", option.Name, topic, where)
				}
			}
		}
	}
}
