//go:build unix

package endings

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A frontEnd is one way to show a game.
type frontEnd struct {
	name       string
	flag       string
	isTerminal bool
	// ending returns what it shows when a play has ended.
	ending func(play) []string
}

var (
	pipeOfJSON = frontEnd{name: "json", flag: "--json", ending: endingAsJSON}
	fullScreen = frontEnd{name: "screen", flag: "--screen", isTerminal: true, ending: endingAsText}

	frontEnds = []frontEnd{
		{name: "text", flag: "--line", ending: endingAsText},
		pipeOfJSON,
		{name: "quiet", flag: "--quiet", ending: resultLine},
		{name: "terminal", flag: "--line", isTerminal: true, ending: endingAsText},
		fullScreen,
	}
)

func resultLine(p play) []string {
	if p.isBare {
		return []string{"Game over"}
	}
	return []string{"Result: " + p.result}
}

func endingAsText(p play) []string { return append(resultLine(p), p.share) }

func endingAsJSON(p play) []string {
	return []string{`"over":true,"result":` + strconv.Quote(p.result), p.share}
}

// The people of a test. Ada is at the front end that is tested.
const ada, bob = "ada", "bob"

// A room is a folder of its own to play in, and the front end that is tested there.
type room struct {
	*testing.T
	dir   string
	front frontEnd
}

// A visit is one run of parlor, in which a game ends or has ended.
type visit struct {
	args       []string
	lines      []string // end the game
	afterwards []string // are typed once the ending is shown
	lookBack   int      // how many earlier positions the full screen steps through before that
}

// seeEnding makes a visit, and checks that it shows a play's ending.
func (r room) seeEnding(p play, v visit) {
	r.Helper()
	shown := r.attend(v)
	r.wantNoRefusal(shown)
	r.want(shown, r.front.ending(p)...)
}

// attend makes a visit at the room's front end, and returns all that was shown.
func (r room) attend(v visit) string {
	r.Helper()
	switch {
	case r.front.flag == fullScreen.flag:
		return r.attendInFullScreen(v)
	case r.front.isTerminal:
		return r.attendAtPrompt(v)
	}
	p := r.start(ada, r.front, v.args...)
	p.typeLines(v.lines...)
	p.typeLines(v.afterwards...)
	return p.leave()
}

func (r room) attendAtPrompt(v visit) string {
	r.Helper()
	p := r.start(ada, r.front, v.args...)
	p.typeLines(v.lines...)
	p.awaitAny("Result:", "Game over")
	p.typeLines(v.afterwards...)
	p.typeLines("quit")
	return p.wait()
}

// The full screen refuses a move while a bot thinks, and may run a clock. So only the last move is made there.
func (r room) attendInFullScreen(v visit) string {
	r.Helper()
	early, last := cutLast(v.lines)
	front := r.front
	if len(v.lines) > 0 {
		front.flag = "--line"
	}
	p := r.start(ada, front, v.args...)
	if len(v.lines) > 0 {
		p.typeLines(early...)
		p.typeLines("screen")
	}
	p.await(enterScreen)
	p.pasteLines(last...)
	p.await("Result:")
	p.press(strings.Repeat(",", v.lookBack))
	p.pasteLines(v.afterwards...)
	p.pasteLines("quit")
	return p.wait()
}

// enterScreen is how xterm is told to show its alternate screen.
const enterScreen = "\x1b[?1049h"

func cutLast(lines []string) (early, last []string) {
	n := max(len(lines)-1, 0)
	return lines[:n], lines[n:]
}

// want checks that each phrase was shown, however it was wrapped.
func (r room) want(shown string, phrases ...string) {
	r.Helper()
	words := strings.Join(strings.Fields(shown), " ")
	for _, phrase := range phrases {
		if !strings.Contains(words, phrase) {
			r.Fatalf("%q was not shown in:\n%s", phrase, tail(shown))
		}
	}
}

// wantNoRefusal checks that every line was accepted.
func (r room) wantNoRefusal(shown string) {
	r.Helper()
	if refusal := refusals.FindString(shown); refusal != "" {
		r.Fatalf("a line was refused: %q", refusal)
	}
}

var refusals = regexp.MustCompile(`(Error: |"error":).*`)

// wantUnfinished checks that the game was left before its end.
func (r room) wantUnfinished(shown string) {
	r.Helper()
	states := gameStates.FindAllString(shown, -1)
	if last := states[len(states)-1]; last != "Result: unfinished" && last != `"over":false` {
		r.Fatalf("the game is still over:\n%s", tail(shown))
	}
}

var gameStates = regexp.MustCompile(`^|Result: \w+|"over":\w+`)

// An answer is an object of --json.
type answer struct {
	Played, Moves []string
	Result        string
}

// converse runs a script to prepare a test, and returns its answers.
func (r room) converse(name string, args []string, lines ...string) (answers []answer) {
	r.Helper()
	p := r.start(name, pipeOfJSON, args...)
	p.typeLines(lines...)
	for line := range strings.Lines(p.leave()) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			r.Fatalf("%q: %v", line, err)
		}
		answers = append(answers, a)
	}
	return answers
}
