package bot

import "parlor/rules/frogger"

// CanCross reports whether any route, however fast its hops, takes the frog to the far bank.
func CanCross(v frogger.View) bool {
	onBank := v.River[v.Frog.Row].Pace == 0 // a way across comes round in every period
	return onBank || quickest(&v, limits{extraHops: field.Area(), mayGoHome: true}).exists
}
