package program

import (
	"context"
	"errors"
	"strings"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/game"
	"parlor/prompt"
)

const (
	// maxStderr is how many bytes of a program's stderr are kept: its beginning and its end.
	maxStderr = 64 << 10
	// grace is how long a program may go on once its game has ended.
	grace = 250 * time.Millisecond
)

// startTime is added to the timeout of a program's first answer. Only tests change it.
var startTime = 10 * time.Second

// A Player is a program in one seat of one game. It is started when it is first
// asked for a move, and must be closed.
type Player struct {
	program Program
	place   Place
	timeout time.Duration

	folder   child.Folder
	dialogue *child.Dialogue // nil unless the program is running
	result   child.Result    // of its run, once that is over
	used     time.Duration   // by its answers, once that is over

	asked   question // the last
	answer  string   // to that, once it has come
	waiting bool     // for that
	answers int
}

// A question is the text of a turn, and the number of moves before it.
type question struct {
	at   int
	text string
}

// Player returns the program in a seat, with so long for each answer.
func (p Program) Player(place Place, timeout time.Duration) *Player {
	return &Player{program: p, place: place, timeout: timeout}
}

// Move returns a legal move, or else a *game.Foul, after which the program has been ended.
// A later Move starts it afresh.
//
// After ctx is cancelled, Move may be called again. The program is not asked the same thing twice.
func (p *Player) Move(ctx context.Context, view game.View) (string, error) {
	if p.dialogue == nil {
		if err := p.start(ctx); err != nil {
			return "", err
		}
	}
	next := question{at: view.At(), text: Question(view)}
	if p.waiting {
		// If moves were undone meanwhile, this answer is dropped.
		if err := p.hear(ctx); err != nil {
			return "", err
		}
	}
	if next != p.asked {
		p.asked = next
		p.waiting = true
		p.dialogue.Say(next.text)
		if err := p.hear(ctx); err != nil {
			return "", err
		}
	}
	line := prompt.ParseLine(p.answer)
	if refusal := check(view, line); refusal != nil {
		return "", p.stopFor(illegalAnswer(p.answer, line, refusal))
	}
	return line.Text, nil
}

func (p *Player) start(ctx context.Context) error {
	folder, err := p.program.Sandbox.NewFolder()
	if err != nil {
		return err
	}
	if err := p.program.Files.PutIn(folder.Path()); err != nil {
		folder.Remove()
		return err
	}
	setup := child.Setup{Dir: folder.Path(), MaxOutput: maxStderr, Own: p.program.Own}
	dialogue, err := p.program.Sandbox.Start(ctx, p.program.Command, setup)
	if err != nil {
		folder.Remove()
		return err
	}
	*p = Player{program: p.program, place: p.place, timeout: p.timeout, folder: folder, dialogue: dialogue}
	dialogue.Say(p.place.Greeting())
	return nil
}

// hear waits for the answer to the last question.
func (p *Player) hear(ctx context.Context) error {
	limit := p.timeout
	if p.answers == 0 {
		limit = max(limit, limit+startTime) // the sum may overflow
	}
	line, err := p.dialogue.Hear(ctx, limit)
	if err == nil {
		p.answer = strings.TrimRight(line, "\r\n")
		p.waiting = false
		p.answers++
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if hostErr := p.ended(p.dialogue.Stop()); hostErr != nil {
		return hostErr
	}
	if errors.Is(err, child.ErrEnded) || p.result.Outcome.LimitCode() != "" {
		return earlyEnd(p.program.Command, p.result, p.answers)
	}
	return lateAnswer(err, limit, p.result, p.answers)
}

// stopFor ends the program, and returns its foul.
func (p *Player) stopFor(foul *game.Foul) error {
	if err := p.ended(p.dialogue.Stop()); err != nil {
		return err
	}
	return foul
}

// ended takes note of the end of the program's run.
func (p *Player) ended(result child.Result, err error) error {
	p.used = p.dialogue.Used()
	p.dialogue = nil
	p.result = result
	p.folder.Remove()
	return err
}

// Close ends the program's input, and soon after that the program. An error is this machine's.
func (p *Player) Close() error {
	switch {
	case p.dialogue == nil:
		return nil
	case p.waiting:
		return p.ended(p.dialogue.Stop())
	}
	return p.ended(p.dialogue.Finish(grace))
}

// Stderr returns what the program printed there, once it has ended.
func (p *Player) Stderr() []byte { return p.result.Stderr }

// LastWords returns the end of that, as child.Result.LastWords does.
func (p *Player) LastWords() string { return p.result.LastWords() }

// Answers counts the lines that the program has answered with.
func (p *Player) Answers() int { return p.answers }

// Used returns about how long the program has taken over them, as child.Dialogue.Used does.
func (p *Player) Used() time.Duration {
	if p.dialogue == nil {
		return p.used
	}
	return p.dialogue.Used()
}
