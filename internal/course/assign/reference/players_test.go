// Package reference_test keeps the players from which the trials' figures are set. Each
// follows one step of its handout's Ideas, and uses nothing but the lines that it reads.
package reference_test

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
)

// A chooser returns its answer to one turn, as choose does in the starters.
type chooser func(position, moves []string) string

// players has, for each game, a player for each of the handout's ideas in turn.
var players = map[string][]chooser{
	"mines":    {minesOneNumber, minesTwoNumbers, minesSafestGuess},
	"sirtet":   {sirtetSnug, sirtetRoomy, sirtetWholeHand},
	"tetris":   {tetrisLowest, tetrisSmooth, tetrisWell},
	"hexapawn": {hexapawnSearch(2), hexapawnSearch(4), hexapawnSolve},
	"penguins": {penguinsGreedy, penguinsTerritory, penguinsReply},
}

// TestMain makes this binary a player, when it is run as "play GAME IDEAS".
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "play" {
		play(players[os.Args[2]][number(os.Args[3])-1])
		return
	}
	m.Run()
}

func play(choose chooser) {
	in := bufio.NewScanner(os.Stdin)
	in.Scan() // the greeting
	for {
		position := readList(in)
		moves := readList(in)
		if moves == nil {
			return
		}
		fmt.Println(choose(position, moves))
	}
}

func readList(in *bufio.Scanner) (lines []string) {
	if !in.Scan() {
		return nil
	}
	for range number(strings.Fields(in.Text())[1]) {
		in.Scan()
		lines = append(lines, in.Text())
	}
	return lines
}

func number(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		panic(err)
	}
	return n
}

func numbers(line string) (all []int) {
	for word := range strings.FieldsSeq(line) {
		all = append(all, number(word))
	}
	return all
}

// best returns the first of the choices that are worth most.
func best[T any](choices []T, worth func(T) float64) T {
	chosen, most := choices[0], worth(choices[0])
	for _, choice := range choices[1:] {
		if w := worth(choice); w > most {
			chosen, most = choice, w
		}
	}
	return chosen
}

type cell struct{ row, col int }

// parseCell reads a name such as c4. Columns after z are aa, ab and so on.
func parseCell(name string) cell {
	digits := strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz")
	col := 0
	for _, letter := range strings.TrimSuffix(name, digits) {
		col = 26*col + int(letter-'a') + 1
	}
	return cell{row: number(digits) - 1, col: col - 1}
}
