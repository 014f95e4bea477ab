package games

import (
	"os"
	"strings"
	"testing"

	"parlor/internal/game/save"
	"parlor/internal/testkit/rulestest"
	"parlor/render"
)

func TestTheSampleDailyGameOpens(t *testing.T) {
	content := string(rulestest.Must(os.ReadFile("testdata/v3/daily.sav")))
	saved := rulestest.Must(save.Parse(content))
	if saved.Day != "2026-12-24" || saved.String() != rulestest.Must(save.Upgrade(content)) {
		t.Errorf("it is of the day %q, and is written as\n%s", saved.Day, saved)
	}

	table := sit(t, rulestest.Must(All.Find("sirtet")), 1, nil)
	table.files["a"] = content
	if refusal := table.say("load a").Refusal; refusal != nil {
		t.Fatal(refusal)
	}
	drawing := table.Game().Draw(1, render.Overlay{}).String()
	if !strings.Contains(drawing, "44 pieces to go.") || table.Round().Setup().Day != "" {
		t.Errorf("it is still a daily game, or is drawn as\n%s", drawing)
	}
}
