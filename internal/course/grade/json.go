package grade

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
)

type jsonWhole struct {
	Passed   int           `json:"passed"`
	Failed   int           `json:"failed"`
	Programs []jsonProgram `json:"programs"`
	Warnings []string      `json:"warnings"`

	SameSources [][]string `json:"same_sources,omitempty"`
}

type jsonProgram struct {
	Program   string       `json:"program"`
	Passed    int          `json:"passed"`
	Failed    int          `json:"failed"`
	Points    *int         `json:"points"` // null if there is no mark
	MaxPoints int          `json:"max_points"`
	ID        string       `json:"id,omitempty"`
	Late      bool         `json:"late,omitempty"`
	Chosen    string       `json:"chosen,omitempty"`
	Notes     []string     `json:"notes,omitempty"`
	Unmarked  string       `json:"unmarked,omitempty"`
	Advice    string       `json:"advice,omitempty"`
	Slips     []jsonSlip   `json:"slips,omitempty"`
	Rank      int          `json:"rank,omitempty"`
	Results   []jsonResult `json:"results"`
}

type jsonSlip struct {
	Slip  slipKind `json:"slip"`
	Tests int      `json:"tests"`
	Cost  int      `json:"cost"`
}

type jsonTrial struct {
	Figure  string   `json:"figure"`
	Value   *float64 `json:"value"` // null if no game was played
	Nothing float64  `json:"earns_nothing"`
	All     float64  `json:"earns_all"`
	Games   int      `json:"games"`
	Played  int      `json:"played"`
	Fouls   int      `json:"fouls"`
}

type jsonResult struct {
	Transcript string     `json:"transcript"`
	Passed     bool       `json:"passed"`
	Points     int        `json:"points"`
	MaxPoints  int        `json:"max_points"`
	Topic      string     `json:"topic,omitempty"`
	Hidden     bool       `json:"hidden,omitempty"`
	Updated    bool       `json:"updated,omitempty"`
	Slips      []slipKind `json:"slips,omitempty"`
	Trial      *jsonTrial `json:"trial,omitempty"`

	// These are set for a failure.
	Reason  reason `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
	Stderr  string `json:"stderr,omitempty"`
	Hint    string `json:"hint,omitempty"`

	// These are set if the output differed.
	Line     int    `json:"line,omitempty"`
	Input    string `json:"input,omitempty"`
	Expected string `json:"expected,omitempty"`
	Actual   string `json:"actual,omitempty"`
}

func (r report) writeJSON(out io.Writer, warnings []string) error {
	total := tallyOf(r.suites...)
	whole := jsonWhole{
		Passed:   total.passed + total.updated,
		Failed:   total.failed,
		Warnings: append([]string{}, warnings...), // never null

		SameSources: r.sameSources(),
	}
	for _, s := range r.suites {
		whole.Programs = append(whole.Programs, s.json())
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(whole)
}

func (s suite) json() jsonProgram {
	t := tallyOf(s)
	program := jsonProgram{
		Program:   s.label(),
		Passed:    t.passed + t.updated,
		Failed:    t.failed,
		MaxPoints: t.maxPoints,
		ID:        s.student.ID,
		Late:      s.student.Late,
		Chosen:    s.chosen,
		Notes:     s.notes,
		Unmarked:  s.unmarked,
		Advice:    s.commonCauses(),
		Rank:      s.rank,
		Results:   []jsonResult{},
	}
	if s.unmarked == "" {
		program.Points = &t.points
	}
	for _, c := range s.charges() {
		program.Slips = append(program.Slips, jsonSlip{Slip: c.kind, Tests: c.tests, Cost: c.cost})
	}
	for _, r := range s.results {
		program.Results = append(program.Results, r.json())
	}
	return program
}

func (r result) json() jsonResult {
	object := jsonResult{
		Transcript: r.path,
		Passed:     r.failure == nil,
		Points:     r.points(),
		MaxPoints:  r.maxPoints,
		Topic:      r.topic,
		Hidden:     r.hidden,
		Updated:    r.updated,
	}
	for _, s := range r.slips {
		object.Slips = append(object.Slips, s.kind)
	}
	object.Slips = slices.Compact(object.Slips) // each edit of wording is a slip
	if r.score != nil {
		object.Trial = r.score.json()
	}
	f := r.failure
	if f == nil {
		return object
	}
	object.Reason = f.reason
	object.Message = f.message
	object.Stderr = f.stderr
	object.Hint = strings.Join(f.allHints(), "; ")
	if m := f.mismatch; m != nil {
		object.Line = m.line
		object.Input = m.input
		object.Expected = m.expected
		object.Actual = m.actual
	}
	return object
}

func (s *score) json() *jsonTrial {
	object := &jsonTrial{
		Figure:  s.name,
		Nothing: s.trial.nothing.value,
		All:     s.trial.all.value,
		Games:   s.games,
		Played:  s.played,
		Fouls:   s.fouls,
	}
	if s.played > 0 {
		object.Value = &s.figure
	}
	return object
}
