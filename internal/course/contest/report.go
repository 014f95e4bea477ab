package contest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"parlor/internal/course/bench"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/course/stats"
	"parlor/internal/text"
	"parlor/rules"
)

// A Report is the standings of a match.
type Report struct {
	config          Config
	standings       []standing // in the order given
	leftOut         []*player
	played, planned int
}

// point is what a win is worth. It divides evenly among up to nine who tie, so
// that totals do not depend on the order in which games end.
const point = 2520

type standing struct {
	*player
	wins, draws, losses int
	points              int64
	fish                int
	fouls               []bench.Foul
	clock               clock
	rank                int // set by ranked
}

func newReport(c Config, players []*player, leftOut []*player, planned int) Report {
	r := Report{config: c, leftOut: leftOut, planned: planned}
	for _, p := range players {
		r.standings = append(r.standings, standing{player: p})
	}
	return r
}

// add counts a finished game. It is won by the best score among those who did not foul.
func (r *Report) add(results []result) {
	most, winners := -1, 0
	for _, s := range results {
		if !s.fouled() && s.score > most {
			most = s.score
			winners = 1
		} else if !s.fouled() && s.score == most {
			winners++
		}
	}
	r.played++
	for _, s := range results {
		total := &r.standings[s.index]
		if r.config.Game().hasFish {
			total.fish += s.score
		}
		total.clock.merge(s.clock)
		switch {
		case s.fouled():
			total.losses++
			total.fouls = append(total.fouls, *s.foul)
		case s.score < most:
			total.losses++
		case winners == 1:
			total.wins++
			total.points += point
		default:
			total.draws++
			total.points += point / int64(winners)
		}
	}
}

// share returns the part of the possible points that were won.
func (s standing) share() (float64, stats.Interval) {
	points, games := float64(s.points)/point, s.wins+s.draws+s.losses
	return points / float64(max(games, 1)), stats.Share(points, games)
}

// byRank puts the larger share first, and then more fish.
func byRank(a, b standing) int {
	shareA, _ := a.share()
	shareB, _ := b.share()
	return cmp.Or(cmp.Compare(shareB, shareA), b.fish-a.fish)
}

// ranked returns the standings, the best first. Those who tie share a rank.
func (r Report) ranked() []standing {
	ranked := slices.SortedStableFunc(slices.Values(r.standings), byRank)
	for i := range ranked {
		ranked[i].rank = i + 1
		if i > 0 && byRank(ranked[i-1], ranked[i]) == 0 {
			ranked[i].rank = ranked[i-1].rank
		}
	}
	return ranked
}

func (r Report) leftOutNames() []string {
	names := []string{}
	for _, p := range r.leftOut {
		names = append(names, p.name)
	}
	return names
}

// FailedCheck reports whether a player that was checked alone fouled.
func (r Report) FailedCheck() bool { return r.config.Alone() && len(r.standings[0].fouls) > 0 }

// String returns the ranked table, and the fouls.
func (r Report) String() string {
	var out strings.Builder
	c := r.config
	if r.played < r.planned {
		fmt.Fprintf(&out, "Stopped after %d of ", r.played)
	}
	fmt.Fprintf(&out, "%s on %s, %s, seed %d\n\n",
		text.Count(r.planned, "game"), text.Count(c.Boards, "board"), c.describe(c.Boards), c.Seed)
	ranked := r.ranked()
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "#\tPlayer\tWins\tDraws\tLosses\tShare (95%)\t")
	if c.Game().hasFish {
		fmt.Fprint(table, "Fish\t")
	}
	fmt.Fprint(table, "Fouls\tMean/max ms\n")
	for _, s := range ranked {
		share, interval := s.share()
		fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%d\t", s.rank, s.label, s.wins, s.draws, s.losses)
		fmt.Fprintf(table, "%.1f%% (%.0f-%.0f)\t", 100*share, 100*interval.Low, 100*interval.High)
		if c.Game().hasFish {
			fmt.Fprintf(table, "%d\t", s.fish)
		}
		fmt.Fprintf(table, "%d\t", len(s.fouls))
		fmt.Fprintf(table, "%.1f/%.1f\n", 1000*s.clock.mean().Seconds(), 1000*s.clock.longest.Seconds())
	}
	table.Flush()
	for _, s := range ranked {
		out.WriteString(r.foulsOf(s))
	}
	if c.Alone() && !r.FailedCheck() && r.played == r.planned {
		fmt.Fprintf(&out, "\nNo fouls: %s kept to the rules in every game.\n", r.standings[0].label)
	}
	if len(r.leftOut) > 0 {
		fmt.Fprintf(&out, "\nLeft out: %s\n", spreadsheet.Printable(strings.Join(r.leftOutNames(), ", ")))
	}
	return out.String()
}

// JSON returns the standings as one object on one line, with its line end. It
// leaves out the times, so players that repeat themselves give the same bytes.
func (r Report) JSON() ([]byte, error) {
	type jsonFoul struct {
		Code    string `json:"code"`
		Message string `json:"message"`
		Game    int    `json:"game"`
		Turn    int    `json:"turn"`
	}
	type jsonPlayer struct {
		Name     string     `json:"name"`
		Wins     int        `json:"wins"`
		Draws    int        `json:"draws"`
		Losses   int        `json:"losses"`
		Share    float64    `json:"share"`
		Interval [2]float64 `json:"interval"`
		Fish     int        `json:"fish"`
		Fouls    []jsonFoul `json:"fouls"`
	}
	rounded := func(share float64) float64 { return math.Round(share*1e4) / 1e4 }
	var players []jsonPlayer
	for _, s := range r.standings {
		fouls := []jsonFoul{}
		for _, f := range s.fouls {
			fouls = append(fouls, jsonFoul{f.Code, fmt.Sprintf("game %d, %s", f.Game, f.Message), f.Game, f.Turn})
		}
		share, interval := s.share()
		players = append(players, jsonPlayer{s.name, s.wins, s.draws, s.losses,
			rounded(share), [2]float64{rounded(interval.Low), rounded(interval.High)}, s.fish, fouls})
	}
	object, err := json.Marshal(struct {
		Seed    rules.Seed   `json:"seed"`
		Games   int          `json:"games"`
		Planned int          `json:"planned"`
		Players []jsonPlayer `json:"players"`
		LeftOut []string     `json:"left_out"`
	}{r.config.Seed, r.played, r.planned, players, r.leftOutNames()})
	return append(object, '\n'), err
}
