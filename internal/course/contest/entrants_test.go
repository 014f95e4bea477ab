package contest

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/course/child/childtest"
	builtIn "parlor/internal/course/contest/entrant"
	"parlor/internal/textfile"
	"parlor/rules"
	"parlor/rules/penguins"
)

const stateFile = "board.txt"

func TestMain(m *testing.M) { childtest.Main(m, act) }

// honest returns the command of an entrant that plays by the rules, with a quirk.
func honest(name, quirk string) string { return childtest.Command("honest", name, quirk) }

// failing returns the command of an entrant that crashes at a turn of its own, from 1.
func failing(turn int) string { return childtest.Command("fail at", strconv.Itoa(turn)) }

// cheat returns the command of an entrant that commits a fault in a phase.
func cheat(phase penguins.Phase, fault string) string {
	return childtest.Command("cheat", "phase="+phase.String(), fault)
}

// act is the main function of every entrant in these tests.
func act(role string, args []string) int {
	switch role {
	case "honest":
		return playHonestly(args[0], args[1], args[2:])
	case "talk":
		return talk(args)
	case "strict":
		return playStrictly(args[0], args[1:])
	case "fail at":
		return failAt(args[0], args[1:])
	case "build":
		if err := os.Rename("source", "built"); err != nil {
			fmt.Fprintln(os.Stderr, "nothing to compile")
			return 1
		}
	case "student":
		if _, err := os.Stat(args[0]); err != nil {
			return 3
		}
		return play("student", args[1:])
	case "shape":
		if board := load().Board; board.Width > board.Height {
			return 2
		} else if board.Width < board.Height && len(load().Rows) == 0 {
			return 1
		}
		return play("cheat", args)
	case "cheat":
		if args[0] == args[2] {
			return commit(args[1], args[2:])
		}
		return play("cheat", args[2:])
	}
	return 0
}

func play(name string, call []string) int {
	return builtIn.Run(append(call, "name="+name, "bot=random", "seed=1"), io.Discard, os.Stderr)
}

func load() penguins.File {
	content, _ := textfile.Read(stateFile)
	file, _ := penguins.ParseFile(content)
	return file
}

func store(content string) { os.WriteFile(stateFile, []byte(content), 0o666) }

func playHonestly(name, quirk string, call []string) int {
	given := load()
	joining := !slices.ContainsFunc(given.Rows, func(row penguins.Row) bool { return row.Name == name })
	for _, row := range given.Rows {
		if row.Name != name && len(row.Name) != 2 {
			return 9 // the others' names were to be short
		}
	}
	if _, err := os.Stat("notes"); quirk == "notes" && joining == (err == nil) {
		return 9 // the folder was to last for one game
	}
	if quirk == "own ID" && joining {
		id := penguins.ID(len(given.Rows) + 2)
		store(given.String() + fmt.Sprintf("%s %d 0\n", name, id))
	}
	status := play(name, call)
	file := load()
	switch quirk {
	case "notes":
		os.WriteFile("notes", nil, 0o666)
	case "untidy":
		slices.Reverse(file.Rows)
		store("\ufeff" + strings.NewReplacer("\n", " \r\n\r\n", " ", "\t").Replace(file.String()) + "// my move")
	case "chatter":
		fmt.Print(strings.Repeat("\x1b[2Jthinking\n", 20_000))
		fmt.Fprint(os.Stderr, strings.Repeat("debug\n", 20_000))
		io.Copy(io.Discard, os.Stdin)
	case "helper":
		childtest.LeaveGrandchild()
	case "locks up":
		os.Chmod(stateFile, 0o400)
		os.Chmod(".", 0o500)
	}
	return status
}

// failAt plays honestly until a turn of its own, which it knows by its notes.
func failAt(turn string, call []string) int {
	notes := filepath.Join("notes", "turns")
	turns, _ := os.ReadFile(notes)
	turns = append(turns, '|')
	os.Mkdir("notes", 0o777)
	os.WriteFile(notes, turns, 0o666)
	if strconv.Itoa(len(turns)) == turn {
		fmt.Println("tired at turn", turn)
		return 3
	}
	return play("cheat", call)
}

// commit does something other than one honest turn.
func commit(fault string, call []string) int {
	switch fault {
	case "pass":
		return 1
	case "idle":
	case "status":
		fmt.Println(strings.Repeat("thinking\n", 20_000) + "no cheese in row 2")
		fmt.Fprintln(os.Stderr, "out of cheese")
		return 2
	case "signal":
		self, _ := os.FindProcess(os.Getpid())
		self.Kill()
		childtest.Hang()
	case "hang":
		childtest.LeaveGrandchild()
		childtest.Hang()
	case "flood":
		childtest.Flood(os.Stdout)
	case "delete":
		os.Remove(stateFile)
	case "huge":
		os.Truncate(stateFile, 1<<30)
	case "garbage":
		store("4 4\n10 xx")
	case "twice":
		play("cheat", call)
		play("cheat", call)
	default:
		given := load()
		play("cheat", call)
		store(tamper(fault, given, load()).String())
	}
	return 0
}

// tamper spoils the file of an honest move, or makes another move in its place.
func tamper(fault string, given, file penguins.File) penguins.File {
	me := slices.IndexFunc(file.Rows, func(row penguins.Row) bool { return row.Name == "cheat" })
	own := penguins.Penguin(file.Rows[me].ID)
	find := func(tile penguins.Tile) (found rules.Cell) {
		for cell := range file.Board.Cells() {
			if file.Board.At(cell) == tile {
				found = cell
			}
		}
		return found
	}
	switch fault {
	case "points":
		file.Rows[me].Score++
	case "extra penguin":
		file.Board.Set(find(penguins.Floe(1)), own)
	case "far tile":
		file.Board.Set(find(0), penguins.Floe(3))
	case "their penguin":
		return moveFirst(given, penguins.Penguin(3-own.Owner()), func(from, to rules.Cell) bool { return true })
	case "jump":
		return moveFirst(given, own, func(from, to rules.Cell) bool {
			between := rules.Cell{Row: (from.Row + to.Row) / 2, Col: (from.Col + to.Col) / 2}
			straight := from.Row == to.Row || from.Col == to.Col
			return straight && given.Board.At(between) == 0
		})
	}
	return file
}

// moveFirst takes a penguin to the first floe that suits, by any way.
func moveFirst(file penguins.File, penguin penguins.Tile, suits func(from, to rules.Cell) bool) penguins.File {
	for from := range file.Board.Cells() {
		for to := range file.Board.Cells() {
			if file.Board.At(from) == penguin && file.Board.At(to).Fish() > 0 && suits(from, to) {
				file.Board.Set(from, 0)
				file.Board.Set(to, penguin)
				return file
			}
		}
	}
	return file
}
