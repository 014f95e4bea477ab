package bench

import (
	"fmt"
	"strings"
	"time"

	"parlor/internal/course/stats"
	"parlor/internal/text"
)

// A Report is the result of a run.
type Report struct {
	Game           string    `json:"game"`
	Seed           uint64    `json:"seed"`
	Games          int       `json:"games"`
	Results        []Summary `json:"results"`
	Stopped        int       `json:"stopped"` // games cut off at MoveLimit
	MoveLimit      int       `json:"move_limit"`
	Seconds        float64   `json:"seconds"`
	MillisPerGame  float64   `json:"ms_per_game"`      // on one core
	MovesPerSecond float64   `json:"moves_per_second"` // on one core; 0 if moves are not counted

	Fouls    []Foul `json:"fouls,omitzero"` // nil unless a program was measured
	Log      *Log   `json:"log,omitempty"`  // nil unless one was kept
	CutShort bool   `json:"-"`              // by Config.MostTime or Config.MostTimeouts
}

// A Summary is the mean of one reading, with its 95 % interval.
type Summary struct {
	Name  string  `json:"name"`
	Mean  float64 `json:"mean"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Share bool    `json:"-"` // the figures are from 0 to 1
}

func summarise(config Config, results []*result, wall time.Duration) Report {
	report := Report{
		Game:      config.Kind.Name,
		Seed:      uint64(config.Setup.Seed),
		Games:     len(results),
		Results:   []Summary{},
		MoveLimit: config.Terms.Moves,
		Seconds:   wall.Seconds(),
	}
	if config.Program != nil {
		report.Fouls = []Foul{}
	}
	if len(results) == 0 {
		return report
	}
	for i := range results[0].readings {
		report.Results = append(report.Results, summariseReading(results, i))
	}

	var busy time.Duration
	moves := 0
	for _, result := range results {
		busy += result.took
		moves += result.moves
		if result.stopped {
			report.Stopped++
		}
		if result.foul != nil {
			report.Fouls = append(report.Fouls, *result.foul)
		}
	}
	seconds := max(busy, time.Nanosecond).Seconds() // a coarse clock may have seen no time pass
	report.MillisPerGame = 1000 * seconds / float64(len(results))
	report.MovesPerSecond = float64(moves) / seconds
	return report
}

// summariseReading sums up reading i of every result.
func summariseReading(results []*result, i int) Summary {
	values := make([]float64, len(results))
	for n, result := range results {
		values[n] = result.readings[i].Value
	}
	reading := results[0].readings[i]
	mean, interval := stats.Mean(values)
	if reading.Share {
		interval = stats.Share(mean*float64(len(values)), len(values))
	}
	return Summary{Name: reading.Name, Mean: mean, Low: interval.Low, High: interval.High, Share: reading.Share}
}

// line returns the summary as a report prints it.
func (s Summary) line() string {
	const format = "  %-28s %10.2f %s  (95 %%: %.2f to %.2f)\n"
	if s.Share {
		return fmt.Sprintf(format, s.Name, 100*s.Mean, "%", 100*s.Low, 100*s.High)
	}
	return fmt.Sprintf(format, s.Name, s.Mean, " ", s.Low, s.High)
}

func (r Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %d games from seed %d, in %.1f s\n", r.Game, r.Games, r.Seed, r.Seconds)
	for _, summary := range r.Results {
		out.WriteString(summary.line())
	}
	if r.Stopped > 0 {
		fmt.Fprintf(&out, "%d of the games had not ended, and were stopped at %d moves.\n", r.Stopped, r.MoveLimit)
	}
	fmt.Fprintf(&out, "Speed on one core: %.2f ms a game", r.MillisPerGame)
	if r.MovesPerSecond > 0 {
		fmt.Fprintf(&out, ", %.0f moves a second", r.MovesPerSecond)
	}
	out.WriteString("\n")
	if len(r.Fouls) > 0 {
		fmt.Fprintf(&out, "%s ended in a foul:\n", text.Count(len(r.Fouls), "game"))
		out.WriteString(ListFouls(r.Fouls) + ListHints(r.Fouls))
	} else if r.Fouls != nil {
		out.WriteString("No fouls.\n")
	}
	if r.Log != nil {
		out.WriteString(r.Log.String())
	}
	return out.String()
}
