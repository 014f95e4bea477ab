package session

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// Guide returns what a newcomer is told of the game. It is empty once that is over.
func (r *Round) Guide() game.Guide {
	if r.features.Guide == nil || r.game.Over() {
		return game.Guide{}
	}
	return r.features.Guide()
}

// Welcome returns what a person at a terminal is told under the first board: in a first
// game of its kind, the aim and a move to try, and after the menu, how to change things.
func (s *Session) Welcome(afterMenu bool) []string {
	round := s.round
	if !s.config.remembers() || round.IsBare() || !round.isOpening() {
		return nil
	}
	if round.puzzle != nil {
		return []string{round.puzzleWelcome()}
	}
	var lines []string
	hasUnfinished := s.hasOtherUnfinished()
	if !hasUnfinished && s.config.Store.Tallies()[round.kind.Name].Played == 0 {
		lines = round.firstLines()
	}
	if afterMenu {
		lines = append(lines, round.howToChange())
	}
	if afterMenu && hasUnfinished {
		lines = append(lines, s.howToResume())
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// hasOtherUnfinished reports whether the player has left a game of the round's kind unfinished.
func (s *Session) hasOtherUnfinished() bool {
	round := s.round
	if round.ranking.day == "" {
		_, found := s.config.Store.Latest(round.kind.Name)
		return found
	}
	// A daily game is stored before it is shown, so it is among them itself.
	return slices.ContainsFunc(s.config.Store.Shelf(), func(listing store.Listing) bool {
		isOther := listing.Game.Game == round.kind.Name && listing.Game.ID != round.ranking.id
		return isOther && listing.Place == store.InUnfinished
	})
}

// isOpening reports whether some player has yet to make a first move.
func (r *Round) isOpening() bool {
	moves := r.game.At()
	if r.ranking.day != "" && r.kind.Daily().Opening != "" {
		moves-- // that one was made for the player
	}
	return !r.game.Over() && moves < len(r.game.Seats())
}

func (r *Round) firstLines() []string {
	guide := r.Guide()
	switch {
	case r.window.FullScreen:
		return []string{guide.Aim, guide.Keys}
	case guide.Example == "", r.checkTurn() != nil:
		return []string{guide.Aim}
	default:
		return []string{guide.Aim, "Try " + guide.Example + ", which " + guide.Does + "."}
	}
}

// howToChange tells in one line of the settings and of the other front end.
func (r *Round) howToChange() string {
	lines := r.typed("new ?")
	if r.kind.Variant != "" {
		lines = r.typed("new "+r.kind.Variant) + " or " + lines
	}
	settings := "Type " + lines + " for other settings"
	switch {
	case r.window.FullScreen || r.features.Screen == nil:
		return settings + "."
	case r.features.Console() != nil:
		return settings + ", or screen to play with keys."
	default:
		return settings + ", or screen for keys and a mouse."
	}
}

// howToResume names the line that goes back to the latest unfinished game of the round's kind.
func (s *Session) howToResume() string {
	var latest store.Listing
	number := 0
	for i, listing := range s.config.Store.Shelf() {
		isCandidate := listing.Place == store.InUnfinished && listing.Game.Game == s.round.kind.Name
		if isCandidate && !listing.Changed.Before(latest.Changed) {
			latest, number = listing, i+1
		}
	}
	if number == 0 {
		return ""
	}
	return fmt.Sprintf("You have an unfinished game: %s goes on with it.", s.round.typed(fmt.Sprint("open ", number)))
}

// typed returns a line as it is typed in the round's window.
func (r *Round) typed(line string) string {
	if r.window.FullScreen {
		return ":" + line
	}
	return line
}

// SettingsText lists the settings of a game that this player may choose, and how they follow a command.
func (c Config) SettingsText(kind *game.Kind, command string) []text.Paragraph {
	var rows []text.Paragraph
	for _, option := range kind.Options() {
		if option.File != nil && c.Limits.NoFiles {
			continue
		}
		help := option.Help
		if option.Default != "" {
			help += " (default " + option.Default + ")"
		}
		flag := strings.TrimSpace("--" + option.Name + " " + option.Arg)
		rows = append(rows, text.Row(fmt.Sprintf("  %-19s ", flag), help))
	}
	example := "Type any of these after " + command
	if kind.Variant != "" {
		example += ", as in " + command + " " + kind.Variant
	}
	return append(rows, text.Prose(example+". Most need only their value."))
}
