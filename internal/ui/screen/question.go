package screen

// A question guards a key that is easily pressed by mistake.
type question struct {
	text string
	yes  func()
}

// confirm does something at once or, if ask is set, when the player says yes.
func (a *app) confirm(ask bool, text string, yes func()) {
	if !ask {
		yes()
		return
	}
	a.hold()
	a.question = &question{text, yes}
}

func (a *app) answer(key rune) {
	q := a.question
	a.question = nil
	if key == 'y' {
		q.yes()
	}
}

func (a *app) inProgress() bool { return a.round().Game().At() > 0 && !a.round().Game().Over() }
