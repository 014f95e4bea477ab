package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/play/commands"
)

// A command is anything that parlor does but play.
type command struct {
	name    string // one word, or two
	args    string // as help shows them
	summary string // it fits one line of the overview
	example string // lines to type; may be empty

	// define adds the command's flags to a set, and returns what runs the command.
	// Help calls it too, only to learn of the flags, so it must do nothing else.
	define func(*flagSet) runner
}

// A runner runs a command on its arguments.
type runner func(e *env, args []string) error

// allCommands returns the commands, in the order that help lists them.
// It cannot be a variable, because the help command, which is in it, reads it.
func allCommands() []command { return append(playCommands(), toolCommands()...) }

// toolCommands returns the commands that only a shell has.
func toolCommands() []command {
	return []command{
		{
			name:    "help",
			args:    "[GAME|COMMAND]",
			summary: "rules, flags and commands",
			define:  defineHelp,
		},
		{
			name:    "review",
			args:    "FILE [N]",
			summary: "print a saved game's costliest mistakes, or draw move N",
			define:  defineReview,
		},
		{
			name:    "odds",
			args:    "FILE",
			summary: "give the odds and a hint for a Minesweeper position",
			define:  defineOdds,
		},
		{
			name:    "assign",
			args:    "GAME DIR",
			summary: "write an assignment: a handout, public and hidden tests",
			define:  defineAssign,
		},
		{
			name:    "record",
			args:    "DIR/NAME",
			summary: "keep a run of your own program as a test",
			example: recordExample,
			define:  defineRecord,
		},
		{
			name:    "check",
			args:    "PATH...",
			summary: "mark programs on tests, or replay transcripts",
			example: checkExample,
			define:  defineCheck,
		},
		{
			name:    "bench",
			args:    "GAME",
			summary: "measure a game's bot, or your own program",
			example: benchExample,
			define:  defineBench,
		},
		{
			name:    "match",
			args:    "[PLAYER...]",
			summary: "referee a tournament of programs, or check one",
			example: matchExample,
			define:  defineMatch,
		},
		{
			name:    "penguins generate",
			args:    "random|island W H FILE",
			summary: "write a new board for a contest",
			define:  defineGenerate,
		},
		{
			name:    "penguins view",
			args:    "FILE",
			summary: "draw a contest's state file",
			define:  defineView,
		},
	}
}

// findCommand returns the command whose name the words begin with. They must be in lower case.
func findCommand(words []string) (command, bool) {
	for _, c := range allCommands() {
		name := c.words()
		if len(words) >= len(name) && slices.Equal(words[:len(name)], name) {
			return c, true
		}
	}
	return command{}, false
}

// commandNames returns the names of the commands that are one word.
func commandNames() []string {
	var names []string
	for _, c := range allCommands() {
		if len(c.words()) == 1 {
			names = append(names, c.name)
		}
	}
	return names
}

func (c command) words() []string {
	return strings.Fields(c.name)
}

// usage returns the command's name and arguments, such as "review FILE [N]".
func (c command) usage() string {
	return strings.TrimSpace(c.name + " " + c.args)
}

// options describes the command's flags.
func (c command) options() []game.Option {
	f := newFlagSet()
	c.define(f)
	return f.options
}

// run runs the command on the arguments that follow its name.
func (c command) run(e *env, args []string) error {
	if e.host != nil && !slices.Contains(guestCommands(), c.name) {
		return refuseGuest(c.name)
	}
	parseAndRun := c.define(e.newFlagSet())
	err := parseAndRun(e, args)
	if errors.Is(err, commands.ErrUsage) {
		return fmt.Errorf("usage: parlor %s [flags]; see parlor help %s", c.usage(), c.name)
	}
	return err
}

// taking returns a runner that parses the flags, and gives run the other arguments.
// There must be from least to most of those.
func (f *flagSet) taking(least, most int, run runner) runner {
	return func(e *env, args []string) error {
		if err := f.parse(args); err != nil {
			return err
		}
		if f.NArg() < least || f.NArg() > most {
			return commands.ErrUsage
		}
		return run(e, f.Args())
	}
}
