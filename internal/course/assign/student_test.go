package assign_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/testkit/rulestest"
)

// A student runs a solution that follows the handout and uses nothing of parlor's,
// with at most one mistake switched on.
type student struct {
	mistake string
	read    func(name string) string
	in      *bufio.Scanner
	out     io.Writer
	echo    bool // print typed lines, as a transcript has them
}

var solutions = map[string]func(*student){
	"sirtet": sirtet, "hexapawn": hexapawn, "mines": mines, "penguins": penguins, "tetris": tetris,
}

// TestMain makes this binary a student's program, for parlor check to run.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "student" {
		read := func(name string) string { return string(rulestest.Must(os.ReadFile(name))) }
		solutions[os.Args[2]](&student{mistake: os.Args[3], read: read, in: bufio.NewScanner(os.Stdin), out: os.Stdout})
		return
	}
	m.Run()
}

// mistakes lists those that a game's solution can make.
func mistakes(game string) (names []string) {
	source := string(rulestest.Must(os.ReadFile(game + "_test.go")))
	for _, match := range regexp.MustCompile(`\.errs\("([^"]+)"\)`).FindAllStringSubmatch(source, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (s *student) errs(mistake string) bool { return s.mistake == mistake }

func (s *student) say(format string, args ...any) { fmt.Fprintf(s.out, format+"\n", args...) }

// ask returns the words of the next line, or nil at the end of the input.
func (s *student) ask(prompt string) []string {
	fmt.Fprintf(s.out, "Input %s: ", prompt)
	if more := s.in.Scan(); s.echo || !more {
		s.say("%s", s.in.Text())
	}
	if s.in.Text() == "" {
		return nil
	}
	return strings.Fields(s.in.Text())
}

func grid(text string) (rows [][]byte) {
	for row := range strings.FieldsSeq(text) {
		rows = append(rows, []byte(row))
	}
	return rows
}

func numbers(words []string) (ns []int) {
	for _, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil
		}
		ns = append(ns, n)
	}
	return ns
}

func cell(word string) (row, col int, ok bool) {
	n, err := strconv.Atoi(word[1:])
	return n - 1, int(word[0]) - 'a', err == nil
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func abs(n int) int { return max(n, -n) }

// A check is a refusal, and whether it applies.
type check struct {
	code    string
	applies func() bool
}

// firstRefusal returns the first code that applies. It makes the mistakes that
// are named "CODE before CODE".
func (s *student) firstRefusal(checks ...check) string {
	early, before, _ := strings.Cut(s.mistake, " before ")
	index := func(code string) int { return slices.IndexFunc(checks, func(c check) bool { return c.code == code }) }
	if from, to := index(early), index(before); from > to && to >= 0 {
		checks = slices.Insert(checks, to, checks[from])
	}
	for _, c := range checks {
		if c.applies() {
			return c.code
		}
	}
	return ""
}
