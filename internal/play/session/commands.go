package session

import (
	"context"
	"errors"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/text"
	"parlor/rules"
)

// A Command is a line that is not a move.
type Command struct {
	Name string
	Args string // as help shows them; empty if it takes none
	Help string

	brief string // Help in at most 24 columns
	do    action
	need  need
}

type action func(context.Context, *Session, arguments) (Reply, error)

// A need is the set of things that a command cannot do without.
type need uint16

const (
	notShared need = 1 << iota // it is help or a taking back, which would be unfair in a shared game
	files
	onlyShared // it is for a shared game that has not ended
	// Help reads the rest. A command that lacks one of these says so in its own words.
	inPlay
	atPrompt
	inFullScreen
	finishable
	resignable
	cancellable
	claimable

	nothing need = 0
)

func (n need) has(one need) bool { return n&one != 0 }

// commonCommands are the commands of every game. The table is filled in by init,
// because help is in it and also reads it.
var commonCommands []Command

func init() {
	commonCommands = []Command{
		{"help", "", "these commands; ? does the same", "these commands", showHelp, nothing},
		{"rules", "", "the rules in a few lines", "how the game is played", showRules, nothing},
		{"board", "", "the position again", "the position again", showBoard, nothing},
		{"moves", "", "the legal moves", "the legal moves", showMoves, inPlay},
		{"hint", "", "the computer's choice, and why", "the computer's choice", hint, notShared | inPlay},
		{"auto", "[N]", "let the computer play N moves for you", "it plays N moves for you", auto, notShared | inPlay},
		{"undo", "[N]", "back to your last turn, or N turns", "take back N turns", undo, notShared},
		{"redo", "", "forward again", "forward again", redo, notShared},
		{"history", "", "the numbered moves", "the numbered moves", showHistory, nothing},
		{"view", "N", "the position after move N", "the board after move N", view, nothing},
		{"review", "[N]", "your costliest mistakes; or move N, drawn", "your costliest mistakes", review, notShared},
		{"retry", "N", "another try from before move N, unranked", "try move N again", retry, notShared},
		{"games", "", "your unfinished and last finished games", "your other games", listGames, nothing},
		{"open", "N", "go on with one of those, or review it", "go on with one of them", openGame, nothing},
		{"save", "FILE", "write the game to a file", "write the game to a file", saveGame, files},
		{"load", "FILE", "go on with a saved game", "read a saved game", loadGame, files},
		{"scores", "", "the best results for these settings", "the high scores", showScores, nothing},
		{"new", "[FLAGS]", "another game; takes the game's flags", "another game", newGame, nothing},
		{"resign", "", "give up", "give up", resign, resignable},
		{"cancel", "", "call off a shared game, until answered", "call it off", cancel, onlyShared | cancellable},
		{"claim", "", "win a shared game after an idle week", "win the idle game", claim, onlyShared | claimable},
		{"who", "", "who is logged in, and the open seats", "who is logged in", showWho, nothing},
		{"screen", "", "go on in full screen", "keys and a mouse", toScreen, atPrompt},
		{"line", "", "go on at the prompt", "back to the prompt", exitTo(ToPrompt), inFullScreen},
		{"menu", "", "back to the menu; the game is kept", "back to the menu", exitTo(ToMenu), nothing},
		{"quit", "", "leave", "leave; the game is kept", exitTo(Quit), nothing},
	}
}

// CommonCommands lists the commands that are no game's own.
func CommonCommands() []Command { return slices.Clone(commonCommands) }

// lackIn names the feature that the command needs, if a game does not have it.
func (c *Command) lackIn(features game.Features) string {
	switch {
	case c.Name == "review" && features.Review == nil:
		return "review"
	case c.need.has(atPrompt|inFullScreen) && features.Screen == nil:
		return "full screen"
	}
	return ""
}

// Commands lists the common commands that a game has, and then its own.
func Commands(features game.Features) []Command {
	commands := slices.DeleteFunc(CommonCommands(), func(c Command) bool { return c.lackIn(features) != "" })
	for _, command := range features.Commands {
		commands = append(commands, adapt(command))
	}
	if features.Finisher != nil {
		commands = append(commands, finishCommand(features.Finisher))
	}
	return commands
}

