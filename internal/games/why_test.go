package games

import (
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/rules"
)

func TestWhyChangesNothingAndOffersALegalMove(t *testing.T) {
	forAnyPosition(t, func(r *rapid.T, at table) {
		g := at.Game()
		if at.Round().Features().Review == nil || !session.InPlay(at.Session) {
			return
		}
		before, length := at.state(), g.Len()
		move := rapid.SampledFrom(g.Moves()).Draw(r, "move")
		reply := at.say("why " + move)
		if reply.Why == nil || reply.Why.Reason == "" {
			r.Fatalf("why %s: %+v", move, reply.Refusal)
		}
		if at.state() != before || g.Len() != length {
			r.Fatalf("why %s changed the game", move)
		}
		if reply.Why.Mistake() && g.Play(reply.Why.Better) != nil {
			r.Fatalf("why %s offers %s, which is not legal", move, reply.Why.Better)
		}
	})
}

func TestATipIsLegalAndDoesNotLose(t *testing.T) {
	forEachGame(t, func(t *testing.T, kind *game.Kind) {
		for seed := range rules.Seed(20) {
			at := sit(t, kind, seed, nil)
			tip := at.Round().Guide().Example
			if tip == "" {
				continue
			}
			if reply := at.say(tip); reply.Refusal != nil || len(reply.Played) == 0 || at.Game().Over() {
				t.Errorf("seed %d: %s gives %+v", seed, tip, reply)
			}
			if later := at.Round().Guide().Example; later != "" && !at.Round().IsOpening() {
				t.Errorf("seed %d: after the opening, the example is %s", seed, later)
			}
		}
	})
}
