package game

// A Guide gets a newcomer going in a game that is not over. It never says which move is good.
type Guide struct {
	Aim     string // a sentence or two
	Example string // a line that is legal now, and cannot lose at once; may be empty
	Does    string // what that line does, as "moves the pawn on 8 to 5"
	How     string // a sentence on what to type, for when there is no example
	Keys    string // a sentence on how to move in full screen
}
