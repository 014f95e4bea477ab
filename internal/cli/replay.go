package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"parlor/internal/course/contest/entrant"
	"parlor/internal/course/grade"
	"parlor/internal/play/opener"
	"parlor/rules"
)

// A replay is a transcript's run of parlor, inside this process.
type replay struct {
	*env
	args       []string
	sandbox    *sandbox
	seedOffset rules.Seed // added to the transcript's seed
	gameName   string     // as args spell it; set by run
}

// newReplay returns a replay that takes nothing from this machine but the files beside its transcript.
func newReplay(r grade.Replay) *replay {
	files := &sandbox{dir: r.Dir, saved: map[string]string{}}
	e := &env{
		stdin:   r.Stdin,
		stdout:  r.Stdout,
		stderr:  r.Stderr,
		getenv:  replayGetenv,
		files:   files,
		newSeed: func() rules.Seed { return 1 },
	}
	return &replay{env: e, args: r.Args, sandbox: files}
}

// replayGetenv is the environment of every replay, which holds only a name for the player.
func replayGetenv(name string) string {
	if name == "USER" {
		return "player"
	}
	return ""
}

// runReplay replays a transcript, and returns the exit status.
func runReplay(r grade.Replay) int {
	replay := newReplay(r)
	return replay.runToStatus(replay.run)
}

func (r *replay) run() error {
	if isCommand(r.args) || entrant.Matches(r.args) {
		return errors.New("a transcript must play a game")
	}
	request, err := r.parsePlay(r.args)
	if err != nil {
		return err
	}
	if request.json || request.quiet || request.noEcho {
		return errors.New(
			"--json, --quiet and --no-echo leave no script in the output, so they cannot be in a transcript")
	}
	if request.program.isGiven() {
		return errors.New("a transcript starts no program, so --program cannot be in one")
	}
	request.seed += r.seedOffset
	if deal, isNew := request.choice.Request.(opener.New); isNew {
		deal.Setup.Seed = request.seed
		request.choice.Request = deal
	}
	r.gameName = request.flags.Arg(0)

	// A replay leaves nothing behind: no transcript of its own, and no stored data.
	request.record = ""
	if request.needsStore() {
		scratch, err := os.MkdirTemp("", "parlor-check-")
		if err != nil {
			return ioFailure(err)
		}
		defer os.RemoveAll(scratch)
		request.data = scratch
	}
	return r.play(request)
}

func isCommand(args []string) bool {
	return len(args) > 0 && slices.Contains(commandNames(), strings.ToLower(args[0]))
}
