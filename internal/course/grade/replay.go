package grade

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parlor/internal/course/parallel"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// statusStrict is parlor's exit status when --strict meets a refused line.
const statusStrict = 1

// replayAll replays the transcripts through parlor, and prints the results as they come.
func (c *checker) replayAll(ctx context.Context) (report, error) {
	if err := c.setPairsAside(); err != nil {
		return report{}, err
	}
	if err := c.setTrialsAside(); err != nil {
		return report{}, err
	}
	results := make([]result, len(c.transcripts))
	out := newOrderedWriter(c.progress())
	err := parallel.Each(ctx, c.jobs(), len(results), func(_ context.Context, i int) error {
		began := time.Now()
		r, err := c.replay(c.transcripts[i])
		if err != nil {
			return err
		}
		r.elapsed = time.Since(began)
		results[i] = r
		if !c.ShowHidden {
			r = r.withoutSecrets()
		}
		return out.write(i, r.entry())
	})
	return report{suites: []suite{{name: "parlor", results: results}}}, err
}

// setTrialsAside checks the trials' files and leaves them out, as they have nothing to replay.
func (c *checker) setTrialsAside() error {
	var kept []transcript
	for _, t := range c.transcripts {
		if t.trial == nil {
			kept = append(kept, t)
			continue
		}
		if _, err := c.newMeasurement(t, nil); err != nil {
			return err
		}
	}
	const advice = "a trial measures a player, so give --program or --class"
	if len(kept) == 0 {
		return errors.New("the trials are well formed, but " + advice)
	}
	if trials := len(c.transcripts) - len(kept); trials > 0 {
		c.warn(text.Count(trials, "trial") + " passed over: " + advice)
	}
	c.transcripts = kept
	return nil
}

func (c *checker) replay(t transcript) (result, error) {
	r := newResult(t)
	var stdout replayOutput
	var stderr strings.Builder
	status := c.parlor.Run(t.replay(&stdout, &stderr))
	if status > statusStrict {
		cause, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
		message := fmt.Sprintf("the replay ended with status %d: %s", status, text.Escape(cause))
		r.failure = &failure{reason: refused, message: message}
		return r, nil
	}
	got := splitLines(stdout.String())
	if !c.Update {
		r.failure = t.differ(got, c.comparison()).failure()
		return r, nil
	}
	if slices.Equal(got, t.output) {
		return r, nil
	}
	r.updated = true
	return r, textfile.Write(t.path, t.head+stdout.String(), 0o666)
}

func (t transcript) replay(stdout, stderr io.Writer) Replay {
	return Replay{
		Args:   slices.Clone(t.args),
		Dir:    filepath.Dir(t.path),
		Stdin:  strings.NewReader(t.script()),
		Stdout: stdout,
		Stderr: stderr,
	}
}

// A replayOutput ends a replay that prints more than a transcript can hold.
type replayOutput struct {
	text  strings.Builder
	lines int
	err   error
}

func (o *replayOutput) Write(p []byte) (int, error) {
	o.lines += bytes.Count(p, []byte("\n"))
	if o.lines > mostLines || o.text.Len()+len(p) > textfile.MaxSize {
		o.err = errors.New("the output is longer than a transcript may be")
		return 0, o.err
	}
	return o.text.Write(p)
}

func (o *replayOutput) String() string { return o.text.String() }
