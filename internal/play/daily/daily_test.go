package daily

import (
	"testing"

	"parlor/internal/game/save"
	"parlor/internal/games/sirtet"
	"parlor/internal/play/account"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

func TestTheBotStopsWhenItsDailyGameIsLeft(t *testing.T) {
	a := account.Account{Store: store.Open(t.TempDir(), "ada", nil)} // with no terminal, the bot has not begun
	left := rulestest.Must(Open(a, &sirtet.Kind, save.Today())).Round.Mode.(*mode)
	left.Close()
	if mark := left.botMark(); mark != noResult {
		t.Errorf("the bot played on to %q", mark)
	}
}
