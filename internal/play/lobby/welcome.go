package lobby

import (
	"fmt"
	"slices"

	"parlor/internal/play/account"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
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
	unfinished := otherUnfinished(a.Store, round)
	if unfinished == 0 && a.Store.Tallies()[round.Kind().Name].Played == 0 {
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

// otherUnfinished returns the number of the latest other unfinished game of a round's kind, or 0.
func otherUnfinished(data *store.Store, round *session.Round) (number int) {
	if _, found := data.Latest(round.Kind().Name); !found {
		return 0 // which spares reading the shelf
	}
	var latest store.Listing
	for i, listing := range data.Shelf() {
		isOther := listing.Game.Game == round.Kind().Name && listing.Game.ID != round.Ranking.ID
		if isOther && listing.Place == store.InUnfinished && !listing.Changed.Before(latest.Changed) {
			latest, number = listing, i+1
		}
	}
	return number
}

func firstLines(s *session.Session) []string {
	guide := s.Round().Guide()
	switch {
	case s.Window.FullScreen:
		return []string{guide.Aim, guide.Keys}
	case guide.Example == "", !session.InPlay(s):
		return []string{guide.Aim}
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
