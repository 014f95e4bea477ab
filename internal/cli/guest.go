package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/pflag"

	"parlor/internal/game"
	"parlor/internal/text"
)

// guestFlags are what a guest over SSH may give, beside a game's settings.
var guestFlags = []string{
	"seed", "resume", "shared", "screen", "line", "color", "no-color",
	"json", "quiet", "strict", "codes", "no-echo", "date", "all",
}

// guestCommands lists what a guest may ask for, beside the games.
func guestCommands() []string {
	var names []string
	for _, c := range playCommands() {
		names = append(names, c.name)
	}
	return append(names, "help")
}

// serveGuest runs what a guest asked for, on the account that a forced command names.
func (e *env) serveGuest(host *request) error {
	notForHosts := slices.Concat(guestFlags, []string{"load", "record"})
	if host.flags.NArg() > 0 || slices.ContainsFunc(notForHosts, host.flags.Changed) {
		return errors.New("--ssh takes only --data and --name; the rest is for the guest to choose")
	}
	e.host = &host.accountFlags
	e.host.restricted = true

	words, err := shellquote.Split(e.getenv("SSH_ORIGINAL_COMMAND"))
	if err != nil {
		return errors.New("a quote or a backslash is left open")
	}
	if len(words) > 0 && words[0] == "parlor" {
		words = words[1:]
	}
	return e.dispatch(words)
}

func refuseGuest(what string) error {
	return fmt.Errorf("%s is not allowed on this account; ask for a game, %s", what, text.List(guestCommands(), "or"))
}

// checkGuestFlags refuses every flag that is not for guests.
func (f *flagSet) checkGuestFlags() (err error) {
	f.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && !isForGuests(flag.Name) {
			err = refuseGuest("--" + flag.Name)
		}
	})
	return err
}

// isForGuests reports whether a flag is one of guestFlags, or a game's setting that names no file.
func isForGuests(flag string) bool {
	isSetting := func(option game.Option) bool { return option.Name == flag && option.File == nil }
	return slices.Contains(guestFlags, flag) || slices.ContainsFunc(optionsOfAllGames(), isSetting)
}
