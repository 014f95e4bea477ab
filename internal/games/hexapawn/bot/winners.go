package bot

import (
	"parlor/rules"
	"parlor/rules/hexapawn"
)

// winners has a row for each height, and in it a sign for each width from 2.
var winners = [...]string{
	3: "BBWWBWW",
	4: "BBWBBWB",
	5: "BWBWBWW",
	6: "BBWWBB?",
	7: "BWBWW??",
	8: "BBWB???",
}

// WinnerOn returns who wins the opening of a legal size with best play, or Nobody if that is unsolved.
func WinnerOn(size rules.Size) hexapawn.Side {
	switch winners[size.Height][size.Width-2] {
	case 'W':
		return hexapawn.White
	case 'B':
		return hexapawn.Black
	}
	return hexapawn.Nobody
}
