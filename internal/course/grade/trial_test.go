package grade

import (
	"math"
	"strings"
	"testing"
	"time"
)

const trialHead = "# Topic\n$ parlor bench mines\n"

func TestTrialIsReadAsPeopleTypeIt(t *testing.T) {
	const body = "\n  Earns  All :\t92.5 %\n# points: 7\nearns nothing:10%\nFigure: Won\ntime: 90 s\n# hidden"
	read, err := parseTranscript("# Topic\n$ parlor\u00a0Bench\u00a0mines\n" + body)
	if err != nil || len(read.args) != 2 {
		t.Fatal(read.args, err)
	}
	want := trial{
		figure:     "won",
		figureLine: 7,
		nothing:    bound{value: 0.1, percent: true, line: 6},
		all:        bound{value: 0.925, percent: true, line: 4},
		time:       90 * time.Second,
	}
	if *read.trial != want || read.points != 7 || !read.hidden || read.topic != "Topic" {
		t.Errorf("read %+v, with %+v", read, *read.trial)
	}
}

func TestBadTrialNamesItsLine(t *testing.T) {
	for body, want := range map[string]string{
		"":                                 `line 2: a trial needs a line "earns nothing: FIGURE"`,
		"earns nothing: 1":                 `line 2: a trial needs a line "earns all: FIGURE"`,
		"earns all 90%":                    `line 3: "earns all 90%" has no colon`,
		"earn all: 90%":                    `line 3: a trial has no "earn all"; did you mean earns all?`,
		"earns all: 1,500":                 `line 3: "1,500" is not a figure`,
		"earns all: NaN":                   `line 3: "NaN" is not a figure`,
		"earns all:":                       `line 3: "" is not a figure`,
		"earns all: 101%":                  `line 3: "101%" is not from 0% to 100%`,
		"time: 60":                         `line 3: "60" is not a time`,
		"hidden: yes":                      `line 3: the points, and whether a trial is hidden, go in comments`,
		"\n# points: many":                 `line 4: the points are "many"`,
		"earns all: 1\nearns all: 2":       `line 4: "earns all" is given on line 3 too`,
		"earns nothing: 2\nearns all: 2.0": `line 4: the same figure cannot earn both`,
	} {
		_, err := parseTranscript(trialHead + body)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", body, err, want)
		}
	}
}

func TestTrialPoints(t *testing.T) {
	for _, test := range []struct {
		nothing, all, figure float64
		played, want         int // of 100 games, and of 20 points
	}{
		{nothing: 10, all: 90, figure: 5, played: 100, want: 0},
		{nothing: 10, all: 90, figure: 50, played: 100, want: 10},
		{nothing: 10, all: 90, figure: 53, played: 100, want: 11},
		{nothing: 10, all: 90, figure: 89.9, played: 100, want: 19},
		{nothing: 10, all: 90, figure: 500, played: 100, want: 20},
		{nothing: 10, all: 90, figure: 500, played: 25, want: 5},
		{nothing: 0.1, all: 0.3, figure: math.Nextafter(0.3, 0), played: 100, want: 20},
		{nothing: 90, all: 10, figure: 30, played: 100, want: 15},
		{nothing: 90, all: 10, figure: 0, played: 0, want: 0},
	} {
		scale := &trial{nothing: bound{value: test.nothing}, all: bound{value: test.all}}
		r := result{maxPoints: 20, score: &score{trial: scale, games: 100, played: test.played, figure: test.figure}}
		if got := r.points(); got != test.want {
			t.Errorf("%+v earns %d", test, got)
		}
	}
}

func FuzzTrial(f *testing.F) {
	f.Add("figure: won\nearns nothing: 10%\nearns all: 90 %\ntime: 1m\n", 0.5)
	f.Add("earns nothing: 3.5\nearns all: -2\n# points: 9", 1e9)
	f.Fuzz(func(t *testing.T, body string, figure float64) {
		read, err := parseTranscript(trialHead + body)
		if err != nil || math.IsNaN(figure) {
			return
		}
		r := newResult(read)
		r.score = &score{trial: read.trial, games: 1, played: 1, figure: figure}
		if r.points() < 0 || r.points() > r.maxPoints {
			t.Errorf("it earns %d of %d", r.points(), r.maxPoints)
		}
	})
}

func TestRanks(t *testing.T) {
	scale := &trial{nothing: bound{value: 10}, all: bound{value: 20}}
	var r report
	var want []int
	for _, program := range []struct {
		figure       float64
		played, rank int // of 10 games
	}{
		{figure: 20, played: 10, rank: 2},
		{figure: 90, played: 5, rank: 4},
		{figure: 25, played: 10, rank: 1},
		{figure: 20, played: 10, rank: 2},
		{figure: 0, played: 1, rank: 6},
		{figure: 5, played: 10, rank: 5},
		{figure: 0, played: 0, rank: 0},
	} {
		only := &score{trial: scale, games: 10, played: program.played, figure: program.figure}
		r.suites = append(r.suites, suite{results: []result{{maxPoints: 10, score: only}}})
		want = append(want, program.rank)
	}
	r.rank()
	for i, s := range r.suites {
		if s.rank != want[i] {
			t.Errorf("program %d has rank %d, want %d", i, s.rank, want[i])
		}
	}
}
