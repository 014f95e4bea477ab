package rules

import (
	"slices"
	"strconv"
)

// The refusals of the console games.
const (
	NotStarted Code = "not-started"
	Paused     Code = "paused"
)

// A Press is one button, pressed Count times.
type Press struct {
	Button Button
	Count  int
}

// Presses is the move of a console game at the prompt: a line of buttons.
type Presses []Press

// Add returns the line with count more presses of a button at its end.
func (p Presses) Add(button Button, count int) Presses {
	switch last := len(p) - 1; {
	case count == 0:
		return p
	case last >= 0 && p[last].Button == button:
		return append(p[:last:last], Press{button, p[last].Count + count})
	}
	return append(p, Press{button, count})
}

func (p Presses) String() string {
	text := make([]byte, 0, 32)
	for i, press := range p {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(text, press.Button.String()...)
		if press.Count != 1 {
			text = append(text, ' ')
			text = strconv.AppendInt(text, int64(press.Count), 10)
		}
	}
	return string(text)
}

// ParsePresses reads a line such as "rotate left 3 down".
func ParsePresses(text string) (Presses, error) {
	const usage = "use start, pause, end, left, right, up, down, action or tick, each with an optional count."
	words := Words(text)
	line := make(Presses, 0, len(words))
	counted := true
	for _, word := range words {
		if button, ok := parseButton(word); ok {
			line = append(line, Press{Button: button, Count: 1})
			counted = false
			continue
		}
		count, ok := ParseNumber(word)
		if !ok || counted {
			return nil, Syntax.Refuse("%s is not a button; %s", Quote(word), usage)
		}
		line[len(line)-1].Count = count
		counted = true
	}
	if len(line) == 0 {
		return nil, Syntax.Refuse("the line names no button; %s", usage)
	}
	return slices.Clip(line), nil
}

func parseButton(word string) (Button, bool) {
	switch word {
	case "rotate":
		return Action, true
	case "drop":
		return Down, true
	}
	index := slices.Index(buttonNames[:], word)
	return Button(index), index >= 0
}

// A Phase is how far a console game has come, whatever its own states.
type Phase uint8

// The phases.
const (
	Waiting Phase = iota // for Start
	Running
	Halted // by Pause
	Ended
)

// Moves lists the single presses that are accepted in this phase.
func (p Phase) Moves() []Presses {
	var moves []Presses
	for button := range Tick + 1 {
		if p.check(button) == nil {
			moves = append(moves, Presses{{button, 1}})
		}
	}
	return moves
}

func (p Phase) check(button Button) error {
	switch {
	case p == Ended:
		return RefuseOver()
	case button == Start || button == Terminate:
		return nil
	case p == Waiting:
		return NotStarted.Refuse("%s does nothing before the game has started; type start first.", button)
	case p == Halted && button != Pause:
		return Paused.Refuse("%s does nothing while the game is paused; type pause to go on.", button)
	}
	return nil
}

// Cycle is a number of presses of one button after which a console game that is
// getting nowhere is the same again. That spares playing out a huge count.
const Cycle = 120

// PlayPresses returns a copy of a console game after a line of buttons. The end
// of the game drops the rest of the line.
func PlayPresses[G comparable, C interface {
	*G
	Console
	Phase() Phase
}](game G, line Presses) (G, error) {
	var none G
	console := C(&game)
	if console.Phase() == Ended {
		return none, RefuseOver()
	}
	for _, press := range line {
		if press.Count < 1 || press.Count > MaxCount {
			return none, OutOfBounds.Refuse("the count for %s must be from 1 to %d.", press.Button, MaxCount)
		}
	}
	for _, press := range line {
		var earlier G
		for left := press.Count; left > 0 && console.Phase() != Ended; left-- {
			if err := console.Phase().check(press.Button); err != nil {
				return none, err
			}
			if left%Cycle == 0 {
				if game == earlier {
					break
				}
				earlier = game
			}
			console.UserInput(press.Button, false)
		}
	}
	return game, nil
}
