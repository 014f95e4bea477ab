package tetris

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

func running(sequence, field string, lines ...string) Game {
	config := Config{Sequence: rulestest.Must(ParseSequence(sequence)), Field: rulestest.Must(ParseField(field))}
	return rulestest.After(New(config), append([]string{"start"}, lines...)...)
}

// falling returns the number of the falling piece's top row, and its rows.
func falling(g Game) (top int, picture string) {
	hasPiece := func(row string) bool { return strings.Contains(row, "@") }
	rows := g.Rows()
	top = slices.IndexFunc(rows, hasPiece)
	return top, strings.Join(slices.DeleteFunc(rows, func(row string) bool { return !hasPiece(row) }), "/")
}

func TestSpawnsTurnsAndKicks(t *testing.T) {
	for _, test := range []struct {
		piece, line string
		top         int
		want        string
	}{
		{"I", "up", 1, "...@@@@..."},
		{"O", "rotate", 0, "....@@..../....@@...."},
		{"T", "up", 0, "....@...../...@@@...."},
		{"S", "up", 0, "....@@..../...@@....."},
		{"Z", "up", 0, "...@@...../....@@...."},
		{"J", "up", 0, "...@....../...@@@...."},
		{"L", "right 99", 0, ".........@/.......@@@"},
		{"T", "rotate", 0, "....@...../....@@..../....@....."},
		{"T", "rotate 100000", 0, "....@...../...@@@...."},
		{"T", "rotate 99999", 0, "....@...../...@@...../....@....."},
		{"I", "rotate", 0, ".....@..../.....@..../.....@..../.....@...."},
		{"T", "rotate left 9 rotate", 1, "@@@......./.@........"},                  // kicked off the wall
		{"I", "rotate left 9 rotate", 2, "@@@@......"},                             // by two columns
		{"I", "rotate right 9 rotate", 2, "......@@@@"},                            // and off the other
		{"T", "tick 18 rotate", 17, "...@....../...@@...../...@......"},            // up from the floor
		{"I", "tick 18 rotate", 16, "......@.../......@.../......@.../......@..."}, // by two rows
	} {
		if top, got := falling(running(test.piece, "", test.line)); top != test.top || got != test.want {
			t.Errorf("%s after %q: row %d, %s", test.piece, test.line, top, got)
		}
	}
}

func TestRowsScore(t *testing.T) {
	for rows, want := range []int{0, 100, 300, 700, 1500} {
		g := running("I", strings.Repeat(".+++++++++\n", rows), "rotate left 9 drop")
		if g.Stats() != (Stats{Score: want, Lines: rows, Pieces: 1}) || strings.Count(strings.Join(g.Rows(), ""), "+") != 4-rows {
			t.Errorf("%d rows: %+v", rows, g.Stats())
		}
		if info := g.UpdateCurrentState(0); info.HighScore != want || info.Level != 1+want/600 {
			t.Errorf("%d rows: high score %d, level %d", rows, info.HighScore, info.Level)
		}
	}
	if level := (Stats{Score: 60_000}).Level(); level != 10 || !slices.IsSortedFunc(tickMillis[:], func(a, b time.Duration) int { return int(b - a) }) {
		t.Errorf("the top level is %d, or a level is slower than the last", level)
	}
}

func TestATickAttachesOnlyWhereThePieceCannotFall(t *testing.T) {
	if a, b := running("O", "", "tick 18"), running("O", "", "tick 19"); a.Stats().Pieces != 0 || b.Stats().Pieces != 1 {
		t.Errorf("attached %d, then %d", a.Stats().Pieces, b.Stats().Pieces)
	}
}

func TestEndings(t *testing.T) {
	tower := strings.Repeat("+.........\n", 16)
	for name, g := range map[string]Game{
		"top row": running("I", tower, "rotate left 9 drop pause"),
		"no room": running("T", strings.Repeat("....+.....\n", 19)),
		"end":     running("T", "", "pause end left"),
	} {
		if g.State() != GameOver {
			t.Errorf("%s: %s", name, g.State())
		}
	}
	if g := running("I", tower[len("+.........\n"):], "rotate left 9 drop"); g.Over() {
		t.Error("a tower below the top row ended the game")
	}
}

func TestRefusals(t *testing.T) {
	rulestest.Refusals(t, New(Config{}), map[string]rules.Code{
		"left": rules.NotStarted, "tick start": rules.NotStarted, "pause": rules.NotStarted, "start start left": "",
		"start pause left": rules.Paused, "start pause 2 left": "", "start pause 100000 tick": "", "start pause 99999 tick": rules.Paused,
		"tick 100001": rules.OutOfBounds, "start left 0": rules.OutOfBounds, "jump": rules.Syntax,
	})
	rulestest.Refusals(t, running("T", "", "end"), map[string]rules.Code{"start": rules.GameOver})
}

func TestTimeAndHeldButtons(t *testing.T) {
	g := running("T", "")
	for _, button := range []rules.Button{rules.Down, rules.Action, rules.Pause, rules.Terminate, rules.Left} {
		g.UserInput(button, true)
	}
	speed := g.UpdateCurrentState(0).Speed
	g.UpdateCurrentState(speed * 3 / 2)
	g.UserInput(rules.Pause, false)
	paused := g.UpdateCurrentState(time.Hour).Pause
	g.UserInput(rules.Pause, false)
	g.UpdateCurrentState(speed / 2)
	if top, got := falling(g); !paused || top != 2 || got != "...@....../..@@@....." {
		t.Errorf("paused %v, then row %d, %s", paused, top, got)
	}
}

