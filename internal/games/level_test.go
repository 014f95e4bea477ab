package games

import (
	"os"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/testkit/rulestest"
)

func TestTheSampleGameWithALevelOpens(t *testing.T) {
	content := string(rulestest.Must(os.ReadFile("testdata/v3/level.sav")))
	table := sit(t, rulestest.Must(All.Find("hexapawn")), 1, nil)
	table.files["a"] = content
	if refusal := table.say("load a").Refusal; refusal != nil {
		t.Fatal(refusal)
	}
	if level := game.LevelIn(table.Game().Seats()); level != 2 || table.Game().At() != 2 {
		t.Errorf("it opens at %s, after %d moves", level, table.Game().At())
	}
	table.say("save b")
	if saved := rulestest.Must(save.Parse(table.files["b"])); saved.String() != rulestest.Must(save.Upgrade(content)) {
		t.Errorf("it is saved again as\n%s", saved)
	}
}
