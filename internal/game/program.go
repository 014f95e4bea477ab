package game

import (
	"maps"
	"path"
	"slices"
	"strings"

	"parlor/internal/game/save"
	"parlor/rules"
)

// ProgramName is the name of the seat that the program of --program takes. To the game it is
// a person's name, so a review judges its moves, and a saved game never names a command.
const ProgramName = "program"

// A Foul is the error of a Player that has broken the terms of play. It ends the game,
// as a resignation does. All its text is safe to show.
type Foul struct {
	Code    string
	Message string // with no capital or final stop
	Hint    string // the cure, if one is known
}

func (f *Foul) Error() string { return f.Code + ": " + f.Message }

// ForProgram returns a setup with the settings that a game needs when a program plays it.
func (k *Kind) ForProgram(setup save.Setup) save.Setup {
	setup.Settings = maps.Clone(setup.Settings)
	for _, option := range k.Options() {
		if option.ForProgram != "" {
			setup.Settings[option.Name] = option.ForProgram
		}
	}
	return setup
}

// SeatProgram returns the setup of a game for several, with the program in one of its
// seats, from 0, and players of one name in the others.
func SeatProgram(setup save.Setup, seat, seats int, others string) save.Setup {
	names := slices.Repeat([]string{others}, seats)
	names[seat] = ProgramName
	setup.Settings = maps.Clone(setup.Settings)
	setup.Settings["players"] = strings.Join(names, ",")
	return setup
}

// AgainstPerson returns a setup in which a person plays the program, unless
// the game is for one or its seats have been given.
func (k *Kind) AgainstPerson(setup save.Setup) save.Setup {
	if _, given := setup.Settings["players"]; given || k.option("players") == nil {
		return setup
	}
	return SeatProgram(setup, 1, 2, "human")
}

// programEndings are those of the files that students most often run.
var programEndings = []string{".py", ".c", ".cpp", ".java", ".jar", ".js", ".go", ".sh", ".exe", ".out"}

// PathWarning returns a warning if a word of --players looks like the path of a program, or else "".
func PathWarning(setup save.Setup) string {
	for name := range strings.SplitSeq(setup.Settings["players"], ",") {
		if strings.ContainsAny(name, `/\`) || slices.Contains(programEndings, path.Ext(name)) {
			return rules.Quote(name) + " in --players is taken for a person's name; " +
				"to let a program play, give its command to --program"
		}
	}
	return ""
}
