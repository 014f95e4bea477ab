package session

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/text"
	"parlor/rules"
)

// A Command is a line that is not a move.
type Command struct {
	Name string
	Args string // as help shows them; empty if it takes none
	Help string
	Run  func(*Session, Call) error
}

// A Call is one use of a command.
type Call struct {
	*Reply
	Words []string // after the name, in lower case
	rest  string   // after the name, as typed
	ctx   context.Context
}

// Commands lists the commands of every game.
func Commands() []Command {
	return []Command{
		{"help", "", "these commands; ? does the same", (*Session).help},
		{"rules", "", "the rules in a few lines", (*Session).rules},
		{"board", "", "the position again", (*Session).board},
		{"moves", "", "the legal moves", (*Session).moves},
		{"hint", "", "the computer's choice, and why", (*Session).hint},
		{"auto", "[N]", "let the computer play N moves for you", (*Session).auto},
		{"undo", "", "back to your last turn", (*Session).undo},
		{"redo", "", "forward again", (*Session).redo},
		{"history", "", "the numbered moves", (*Session).history},
		{"view", "N", "the position after move N", (*Session).view},
		{"save", "FILE", "write the game to a file", (*Session).save},
		{"load", "FILE", "go on with a saved game", (*Session).load},
		{"scores", "", "the best results for these settings", (*Session).scores},
		{"new", "[FLAGS]", "another game; takes the game's flags", (*Session).another},
		{"resign", "", "give up", (*Session).resign},
		{"quit", "", "leave", (*Session).quit},
	}
}

// commands yields the commands of every game, and then this one's own.
func (s *Session) commands(yield func(Command) bool) {
	for _, command := range Commands() {
		if !yield(command) {
			return
		}
	}
	if commander, ok := s.game.(Commander); ok {
		slices.Values(commander.Commands())(yield)
	}
}

func (s *Session) findCommand(line string) (Command, Call, bool) {
	if line == "" || line[0] >= '0' && line[0] <= '9' {
		return Command{}, Call{}, false
	}
	first, rest, _ := strings.Cut(line, " ")
	words := rules.Words(first)
	if len(words) == 0 {
		words = rules.Words(line) // as in "[ quit ]"
		rest = ""
	}
	for command := range s.commands {
		if len(words) > 0 && (words[0] == command.Name || words[0] == "?" && command.Name == "help") {
			return command, Call{Words: append(words[1:], rules.Words(rest)...), rest: strings.TrimSpace(rest)}, true
		}
	}
	return Command{}, Call{}, false
}

func (s *Session) run(command Command, call Call) error {
	if command.Args == "" && len(call.Words) > 0 {
		return rules.Syntax.Refuse("%s takes nothing after it.", command.Name)
	}
	return command.Run(s, call)
}

// vocabulary lists the words that can begin a line.
func (s *Session) vocabulary() []string {
	words := slices.Clone(s.config.Kind.Words)
	for command := range s.commands {
		words = append(words, command.Name)
	}
	return words
}

// Complete returns the commands and legal moves that begin with prefix.
func (s *Session) Complete(prefix string) []string {
	lines := append(s.vocabulary(), s.game.Moves()...)
	for _, option := range s.config.Kind.Options {
		if strings.HasPrefix(prefix, "new ") {
			lines = append(lines, "new --"+option.Name)
		}
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return !strings.HasPrefix(line, strings.ToLower(prefix)) })
	slices.Sort(lines)
	return slices.Compact(lines)
}

func (s *Session) help(call Call) error {
	usage := s.config.Kind.Usage
	if moves := s.game.Moves(); len(moves) > 0 {
		usage += " For example: " + moves[0]
	}
	call.Text = text.Wrap(usage, text.LineWidth)
	for command := range s.commands {
		call.Text = append(call.Text, fmt.Sprintf("  %-14s %s", command.Name+" "+command.Args, command.Help))
	}
	return nil
}

func (s *Session) rules(call Call) error {
	call.Text = text.Wrap(s.config.Kind.Rules, text.LineWidth)
	return nil
}

func (s *Session) board(call Call) error {
	call.Picture = s.Draw(nil)
	return nil
}

func (s *Session) moves(call Call) error {
	call.Moves = s.game.Moves()
	return nil
}

func (s *Session) checkPlayable() error {
	if s.game.Over() {
		return rules.RefuseOver()
	}
	return s.checkTurn()
}

func (s *Session) hint(call Call) error {
	if err := s.checkPlayable(); err != nil {
		return err
	}
	call.Hint = new(s.game.Hint())
	s.Unrank("it used a hint", call.Reply)
	return nil
}

func (s *Session) auto(call Call) error {
	count := 1
	if len(call.Words) > 0 {
		var err error
		if count, err = call.number("auto", 1, rules.MaxCount); err != nil {
			return err
		}
	}
	if err := s.checkPlayable(); err != nil {
		return err
	}
	const told = 6 // moves that are remarked on; a longer run tells only of its last
	var run Reply
	played := 0
	for ; played < count && !s.game.Over() && call.ctx.Err() == nil; played++ {
		if count > told {
			run.Notes = run.Notes[:0]
		}
		move := s.game.Hint().Move
		run.Notes = append(run.Notes, "The computer plays "+move+" for you.")
		s.mustPlay(move, true, &run)
		for think := s.Computer(); think != nil && played+1 < count && call.ctx.Err() == nil; think = s.Computer() {
			s.mustPlay(think(), false, &run)
		}
	}
	if count > told && played > 1 {
		run.Notes[0] = fmt.Sprintf("The computer played %d moves for you.", played)
	}
	*call.Reply = run
	s.Unrank("it used auto", call.Reply)
	return nil
}

// number returns the call's one argument.
func (c Call) number(command string, least, most int) (int, error) {
	n, ok := 0, len(c.Words) == 1
	if ok {
		n, ok = rules.ParseNumber(c.Words[0])
	}
	if !ok {
		return 0, rules.Syntax.Refuse("%s takes one number, such as %s %d.", command, command, min(most, 3))
	}
	if n < least || n > most {
		return 0, rules.OutOfBounds.Refuse("%s takes a number from %d to %d here.", command, least, most)
	}
	return n, nil
}

func (s *Session) resign(call Call) error {
	if err := s.checkTurn(); err != nil {
		return err
	}
	if err := s.game.Resign(); err != nil {
		return err
	}
	s.stepped(true, call.Reply)
	s.finish(call.Reply)
	return nil
}

func (s *Session) quit(call Call) error {
	call.Quit = true
	return nil
}

// Lines returns the hint as it is printed.
func (h *Hint) Lines() []string {
	reason := h.Reason
	if h.Estimate {
		reason += " (an estimate)"
	}
	return append([]string{"Hint: " + h.Move}, text.Wrap("Why: "+reason+".", text.LineWidth)...)
}

// Lines returns what a command printed, but for its picture.
func (r *Reply) Lines() []string {
	switch {
	case r.Hint != nil:
		return r.Hint.Lines()
	case r.Moves == nil:
		return r.Text
	case len(r.Moves) == 0:
		return []string{"There are no legal moves."}
	}
	items := make([]string, len(r.Moves))
	for i, move := range r.Moves {
		items[i] = move + ","
	}
	items[len(items)-1] = r.Moves[len(items)-1]
	return append([]string{text.Count(len(items), "legal move") + ":"}, text.Fill(items, " ", text.LineWidth)...)
}