// adapt turns a game's own command into one of the session's.
func adapt(own game.Command) Command {
	command := Command{Name: own.Name, Args: own.Args, Help: own.Help, brief: own.Brief}
	if own.Unranks != save.Ranked {
		command.need = notShared | inPlay
	}
	command.do = func(ctx context.Context, s *Session, args arguments) (Reply, error) {
		if s.config.Limits.NoSharedChanges && slices.Contains(args.words, own.NotForGuests) {
			const why = "would change what everybody shares, which this restricted account does not allow."
			return Reply{}, Restricted.Refuse("%s %s %s", own.Name, own.NotForGuests, why)
		}
		output, err := own.Run(ctx, args.words)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Output: output}
		reply.note(s.round.ranking.unrank(own.Unranks)...)
		return reply, nil
	}
	return command
}

// findCommand returns the command that a line begins with, or nil.
func (r *Round) findCommand(line string) (*Command, arguments) {
	if line == "" || line[0] >= '0' && line[0] <= '9' {
		return nil, arguments{} // most moves begin with a digit, and no command does
	}
	first, rest, _ := strings.Cut(line, " ")
	words := rules.Words(first)
	if len(words) == 0 { // as in "[ quit ]"
		words = rules.Words(line)
		rest = ""
	}
	if len(words) == 0 {
		return nil, arguments{}
	}
	command := r.commandNamed(words[0])
	if command == nil {
		return nil, arguments{}
	}
	return command, arguments{words: append(words[1:], rules.Words(rest)...), typed: strings.TrimSpace(rest)}
}

func (r *Round) commandNamed(name string) *Command {
	if name == "?" {
		name = "help"
	}
	if command := r.puzzle.commandNamed(name); command != nil {
		return command
	}
	for i := range commonCommands {
		if commonCommands[i].Name == name {
			return &commonCommands[i]
		}
	}
	for _, own := range r.features.Commands {
		if own.Name == name {
			command := adapt(own)
			return &command
		}
	}
	if name == game.FinishCommand && r.features.Finisher != nil {
		return new(finishCommand(r.features.Finisher))
	}
	return nil
}

func (c *Command) run(ctx context.Context, s *Session, args arguments) (Reply, error) {
	if c.Args == "" && len(args.words) > 0 {
		return Reply{}, rules.Syntax.Refuse("%s takes nothing after it.", c.Name)
	}
	if err := c.checkAllowed(s.round); err != nil {
		return Reply{}, err
	}
	reply, err := c.do(ctx, s, args)
	reply.Command = true
	return reply, err
}

// checkAllowed refuses a command that cannot be used in this round, whatever follows its name.
func (c *Command) checkAllowed(round *Round) error {
	if lack := c.lackIn(round.features); lack != "" {
		return rules.Syntax.Refuse("%s has no %s.", round.kind.Title, lack)
	}
	switch {
	case c.need.has(notShared) && round.Shared():
		return SharedGame.Refuse("a shared game has no help or taking back until it ends.")
	case c.need.has(onlyShared) && !round.Shared():
		return SharedGame.Refuse("%s is only for a shared game that has not ended.", c.Name)
	case c.need.has(files):
		return round.limits.checkFile(c.Name)
	}
	return nil
}

// arguments are what follows a command's name.
type arguments struct {
	words []string // in lower case
	typed string
}

// number returns the one argument of a command.
func (a arguments) number(command string, least, most int) (int, error) {
	return parseNumber(command, strings.Join(a.words, " "), least, most)
}

// count returns the argument of a command that takes [N].
func (a arguments) count(command string) (int, error) {
	if len(a.words) == 0 {
		return 1, nil
	}
	return a.number(command, 1, rules.MaxCount)
}

func parseNumber(command, typed string, least, most int) (int, error) {
	n, ok := rules.ParseNumber(typed)
	if !ok {
		return 0, rules.Syntax.Refuse("%s takes one number, such as %s %d.", command, command, min(most, 3))
	}
	if n < least || n > most {
		return 0, rules.OutOfBounds.Refuse("%s takes a number from %d to %d here.", command, least, most)
	}
	return n, nil
}

func showRules(_ context.Context, s *Session, _ arguments) (Reply, error) {
	return say(text.Prose(s.round.kind.Rules)), nil
}

func showBoard(_ context.Context, s *Session, _ arguments) (Reply, error) {
	var reply Reply
	reply.Picture = s.round.CurrentPicture()
	return reply, nil
}

func showMoves(_ context.Context, s *Session, _ arguments) (Reply, error) {
	return Reply{Moves: s.round.game.Moves()}, nil
}

func toScreen(_ context.Context, s *Session, _ arguments) (Reply, error) {
	if !s.config.Terminal {
		return Reply{}, errors.New("the full screen needs a terminal, and cannot be recorded")
	}
	return Reply{Exit: ToScreen}, nil
}

func exitTo(exit Exit) action {
	return func(context.Context, *Session, arguments) (Reply, error) { return Reply{Exit: exit}, nil }
}
