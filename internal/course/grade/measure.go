package grade

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"parlor/internal/course/bench"
	"parlor/internal/course/child"
	player "parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/internal/textfile"
	"parlor/rules"
)

// mostTimeouts ends a trial, so that a program that hangs does not hold up a class.
const mostTimeouts = 3

// A measurement is a trial made ready for other programs.
type measurement struct {
	transcript
	config  bench.Config // all but the program
	reading game.Reading // the one that is marked
	sandbox *child.Sandbox
}

// newMeasurement checks a trial against its game. An error names the file and the line.
func (c *checker) newMeasurement(t transcript, sandbox *child.Sandbox) (measurement, error) {
	config, err := c.parlor.Bench(t.args[1:], filepath.Dir(t.path))
	var readings []game.Reading
	if err == nil {
		readings, err = config.ProgramReadings()
	}
	if err != nil {
		return measurement{}, textfile.Error(t.path, fmt.Errorf("line %d: %w", t.commandLine(), err))
	}
	reading, err := t.trial.chooseReading(readings)
	if err != nil {
		return measurement{}, textfile.Error(t.path, err)
	}
	config.MostTimeouts = mostTimeouts
	config.MostTime = t.trial.time
	return measurement{transcript: t, config: config, reading: reading, sandbox: sandbox}, nil
}

// chooseReading returns the reading that the trial marks, if its bounds are in the same unit.
func (t *trial) chooseReading(readings []game.Reading) (game.Reading, error) {
	var names []string
	for _, reading := range readings {
		names = append(names, reading.Name)
	}
	i := slices.Index(names, cmp.Or(t.figure, names[0]))
	if i < 0 {
		return game.Reading{}, fmt.Errorf("line %d: this game has no figure %s; %s",
			t.figureLine, rules.Quote(t.figure), text.Suggest(t.figure, names))
	}
	reading := readings[i]
	for _, b := range []bound{t.nothing, t.all} {
		switch {
		case reading.Share && !b.percent:
			return reading, fmt.Errorf("line %d: %q is a percentage, so write it like 90%%", b.line, reading.Name)
		case !reading.Share && b.percent:
			return reading, fmt.Errorf("line %d: %q is no percentage, so leave out the %%", b.line, reading.Name)
		}
	}
	return reading, nil
}

// grade lets a program play the trial's games.
func (m measurement) grade(ctx context.Context, p program) (result, error) {
	r := newResult(m.transcript)
	r.score = &score{name: m.reading.Name, percent: m.reading.Share, trial: m.trial, games: m.config.Games}
	if p.unfit != nil {
		r.failure = p.unfit
		return r, nil
	}
	config := m.config
	config.Program = &player.Program{Command: withArgs(p.command, nil), Sandbox: m.sandbox, Own: p.own, Files: p.files}
	began := time.Now()
	report, err := bench.Run(ctx, config)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return result{}, err
	}
	r.elapsed = time.Since(began)
	r.score.record(report)
	if r.points() < r.maxPoints {
		r.failure = m.shortfall(report)
	}
	// A foul in every game is told once for all the trials, if it leaves no figure worth telling.
	if r.failure != nil && r.points() == 0 && len(report.Fouls) == report.Games {
		r.failure.cause = string(r.failure.reason)
	}
	return r, nil
}

// shortfall says why a program did not earn all. A foul comes first, as it is the easiest to mend.
func (m measurement) shortfall(report bench.Report) *failure {
	f := &failure{reason: lowFigure, cause: m.path}
	if report.Games < m.config.Games {
		f.reason = tooSlow
	}
	f.message = verdicts[f.reason]
	if len(report.Fouls) > 0 {
		foul := report.Fouls[0]
		f.reason = reason(foul.Code)
		f.message = fmt.Sprintf("game %d: %s", foul.Game, foul.Message)
		f.addHint(foul.Hint)
		f.rerun = text.Escape(commandText(m.args)) + " --log log --program CMD"
	}
	return f
}
