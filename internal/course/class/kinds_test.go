//go:build unix

package class

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"parlor/internal/course/child"
	"parlor/internal/testkit/longtest"
)

// output runs a program as a test would, in a folder with its own files.
func output(t *testing.T, p Program) string {
	t.Helper()
	if len(p.Command) == 0 {
		t.Fatalf("there is no program: %+v %+v", p, p.Failure)
	}
	command := exec.CommandContext(t.Context(), p.Command[0], p.Command[1:]...)
	command.Dir = t.TempDir()
	check(t, p.Files.PutIn(command.Dir))
	out, _ := command.CombinedOutput()
	return string(out)
}

func needs(t *testing.T, tools ...string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
}

func javaWith(body string) string {
	return "public class Main { public static void main(String[] a) throws Exception { " + body + " } }"
}

const (
	rightC         = "#include <stdio.h>\nint main(void) { printf(\"right\"); }\n"
	printsWord     = "#include <stdio.h>\nconst char *word(void);\nint main(void) { fputs(word(), stdout); }\n"
	rightWord      = `const char *word(void) { return "right"; }`
	wrongWord      = `const char *word(void) { return "wrong"; }`
	rightRust      = `fn main() { print!("right"); }`
	cmakeGame      = "project(game C)\nadd_executable(game game.c)\n"
	printsResource = `Main.class.getResourceAsStream("/word.txt").transferTo(System.out); System.out.flush();`
	// optimised does not compile without -O.
	optimised = "#ifndef __OPTIMIZE__\n#error\n#endif\n"
)

func TestRightProgramsOfEachKindAreBuilt(t *testing.T) {
	longtest.Only(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rightC)
	check(t, err)
	global := files{"a.c": "#include \"g.h\"\n" + rightC, "b.c": "#include \"g.h\"", "g.h": "int turn;"}
	for about, test := range map[string]struct {
		tool string
		work files
	}{
		"optimised C":          {"gcc", files{"a.c": optimised + rightC}},
		"optimised C++":        {"g++", files{"a.cpp": optimised + rightC}},
		"UTF-16":               {"gcc", files{"a.c": utf16}},
		"a global in a header": {"gcc", global},
		"a global in a header, with a Makefile": {"make", files{
			"a.c": global["a.c"], "b.c": global["b.c"], "g.h": global["g.h"], "Makefile": "a:\n\tgcc a.c b.c\n",
		}},
		"backups and a draft": {"gcc", files{
			"main.c": printsWord, "word.c": rightWord, "word_old.c": wrongWord, "a/word.c": wrongWord, "idea.cpp": "int (",
		}},
		"a main that is switched off": {"gcc", files{
			"main.c": printsWord, "word.c": rightWord + "\n#ifdef TEST\nint main() {}\n#endif\n",
		}},
		"CMake with a source that it does not list": {"cmake", files{
			"CMakeLists.txt": cmakeGame, "game.c": optimised + rightC, "main.c": mainC,
			"Makefile": "# CMAKE generated file: DO NOT EDIT!\nall:\n\t/Users/ada/cmake\n",
		}},
		"CMake of the future": {"gcc", files{
			"CMakeLists.txt": "cmake_minimum_required(VERSION 99)\n" + cmakeGame, "game.c": rightC,
		}},
		"Java with a draft, a backup and a byte-order mark": {"javac", files{
			"Main.java":       "\ufeff" + javaWith("System.out.print(Word.it); // Idea\n"),
			"pieces.java":     `class Word { static String it = "right"; }`,
			"old/pieces.java": `class Word { static String it = "wrong"; }`,
			"Idea.java":       "class Idea { int later() { return } }",
		}},
		"a resource": {"javac", files{
			"src/main/resources/word.txt": "right",
			"src/main/java/hex/Main.java": "package hex;\n" + javaWith(printsResource),
		}},
		"a jar": {"javac", files{
			"lib/words.jar": files{"word.txt": "right"}.zip(),
			"src/Main.java": javaWith(printsResource),
		}},
		"data above the code": {"python3", files{
			"src/main.py": `print(open("data/a").read() + open("b").read(), end="")`, "data/a": "ri", "src/b": "ght", "b": "",
		}},
		"a player beside the starters": {"python3", files{
			"player.py": `print("right", end="")`, "starter/player.c": mainC, "practice/starter/player.py": "x",
		}},
		"Go with a second main": {"go", files{
			"go.mod": "module hex\n", "main.go": "package main\nfunc main() { print(\"right\") }", "old.go": mainGo,
		}},
		"Rust":                      {"rustc", files{"my game.rs": "mod board;\n" + rightRust, "board.rs": ""}},
		"Cargo without its folders": {"cargo", files{"Cargo.toml": "[package]\nname = \"hex\"\n", "main.rs": rightRust}},
		"Cargo": {"cargo", files{
			"Cargo.toml": "[package]\nname = \"hex\"\nversion = \"0.1.0\"\n", "src/main.rs": rightRust,
		}},
	} {
		t.Run(about, func(t *testing.T) {
			needs(t, test.tool)
			p := prepareFirst(t, files{"ada.zip": test.work.zip()}.folder(t), Recipe{TriesSeveral: true})
			if got := output(t, p); got != "right" {
				t.Errorf("got %q from %+v", got, p)
			}
		})
	}
}

