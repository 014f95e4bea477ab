package session

import (
	"context"
	"iter"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/rules"
)

// A Command is a line that is not a move.
type Command struct {
	Name  string
	Args  string // as help shows them; empty if it takes none
	Help  string
	Brief string // Help in at most 24 columns, if that is longer
	Do    Action

	// Assists says that it gives help or takes moves back, which a mode may find unfair.
	Assists bool
	// NamesFile says that a file's name follows it.
	NamesFile bool
	// Needs, if set, refuses it in a game that lacks a feature.
	Needs func(*Round) error
	// Refusal, if set, is the answer to it in this round, whatever follows its name.
	Refusal error
	// Works, if set, reports whether help should list it now. Do says why not.
	Works func(*Session) bool

	hidesArgs bool // help leaves out what this player may not give
}

// An Action carries out a command.
type Action func(context.Context, *Session, Args) (Reply, error)

// GameCommands returns the commands that one game has of its own.
func GameCommands(features *game.Features, limits Limits) []Command {
	var commands []Command
	for _, command := range features.Commands {
		commands = append(commands, gameCommand(command, limits))
	}
	if features.Finisher != nil {
		commands = append(commands, finishCommand(features.Finisher))
	}
	return commands
}

// gameCommand turns a game's own command into one of the session's.
func gameCommand(own game.Command, limits Limits) Command {
	command := Command{Name: own.Name, Args: own.Args, Help: own.Help, Brief: own.Brief}
	if own.Unranks != save.Ranked {
		command.Assists = true
		command.Works = InPlay
	}
	if limits.OwnDataOnly && own.NotForGuests != "" {
		command.Help = own.Brief
		command.hidesArgs = true
	}
	command.Do = func(ctx context.Context, s *Session, args Args) (Reply, error) {
		if limits.OwnDataOnly && slices.Contains(args.Words, own.NotForGuests) {
			const why = "would change what belongs to everybody, which this restricted account does not allow."
			return Reply{}, Restricted.Refuse("%s %s %s", own.Name, own.NotForGuests, why)
		}
		output, err := own.Run(ctx, args.Words)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Output: output}
		reply.Note(s.round.Ranking.Unrank(own.Unranks)...)
		return reply, nil
	}
	return command
}

// findCommand returns the command that a line begins with.
func (s *Session) findCommand(line string) (command Command, args Args, found bool) {
	if line == "" || line[0] >= '0' && line[0] <= '9' {
		return Command{}, Args{}, false // most moves begin with a digit, and no command does
	}
	first, rest, _ := strings.Cut(line, " ")
	words := rules.Words(first)
	if len(words) == 0 { // as in "[ quit ]"
		words = rules.Words(line)
		rest = ""
	}
	if len(words) == 0 {
		return Command{}, Args{}, false
	}
	command, found = s.commandNamed(words[0])
	if !found {
		return Command{}, Args{}, false
	}
	return command, Args{Words: append(words[1:], rules.Words(rest)...), Typed: strings.TrimSpace(rest)}, true
}

// commandNamed returns a command as it is in this round.
func (s *Session) commandNamed(name string) (command Command, found bool) {
	if name == "?" {
		name = "help"
	}
	if name == "next" && s.round.Mode.Next().InSeries {
		name = s.round.Mode.Next().Line
	}
	for known := range s.commands() {
		if known.Name == name {
			return s.adapt(*known), true
		}
	}
	return Command{}, false
}

// commands lists those of every game and then the game's own, before the mode has adapted them.
func (s *Session) commands() iter.Seq[*Command] {
	return func(yield func(*Command) bool) {
		for _, list := range [][]Command{s.config.Commands, s.gameCommands} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

func (s *Session) adapt(command Command) Command {
	if command.NamesFile {
		command.Refusal = s.config.Limits.CheckFile(command.Name)
	}
	if command.Needs != nil {
		command.Refusal = command.Needs(s.round)
	}
	return s.round.Mode.Adapt(command)
}

// Offers reports whether the command of this name works here, so that a front end may tell of it.
func (s *Session) Offers(name string) bool {
	command, found := s.commandNamed(name)
	return found && command.worksIn(s)
}

func (c *Command) worksIn(s *Session) bool {
	return c.Refusal == nil && (c.Works == nil || c.Works(s))
}

func (c *Command) run(ctx context.Context, s *Session, args Args) (Reply, error) {
	if c.Args == "" && len(args.Words) > 0 {
		return Reply{}, rules.Syntax.Refuse("%s takes nothing after it.", c.Name)
	}
	if c.Refusal != nil {
		return Reply{}, c.Refusal
	}
	reply, err := c.Do(ctx, s, args)
	reply.Command = true
	return reply, err
}

// InPlay reports whether the person at this keyboard is to move.
func InPlay(s *Session) bool { return s.round.checkPlayable() == nil }

// NeedsReview refuses a game that has no review.
func NeedsReview(r *Round) error { return r.need(r.features.Review != nil, "review") }

// NeedsScreen refuses a game that has no full screen.
func NeedsScreen(r *Round) error { return r.need(r.features.Screen != nil, "full screen") }

func (r *Round) need(has bool, feature string) error {
	if has {
		return nil
	}
	return rules.Syntax.Refuse("%s has no %s.", r.kind.Title, feature)
}

// Args are what follows a command's name.
type Args struct {
	Words []string // in lower case
	Typed string
}

// Number returns the one argument of a command.
func (a Args) Number(command string, least, most int) (int, error) {
	n, ok := rules.ParseNumber(strings.Join(a.Words, " "))
	if !ok {
		return 0, rules.Syntax.Refuse("%s takes one number, such as %s %d.", command, command, min(most, 3))
	}
	if n < least || n > most {
		return 0, rules.OutOfBounds.Refuse("%s takes a number from %d to %d here.", command, least, most)
	}
	return n, nil
}

// count returns the argument of a command that takes [N].
func (a Args) count(command string) (int, error) {
	if len(a.Words) == 0 {
		return 1, nil
	}
	return a.Number(command, 1, rules.MaxCount)
}
