package play

import "testing"

func TestWhyCountsAsAHintOnceItIsAnswered(t *testing.T) {
	s := newHost(t).open("ada", start, "mines")
	for _, line := range []string{"why", "why z99", "why c4"} {
		reply := s.Handle(t.Context(), line)
		if answered := reply.Why != nil; s.Round().Ranking.IsRanked() == answered || answered != (line == "why c4") {
			t.Errorf("%s: %+v", line, s.Round().Ranking)
		}
	}
}
