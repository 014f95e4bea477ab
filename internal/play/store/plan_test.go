package store

import (
	"strings"
	"testing"
)

func TestTheBusiestQueriesUseTheirIndexes(t *testing.T) {
	s := Open(t.TempDir(), "ada", noEnv)
	defer s.Close()
	for index, query := range map[string]string{
		"tries_best": selectTry + `AND ` + isRanked + ` ` + bestFirst,
		"tries_own":  openTries,
		"duels_own":  ownDuels,
		"seats_name": seatsOfName,
	} {
		if plan := planOf(s, query); !strings.Contains(plan, "INDEX "+index) {
			t.Errorf("%s does not use %s:\n%s", query, index, plan)
		}
	}
}

func planOf(s *Store, query string) (plan string) {
	s.write(func(t *tx) {
		for scan := range t.rows(`EXPLAIN QUERY PLAN `+query, make([]any, strings.Count(query, "?"))...) {
			var step string
			scan(new(int), new(int), new(int), &step)
			plan += step + "\n"
		}
	})
	return plan
}
