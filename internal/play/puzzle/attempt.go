package puzzle

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// An Attempt is a puzzle being played: a game.Game that ends at the move that decides its task.
//
// Only one answer counts: the first. Any help before that counts as a miss, and at once,
// so that nothing is gained by leaving after a hint.
type Attempt struct {
	game.Puzzle
	solo   game.Solo
	series *Series
	kind   *game.Kind
	entry  store.WaitingPuzzle
	// These are 0 for a puzzle that was waiting.
	level, number int

	counted bool
	endings int     // how often it has ended; undo takes none back
	ending  *ending // the last, unless a later move has replaced it
}

// An ending is the move that decided the task, and what came of it.
type ending struct {
	game.Verdict
	right  bool
	earned bool // it counted as solved
}

func (a *Attempt) isNew() bool { return a.level > 0 }

// Heading says where the puzzle comes from.
func (a *Attempt) Heading() string {
	title := a.kind.Title + " puzzle"
	level := fmt.Sprintf("level %d of %d", a.level, game.PuzzleLevels)
	switch {
	case a.series.fixed:
		return fmt.Sprintf("%s: %s, number %d of --seed %d", title, level, a.number, a.series.seed)
	case a.isNew():
		return title + ": " + level
	case a.entry.MissedOn != "":
		return title + ": you missed it on " + a.entry.MissedOn
	}
	return fmt.Sprintf("%s: you went wrong here, at move %d of a game of yours", title, a.entry.Move)
}

// count enters an answer, and reports whether it counts. Only the first can.
func (a *Attempt) count(right bool) (counts bool) {
	if a.counted {
		return false
	}
	a.counted = true
	if right {
		return a.series.countSolve(a)
	}
	a.series.countMiss(a)
	return true
}

// isDefended reports whether a computer answers the player's moves.
func (a *Attempt) isDefended() bool {
	return slices.ContainsFunc(a.Puzzle.Seats(), func(seat game.Seat) bool { return !seat.AtKeyboard() })
}

// Seats returns only the player's, unless the puzzle has a defender.
func (a *Attempt) Seats() []game.Seat {
	if a.isDefended() {
		return a.Puzzle.Seats()
	}
	return a.solo.Seats()
}

// Turn is always the player's, unless the puzzle has a defender.
func (a *Attempt) Turn() int {
	if a.isDefended() {
		return a.Puzzle.Turn()
	}
	return a.solo.Turn()
}

// Scoring has neither points nor a clock.
func (a *Attempt) Scoring() game.Scoring { return game.ByWins() }

// Features keeps the game's ways of choosing a move, and its own kinds of help.
func (a *Attempt) Features() game.Features {
	own := a.Puzzle.Features()
	features := game.Features{
		Review:    a.review,
		Why:       a.why,
		Selection: own.Selection,
		Shorthand: own.Shorthand,
		Carried:   own.Carried,
		Guide:     func() game.Guide { return game.Guide{Keys: own.Guide().Keys} }, // an example would be an answer
	}
	if cursor := own.Cursor(); cursor != nil {
		features.Screen = game.CursorScreen(attemptCursor{Cursor: cursor, attempt: a})
	}
	if own.Interpret != nil {
		features.Interpret = func(line string) (string, error) {
			move, err := own.Interpret(line)
			if err == nil && move == "" && a.Over() {
				own.Selection.Cell = nil
				return "", refuseOver()
			}
			return move, err
		}
	}
	for _, command := range own.Commands {
		if command.Unranks != save.Ranked {
			features.Commands = append(features.Commands, a.asHelp(command))
		}
	}
	return features
}

const helpCounts = "With help, this puzzle counts as missed"

// asHelp returns a command that counts the puzzle as missed before it runs.
func (a *Attempt) asHelp(command game.Command) game.Command {
	run := command.Run
	command.Run = func(ctx context.Context, words []string) (game.Output, error) {
		first := a.count(false)
		output, err := run(ctx, words)
		if first {
			output.Notes = append(output.Notes, helpCounts+".")
		}
		return output, err
	}
	return command
}

// Hint gives a right move, for hint and for auto.
func (a *Attempt) Hint(ctx context.Context) (game.Hint, error) {
	first := a.count(false)
	answer := a.Answer()
	if first {
		answer.Reason += ". " + helpCounts
	}
	return game.Hint{Move: answer.Better, Reason: answer.Reason, Estimate: answer.Estimate, Proof: answer.Proof}, ctx.Err()
}