func TestRandomizers(t *testing.T) {
	uneven := map[Randomizer]bool{}
	for _, randomizer := range []Randomizer{Bag, Uniform} {
		d := newDealer(Config{Randomizer: randomizer, Sequence: []Shape{Z}})
		if d.deal() != Z {
			t.Error("the sequence did not come first")
		}
		for range 20 {
			seen := map[Shape]bool{}
			for range 7 {
				seen[d.deal()] = true
			}
			uneven[randomizer] = uneven[randomizer] || len(seen) != 7
		}
	}
	if !maps.Equal(uneven, map[Randomizer]bool{Bag: false, Uniform: true}) {
		t.Errorf("uneven sevens: %v", uneven)
	}
}

func TestBadStarts(t *testing.T) {
	rulestest.Rejects(t, ParseField, map[string]string{"..........\n++++++++++": "line 2: this row is full", "...": "at least 10"})
	rulestest.Rejects(t, ParseSequence, map[string]string{"IOX": `"x"`, "I+": `"+"`})
}

func TestDiagram(t *testing.T) {
	rulestest.Diagram(t, "../../docs/pictures/tetris-states.mmd", machine)
}

func TestContract(t *testing.T) {
	blocks := func(g Game) int { return strings.Count(strings.Join(g.Rows(), ""), "+") }
	rulestest.Contract(t,
		func(t *rapid.T) Game {
			return New(Config{Seed: rulestest.Seed(t), Field: rulestest.Must(ParseField("+++....+++\n++++..++++"))})
		},
		func(t *rapid.T, _ Game) rules.Presses {
			return rules.Presses{{Button: rules.Button(rapid.IntRange(0, 8).Draw(t, "button")), Count: 1}}
		},
		func(t *rapid.T, before Game, _ rules.Presses, after Game) {
			pieces, lines := after.Stats().Pieces-before.Stats().Pieces, after.Stats().Lines-before.Stats().Lines
			if blocks(after) != blocks(before)+4*pieces-10*lines {
				t.Fatal("the blocks do not add up")
			}
		})
}

func TestACountIsSoManyPresses(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		counted := rulestest.After(New(Config{Seed: rulestest.Seed(t)}), "start")
		for single, lines := counted, 0; lines < 20 && !counted.Over(); lines++ {
			button, count := rules.Button(rapid.IntRange(3, 8).Draw(t, "button")), rapid.IntRange(1, 300).Draw(t, "count")
			counted = rulestest.Must(counted.Play(rules.Presses{{Button: button, Count: count}}))
			single = rulestest.Must(single.Play(slices.Repeat(rules.Presses{{Button: button, Count: 1}}, count)))
			if single != counted {
				t.Fatalf("%v %d differs from single presses", button, count)
			}
		}
	})
}

func FuzzMoves(f *testing.F) {
	rulestest.FuzzMoves(f, New(Config{}), "start\nrotate left 3 down\ntick 100000")
}

func FuzzParseField(f *testing.F) {
	rulestest.FuzzFile(f, ParseField, func(t *testing.T, field Field) {
		if again, err := ParseField(strings.Join(New(Config{Field: field}).Rows(), "\n")); again != field {
			t.Errorf("it does not read back: %v", err)
		}
	}, "+++....+++\n")
}

func TestTurningBackHasItsOwnKicks(t *testing.T) {
	for _, c := range []struct {
		name        string
		piece, want Piece
	}{
		{"in the open", Piece{T, 0, rules.Cell{Row: 5, Col: 4}}, Piece{T, 3, rules.Cell{Row: 5, Col: 4}}},
		{"T off the left wall", Piece{T, 1, rules.Cell{Row: 5, Col: -1}}, Piece{T, 0, rules.Cell{Row: 5, Col: 0}}},
		{"T off the floor", Piece{T, 0, rules.Cell{Row: 18, Col: 4}}, Piece{T, 3, rules.Cell{Row: 17, Col: 5}}},
		{"I off the floor", Piece{I, 0, rules.Cell{Row: 18, Col: 3}}, Piece{I, 3, rules.Cell{Row: 16, Col: 2}}},
		{"I off the left wall", Piece{I, 1, rules.Cell{Row: 5, Col: -2}}, Piece{I, 0, rules.Cell{Row: 5, Col: 0}}},
	} {
		if got := new(Field).turnedBack(c.piece); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
	for turnsBack, want := range map[bool]int{false: 0, true: 3} {
		if g := rulestest.After(New(Config{UpTurnsBack: turnsBack}), "start tick 2 up"); g.View().Piece.Turns != want {
			t.Errorf("Up gave %d turns, want %d", g.View().Piece.Turns, want)
		}
	}
}

func TestAGameCanStartFaster(t *testing.T) {
	if info := new(New(Config{Level: 5})).UpdateCurrentState(0); info.Level != 5 || info.Speed != 380*time.Millisecond {
		t.Errorf("level %d, at %v", info.Level, info.Speed)
	}
}
