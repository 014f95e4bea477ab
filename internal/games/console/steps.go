package console

import (
	"context"
	"slices"

	"parlor/rules"
)

// A Step is one press of one button. A review follows steps rather than moves,
// since a move may be a single key or a line that plays a whole game.
type Step[M any] struct {
	Move          int // the number of the move that it is part of
	Button        rules.Button
	Before, After M

	line    rules.Presses // the move, up to this button
	repeats int           // how often the button was pressed just before
}

// Instead returns the step's move as far as the step, and then other buttons. The line
// can be typed before that move.
func (s *Step[M]) Instead(buttons rules.Presses) rules.Presses {
	pressed := rules.Presses{}.Add(s.Button, s.repeats)
	var line rules.Presses
	for _, press := range slices.Concat(s.line, pressed, buttons) {
		last := len(line) - 1
		if last >= 0 && line[last].Button == press.Button && line[last].Count+press.Count <= rules.MaxCount {
			line[last].Count += press.Count
		} else {
			line = append(line, press)
		}
	}
	return line
}

// Steps calls visit for each step of the game so far.
func (g Game[M, B]) Steps(ctx context.Context, visit func(Step[M])) error {
	machine := g.After(0).Position
	for n := 1; n <= g.MovesMade() && ctx.Err() == nil; n++ {
		line, _ := g.Typed(n)
		machine = g.StepsOf(ctx, machine, line, func(step Step[M]) {
			step.Move = n
			visit(step)
		})
	}
	return ctx.Err()
}

// StepsOf calls visit for each step of a legal line, and returns the machine after it.
// Like rules.PlayPresses, it cuts short a huge count that is getting nowhere.
func (Game[M, B]) StepsOf(ctx context.Context, machine M, line rules.Presses, visit func(Step[M])) M {
	for i, press := range line {
		var cycleAgo M
		for done := 0; done < press.Count && !machine.Over() && ctx.Err() == nil; done++ {
			if (press.Count-done)%rules.Cycle == 0 {
				if machine == cycleAgo {
					break
				}
				cycleAgo = machine
			}
			before := machine
			B(&machine).UserInput(press.Button, false)
			visit(Step[M]{Button: press.Button, Before: before, After: machine, line: line[:i], repeats: done})
		}
	}
	return machine
}

// AnyBetween reports whether any of some moves, in order, is from first to last.
func AnyBetween(moves []int, first, last int) bool {
	i, _ := slices.BinarySearch(moves, first)
	return i < len(moves) && moves[i] <= last
}
