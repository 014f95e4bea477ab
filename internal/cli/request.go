package cli

import (
	"errors"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/ui/repl"
	"parlor/rules"
)

// A request is a command line that asks to play. A field with no comment is the flag of its name.
type request struct {
	flags *flagSet

	choice     commands.Choice // with no Request, it is left to the menu
	seed       rules.Seed      // of the menu's first game
	seedChosen bool            // the player gave the seed, and so may know the deal

	// How to show it.
	color  colorFlags
	json   bool
	quiet  bool
	strict bool
	codes  bool
	noEcho bool
	record string

	// Who plays.
	accountFlags
	ssh     bool
	program programFlags
}

// addFlags adds the flags of every game.
func (r *request) addFlags(f *flagSet) {
	f.add(commands.GameFlags)
	f.text(&r.record, "record", "FILE", "write a transcript that parlor check replays")
	r.addDisplayFlags(f)
	r.program.add(f, "watch this program play, or play against it in the seat named program")
	f.toggle(&r.ssh, "ssh", "for a forced command: --restricted, with the guest's words from SSH_ORIGINAL_COMMAND")
}

// addDisplayFlags adds the flags that join, watch and open have too.
func (r *request) addDisplayFlags(f *flagSet) {
	f.add(commands.FrontEndFlags)
	r.color.add(f)
	f.toggle(&r.json, "json", "print JSON Lines instead of text")
	f.toggle(&r.quiet, "quiet", "print only errors, the last position and the result")
	f.toggle(&r.strict, "strict", "stop with status 1 at the first refused line")
	f.toggle(&r.codes, "codes", "print a refusal's code in place of its sentence")
	f.toggle(&r.noEcho, "no-echo", "do not echo the lines of a pipe")
	r.accountFlags.add(f)
}

// parsePlay reads a command line that names no command.
func (e *env) parsePlay(args []string) (*request, error) {
	r := &request{flags: e.newFlagSet()}
	r.addFlags(r.flags)
	kind, words, err := parseGame(r.flags, args)
	if err != nil {
		return nil, err
	}
	err = e.choose(r, words, func(args commands.Args) (commands.Choice, error) {
		return commands.ChooseGame(kind, args, "see parlor help "+r.flags.Arg(0))
	})
	return r, err
}

// choose has read say which game the flags and the other words ask for.
func (e *env) choose(r *request, words []string, read func(commands.Args) (commands.Choice, error)) (err error) {
	if err := r.checkFlags(); err != nil {
		return err
	}
	args := commands.Args{Account: e.plainAccount(), Flags: r.flags.FlagSet, Words: words, Seed: e.newSeed()}
	if err := args.ReadSeed(); err != nil {
		return err
	}
	r.seed = args.Seed
	r.seedChosen = args.SeedChosen
	r.choice, err = read(args)
	if err != nil {
		return err
	}
	if r.needsMenu() && r.format() != repl.Text {
		return errors.New("--json and --quiet need a game, as in parlor hexapawn --json")
	}
	return r.checkProgram()
}

// conflicts lists the pairs of flags that cannot be used together.
var conflicts = [][2]string{
	{"json", "quiet"},
	{"screen", "line"},
	{"screen", "json"},
	{"screen", "quiet"},
	{"screen", "strict"},
	{"resume", "load"},
	{"record", "json"},
	{"record", "quiet"},
	{"record", "screen"},
	{"record", "resume"},
	{"shared", "resume"},
	{"shared", "load"},
	{"shared", "record"},
	{"program", "shared"},
	{"program", "record"},
	{"program", "restricted"},
	{"program", "ssh"},
}

// checkFlags refuses flags that are each good, but make no sense together.
func (r *request) checkFlags() error {
	for _, pair := range conflicts {
		if r.flags.Changed(pair[0]) && r.flags.Changed(pair[1]) {
			return fmt.Errorf("--%s and --%s cannot be used together", pair[0], pair[1])
		}
	}
	if len(r.name) > game.LongestName {
		return fmt.Errorf("--name is longer than %d bytes", game.LongestName)
	}
	return nil
}

func (r *request) format() repl.Format {
	switch {
	case r.json:
		return repl.JSON
	case r.quiet:
		return repl.Quiet
	default:
		return repl.Text
	}
}

// needsMenu reports whether the command line leaves the choice of a game to the menu.
func (r *request) needsMenu() bool { return r.choice.Request == nil && r.choice.Report == nil }

// needsStore reports whether stored data is wanted even through a pipe.
func (r *request) needsStore() bool {
	isGuest := r.flags.host != nil
	return r.data != "" || isGuest || !r.needsMenu() && opener.NeedsStore(r.choice.Request)
}

// loadedFile returns the file of --load, or "".
func (r *request) loadedFile() string {
	load, _ := r.choice.Request.(opener.Load)
	return load.File
}
