package cli

import (
	"errors"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/session"
	"parlor/internal/ui/repl"
	"parlor/rules"
)

// A request is a command line that asks to play. A field with no comment is the flag of its name.
type request struct {
	flags *flagSet

	// Which game to play.
	kind       *game.Kind // nil if the command line names no game
	seed       rules.Seed
	seedChosen bool // the player gave the seed, and so may know the deal
	resume     bool
	load       string
	shared     bool
	action     session.Action // that of the command, such as Join; Start for none
	watch      bool           // the command is watch
	whose      string         // the argument of those commands: a player's name, or a game's number
	command    string         // the command that ends a shared game, if it is one
	day        save.Day       // of a daily game

	// How to show it.
	screen bool
	line   bool
	color  colorFlags
	json   bool
	quiet  bool
	strict bool
	codes  bool
	noEcho bool
	record string

	// Who plays.
	account
	ssh     bool
	program programFlags
}

// addFlags adds the flags of every game.
func (r *request) addFlags(f *flagSet) {
	f.seed(&r.seed)
	f.toggle(&r.resume, "resume", "go on with your unfinished game")
	f.text(&r.load, "load", "FILE", "go on with a saved game")
	f.toggle(&r.shared, "shared", "in a game for several, seat each person at a terminal of their own; see join")
	f.text(&r.record, "record", "FILE", "write a transcript that parlor check replays")
	r.addDisplayFlags(f)
	r.program.add(f, "watch this program play, or play against it in the seat named program")
	f.toggle(&r.ssh, "ssh", "for a forced command: --restricted, with the guest's words from SSH_ORIGINAL_COMMAND")
}

// addDisplayFlags adds the flags that join, watch and open have too.
func (r *request) addDisplayFlags(f *flagSet) {
	f.toggle(&r.screen, "screen", "play in full screen, with keys and mouse")
	f.toggle(&r.line, "line", "play at the prompt")
	r.color.add(f)
	f.toggle(&r.json, "json", "print JSON Lines instead of text")
	f.toggle(&r.quiet, "quiet", "print only errors, the last position and the result")
	f.toggle(&r.strict, "strict", "stop with status 1 at the first refused line")
	f.toggle(&r.codes, "codes", "print a refusal's code in place of its sentence")
	f.toggle(&r.noEcho, "no-echo", "do not echo the lines of a pipe")
	r.account.add(f)
}

// parsePlay reads a command line that names no command.
func (e *env) parsePlay(args []string) (*request, error) {
	r := &request{flags: e.newFlagSet(), seed: e.newSeed()}
	r.addFlags(r.flags)
	kind, err := parseGame(r.flags, args)
	if err != nil {
		return nil, err
	}
	r.kind = kind
	r.seedChosen = r.flags.Changed("seed")
	if err := r.check(); err != nil {
		return nil, err
	}
	return r, nil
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

// check refuses flags that are each good, but make no sense together.
func (r *request) check() error {
	for _, pair := range conflicts {
		if r.flags.Changed(pair[0]) && r.flags.Changed(pair[1]) {
			return fmt.Errorf("--%s and --%s cannot be used together", pair[0], pair[1])
		}
	}
	if len(r.name) > game.LongestName {
		return fmt.Errorf("--name is longer than %d bytes", game.LongestName)
	}
	if r.shared && r.kind == nil {
		return errors.New("--shared needs a game, as in parlor hexapawn --shared")
	}
	if r.needsMenu() && r.format() != repl.Text {
		return errors.New("--json and --quiet need a game, as in parlor hexapawn --json")
	}
	return r.checkProgram()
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
func (r *request) needsMenu() bool {
	return r.kind == nil && !r.resume && r.load == "" && !r.isStoredCommand()
}

// isStoredCommand reports whether the command is one such as join, watch or daily.
func (r *request) isStoredCommand() bool { return r.watch || r.action != session.Start }

// needsStore reports whether stored data is wanted even through a pipe.
func (r *request) needsStore() bool {
	isGuest := r.flags.host != nil
	isAboutStore := r.isStoredCommand() && r.action != session.Puzzle
	return r.data != "" || isGuest || r.resume || r.shared || isAboutStore
}

// frontEnd returns the front end that a flag names.
func (r *request) frontEnd() repl.FrontEnd {
	switch {
	case r.screen:
		return repl.InFullScreen
	case r.line:
		return repl.AtPrompt
	default:
		return repl.UsualFrontEnd
	}
}

// choice returns the game that the command line asks for, if it does not need the menu.
func (r *request) choice(files session.Files) (repl.Choice, error) {
	wanted := session.Request{
		Action:     r.action,
		Kind:       r.kind,
		Name:       r.whose,
		SeedChosen: r.seedChosen,
		Command:    r.command,
	}
	switch {
	case r.action == session.Daily:
		wanted.Day = r.day
	case r.action == session.Puzzle:
		wanted.Setup.Seed = r.seed
	case r.resume:
		wanted.Action = session.Resume
	case r.load != "":
		wanted.Action = session.Load
		wanted.Name = r.load
	case r.kind != nil:
		if r.shared {
			wanted.Action = session.Share
		}
		wanted.Setup = r.kind.NewSetup(r.seed)
		if err := r.kind.ApplyFlags(wanted.Setup, r.flags.FlagSet, files.Read); err != nil {
			return repl.Choice{}, err
		}
	}
	return repl.Choice{Request: wanted, Watch: r.watch}, nil
}
