package program

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/diagnose"
	"parlor/internal/game"
	"parlor/prompt"
	"parlor/rules"
)

// The codes of the fouls, beside those of child.Outcome.LimitCode. Scripts depend on them.
const (
	IllegalMove = "illegal-move"
	Timeout     = "timeout"
	Crash       = "crash"
)

const (
	flushHint = "did the program flush its output? After each answer, call fflush(stdout) in C, " +
		"or use print(move, flush=True) in Python"
	lineEndHint = `end each answer with a newline, as in printf("%s\n", move)`
	readHint    = "read all the lines of each turn before you answer, and no more than those"
	stderrHint  = `stdout is only for moves; send debugging lines to stderr, with fprintf(stderr, ...) in C ` +
		"or print(..., file=sys.stderr) in Python"
	blankHint   = "print one line for each turn; a move that was read with its newline needs no second one"
	commandHint = "a program must choose its own moves: commands such as auto, hint and undo are for people"
	loopHint    = "the program is started once for a whole game, so it must go on reading turns until its input ends"
)

// temptingCommands are the commands that a program is most likely to try.
var temptingCommands = []string{"auto", "hint", "undo", "redo", "resign", "quit", "new", "cheat", "odds", "moves"}

// check returns why a line is no legal move, or nil.
func check(view game.View, line prompt.Line) error {
	switch {
	case line.TooLong:
		return rules.Syntax.Refuse("the line is longer than %d bytes.", prompt.MaxLine)
	case line.Skipped():
		return rules.Syntax.Refuse("the line holds no move.")
	}
	return view.Check(line.Text)
}

func illegalAnswer(answer string, line prompt.Line, refused error) *game.Foul {
	reason := strings.TrimSuffix(refused.Error(), ".")
	foul := &game.Foul{Code: IllegalMove, Message: "it answered " + rules.Quote(answer) + ": " + reason}
	refusal, _ := errors.AsType[*rules.Refusal](refused)
	words := rules.Words(line.Text)
	switch {
	case strings.TrimSpace(answer) == "":
		foul.Hint = blankHint
	case len(words) > 0 && len(words) <= 2 && slices.Contains(temptingCommands, words[0]):
		foul.Hint = commandHint
	case refusal != nil && refusal.Code == rules.Syntax:
		foul.Hint = stderrHint
	}
	return foul
}

// lateAnswer returns the foul of a program that was stopped after so many answers.
func lateAnswer(why error, limit time.Duration, result child.Result, answers int) *game.Foul {
	foul := &game.Foul{Code: Timeout, Message: fmt.Sprintf("it gave no answer within %v", limit)}
	unfinished := len(result.Stdout) > 0 && !strings.HasSuffix(string(result.Stdout), "\n")
	switch {
	case errors.Is(why, child.ErrNotReading):
		foul.Message = fmt.Sprintf("it left its input unread for %v", limit)
		foul.Hint = readHint
	case unfinished:
		foul.Message += ", only the start of a line: " + rules.Quote(string(result.Stdout))
		foul.Hint = lineEndHint
	case answers == 0:
		foul.Hint = flushHint
	}
	return foul
}

// earlyEnd returns the foul of a program that ended, or passed a limit, after so many answers.
func earlyEnd(command child.Command, result child.Result, answers int) *game.Foul {
	foul := &game.Foul{Code: cmp.Or(result.Outcome.LimitCode(), Crash), Message: "it " + result.Ending}
	if result.Outcome == child.Exited {
		foul.Message += " before the game did"
	}
	if words := result.LastWords(); words != "" {
		foul.Message += "; stderr: " + words
	}
	foul.Hint = cmp.Or(diagnose.ShellAdvice(command), result.Advice())
	if result.Status == 0 && answers <= 1 {
		foul.Hint = cmp.Or(foul.Hint, loopHint)
	}
	return foul
}