func TestABackupDoesNotStandInForWorkThatDoesNotCompile(t *testing.T) {
	longtest.Only(t)
	needs(t, "gcc")
	work := files{"ada/main.c": printsWord, "ada/word.c": "int (", "ada/old/word.c": rightWord}
	p := prepareFirst(t, work.folder(t), Recipe{})
	if p.Failure == nil || !strings.HasPrefix(p.Failure.Lines[0], "word.c:1:") {
		t.Errorf("got %+v", p)
	}
}

func TestAStaleProgramIsBuiltAgain(t *testing.T) {
	needs(t, "make")
	for _, r := range []Recipe{
		{},
		{Program: child.Command{"{student}/game"}},
		{Program: child.Command{"{student}/game"}, InCopy: true},
	} {
		dir := files{"ada/Makefile": "game: a.c\n\tfalse\n", "ada/a.c": mainC, "ada/game": "\x7fELF"}.folder(t)
		later := time.Now().Add(time.Hour)
		check(t, os.Chtimes(filepath.Join(dir, "ada/game"), later, later))
		r.Build = child.Command{"make"}
		if p := prepareFirst(t, dir, r); p.Failure == nil || readFolder(t, dir)["ada/game"] == "" {
			t.Errorf("%+v: got %+v", r, p)
		}
	}
}

func TestCopiedFilesKeepTheirDates(t *testing.T) {
	dir := files{"ada/main.go": ""}.folder(t)
	date := time.Date(2020, time.May, 4, 3, 2, 0, 0, time.UTC)
	check(t, os.Chtimes(filepath.Join(dir, "ada/main.go"), date, date))
	r := needsGo
	r.InCopy = true
	info, err := os.Stat(prepareFirst(t, dir, r).Command[1])
	if err != nil || !info.ModTime().Equal(date) {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestACopyOfParlorIsLeftOut(t *testing.T) {
	longtest.Only(t)
	needs(t, "go")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", "parlor")
	build.Dir = files{"go.mod": "module parlor\n", "main.go": mainGo}.folder(t)
	check(t, build.Run())
	dir := files{"ada/main.py": "x", "ada/.cache/engine.dat": readFolder(t, build.Dir)["parlor"]}.folder(t)
	for _, r := range []Recipe{{}, {Program: child.Command{"cat", "{student}/main.py"}}} {
		p := prepareFirst(t, dir, r)
		if len(readFolder(t, p.Dir)) != 1 || len(readFolder(t, dir)) != 2 || len(p.Notes) != 1 {
			t.Errorf("%+v: got %+v", r, p)
		}
	}
}

func TestTheTeacherNamesTheMainFile(t *testing.T) {
	w, err := newWorkspace(files{"hw/a.py": "x", "hw/v1/b.py": "x", "hw/v2/b.py": "x", "hw/b.txt": ""}.folder(t))
	check(t, err)
	defer w.root.Close()
	for main, want := range map[string]string{
		"a.py": "a.py", "./hw/a.py": "a.py", `v2\b.py`: "v2/b.py",
		"b.py":    "more than one file could be the program: v1/b.py and v2/b.py",
		"b.txt":   "b.txt is given as main, but is no program of this hand-in",
		"../a.py": "../a.py is given as main, but is no program of this hand-in",
	} {
		projects, err := w.findProjects("hw", main, false)
		if err != nil && err.Error() != want || err == nil && projects[0].start != want {
			t.Errorf("%s: got %+v, %v, want %s", main, projects, err, want)
		}
	}
}