// why is the game's own, and counts as a hint.
func (a *Attempt) why(ctx context.Context, line string) (game.Verdict, error) {
	verdict, err := a.Puzzle.Features().Why(ctx, line)
	if err == nil && a.count(false) {
		verdict.Reason += ". " + helpCounts
	}
	return verdict, err
}

// Over reports whether the task is decided here.
func (a *Attempt) Over() bool { return a.ending != nil && a.At() == a.ending.Move }

func refuseOver() error {
	return rules.GameOver.Refuse("the puzzle is over; type next for another, or undo to try it again.")
}

// Moves lists the legal moves, right or wrong.
func (a *Attempt) Moves() []string {
	if a.Over() {
		return []string{}
	}
	return a.Puzzle.Moves()
}

// Play makes a move and judges it.
func (a *Attempt) Play(move string) error {
	if a.Over() && a.WellFormed(move) {
		return refuseOver()
	}
	if err := a.Puzzle.Play(move); err != nil {
		return err
	}
	a.ending = nil
	if ruling, verdict := a.Judge(); ruling != game.Undecided {
		a.end(verdict, ruling == game.Solved)
	}
	return nil
}

// Resign gives the puzzle up, and is told the answer.
func (a *Attempt) Resign() error { return a.ResignFor(0) }

// ResignFor is Resign, since a puzzle has one person.
func (a *Attempt) ResignFor(int) error {
	if a.Over() {
		return refuseOver()
	}
	answer := a.Answer()
	if err := a.Puzzle.Resign(); err != nil {
		return err
	}
	a.end(answer, false)
	return nil
}

func (a *Attempt) end(verdict game.Verdict, right bool) {
	verdict.Move = a.At()
	verdict.Played = a.Move(a.At())
	counts := a.count(right)
	a.ending = &ending{Verdict: verdict, right: right, earned: right && counts}
	a.endings++
}

// Remarks tells of a defender's moves. Other games' remarks tell of a game that goes on.
func (a *Attempt) Remarks() []string {
	if a.isDefended() {
		return a.Puzzle.Remarks()
	}
	return nil
}

// Outcome says whether the answer was right, and why.
func (a *Attempt) Outcome() game.Outcome {
	const next = "Type next or press Enter for another puzzle"
	outcome := game.Outcome{Won: a.ending.earned, Advice: next + "."}
	lead := "Right: "
	switch {
	case a.ending.earned:
		outcome.Result = "solved"
	case a.ending.right:
		outcome.Result = "right, but it counts as missed"
	case a.ending.Played == save.Resignation:
		lead = "An answer: "
		outcome.Result = "given up"
	default:
		lead = "Wrong: "
		outcome.Result = "missed"
		outcome.Advice = next + "; undo tries this one again."
	}
	outcome.Summary = []string{lead + a.ending.Reason + "."}
	if a.ending.earned {
		outcome.Summary = append(outcome.Summary, a.series.distance(a))
	}
	if !a.ending.earned && a.series.data != nil {
		outcome.Summary = append(outcome.Summary, "This puzzle comes back on a later day.")
	}
	return outcome
}

// review repeats the verdict on the deciding move. It tells nothing of a task that is still open.
func (a *Attempt) review(_ context.Context, scope game.Scope) (game.Review, error) {
	if !a.Over() || !slices.Contains(scope.Moves, a.ending.Move) {
		return game.Review{Summary: text.Lines("A puzzle ends at its first wrong move.")}, nil
	}
	return game.Review{Verdicts: []game.Verdict{a.ending.Verdict}}, nil
}

// JSON adds the keys of a puzzle to those of its game.
func (a *Attempt) JSON(common *game.CommonKeys) ([]byte, error) {
	common.PuzzleKeys = &game.PuzzleKeys{Game: a.kind.Name, Task: a.Task()}
	if a.Over() && len(common.Played) > 0 {
		common.Reason = a.ending.Reason
		common.Proof = a.ending.Proof
		if a.endings == 1 {
			common.Solved = &a.ending.earned
		}
	}
	return a.Puzzle.JSON(common)
}
