package save

// A Reason says why a game is not ranked. It completes "This game is not ranked: ",
// and is stored as it is shown. A game's own settings and commands give further ones.
type Reason string

// The reasons that stored games are read by. They are part of the format, so their
// words never change.
const (
	Ranked      Reason = ""
	SecondTry   Reason = "it is a second try"
	Reopened    Reason = "it had ended"
	SeedChosen  Reason = "its seed was chosen"
	EarlierDay  Reason = "its day is over"
	TriedBefore Reason = "only your first try counts"
)

// IsPractice reports whether the game goes on from an earlier one, or repeats a daily game.
func (r Reason) IsPractice() bool {
	return r == SecondTry || r == Reopened || r == EarlierDay || r == TriedBefore
}
