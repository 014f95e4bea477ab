package game

// A Guide gets a newcomer going in a game that is not over. It never says which move is good.
type Guide struct {
	Aim     string // a sentence or two
	Example string // a line that could be typed now
	Does    string // what that line does, as "moves the pawn on 8 to 5"
	Keys    string // a sentence on how to move in full screen
}
