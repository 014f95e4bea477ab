package lobby

import (
	"fmt"
	"slices"

	"parlor/internal/play/account"
	"parlor/internal/play/session"
)

// Welcome returns what a person at a terminal is told under the first board: in a first
// game of its kind, the aim and a move to try, and after the menu, how to change things.
func Welcome(a account.Account, s *session.Session, afterMenu bool) []string {
	round := s.Round()
	if !a.Remembers() || round.IsBare() || !round.IsOpening() || round.Mode.Role() != session.Playing {
		return nil
	}
	if tip := round.Mode.Tip(); tip != "" {
		return []string{tip}
	}
	var lines []string
	unfinished := a.Store.OtherUnfinished(round.Kind().Name, round.Ranking.ID)
	if unfinished == 0 && !a.Store.HasPlayed(round.Kind().Name) {
		lines = firstLines(s)
	}
	if afterMenu {
		lines = append(lines, howToChange(s))
	}
	if afterMenu && unfinished > 0 {
		open := s.Window.Typed(fmt.Sprint("open ", unfinished))
		lines = append(lines, "You have an unfinished game: "+open+" goes on with it.")
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func firstLines(s *session.Session) []string {
	guide := s.Round().Guide()
	switch {
	case s.Window.FullScreen:
		return []string{guide.Aim, guide.Keys}
	case !session.InPlay(s):
		return []string{guide.Aim}
	case guide.Example == "":
		return []string{guide.Aim, guide.How}
	default:
		return []string{guide.Aim, "Try " + guide.Example + ", which " + guide.Does + "."}
	}
}

// howToChange tells in one line of the settings and of the other front end.
func howToChange(s *session.Session) string {
	lines := s.Window.Typed("new ?")
	if variant := s.Round().Kind().Variant; variant != "" {
		lines = s.Window.Typed("new "+variant) + " or " + lines
	}
	settings := "Type " + lines + " for other settings"
	switch {
	case !s.Offers("screen"):
		return settings + "."
	case s.Round().Features().Console() != nil:
		return settings + ", or screen to play with keys."
	default:
		return settings + ", or screen for keys and a mouse."
	}
}
