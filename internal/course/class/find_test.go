package class

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const (
	mainC    = "int main(void) { return 0; }"
	mainJava = "class Main { public static void main(String[] a) {} }"
	mainGo   = "package main\nfunc main() {}"
)

// choose returns what the table makes of a student's files, without building them.
func choose(t *testing.T, work files) string {
	w, err := newWorkspace(work.folder(t))
	check(t, err)
	defer w.root.Close()
	projects, err := w.findProjects(w.goDown(), "", false)
	if err != nil {
		return err.Error()
	}
	p := projects[0].withoutOtherStarts()
	l := languageOf(p.start)
	build, run := l.commands(p)
	return strings.ReplaceAll(describe(l.name, build, run), built, "OUT")
}

func TestTheTableOfLanguages(t *testing.T) {
	for want, work := range map[string]files{
		"C: gcc -fcommon -O2 -o OUT board.c game.c -lm, then ./OUT": {
			"hw/game.c": "void main()\r\n{}", "hw/board.c": "/* int main() { */", "hw/test_board.c": mainC, "a.pdf": "",
		},
		"C: gcc -fcommon -idirafterinc -O2 -o OUT src/a.c -lm, then ./OUT": {"src/a.c": mainC, "inc/a.h": ""},
		"C: gcc -fcommon -O2 -o OUT a.c -lm, then ./OUT":                   {"a.c": "#include \"b.c\"\n" + mainC, "b.c": "int b;"},
		"C: gcc -fcommon -O2 -o OUT ./-x.c -lm, then ./OUT":                {"-x.c": mainC},
		"C: gcc -fcommon -x c -O2 -o OUT MAIN.C -lm, then ./OUT":           {"MAIN.C": mainC},
		"C: gcc -fcommon -O2 -o OUT test.c -lm, then ./OUT":                {"test.c": mainC},
		"C++: g++ -std=gnu++2a -O2 -o OUT a.cc -lm, then ./OUT": {
			"a.cc": "auto main() -> int {}", "run_tests.py": "x", "out/CMakeFiles/id.c": mainC,
		},
		"Java: javac -encoding UTF-8 -d OUT Board.java Main.java, then java -cp ./OUT edu.hex.Main": {
			"src/main/edu/hex/Main.java":      "package edu.hex;\nclass Game { Board b; }" + mainJava,
			"src/main/edu/hex/Board.java":     "package edu.hex;\nclass Board { void main() {} }",
			"src/test/edu/hex/BoardTest.java": "import org.junit.Test;",
		},
		"Java: javac -encoding ISO-8859-1 -d OUT X.java, then java -cp ./OUT Main": {"X.java": "// Zo\xeb\n" + mainJava},
		"Java: javac -encoding UTF-8 -d OUT hw.java, then java -cp ./OUT Game": {
			"hw.java": "class Board { } // class Old {\n" +
				"class Game { enum Side { W, B } static void main(String[] a) {} }",
		},
		"Java: javac -encoding UTF-8 -d OUT Hex.java, then java -cp ./OUT Hex": {
			"Hex.java": "record Cell(int row) { }\nvoid main() {}",
		},
		"Go: go build -buildvcs=false -o OUT ., then ./OUT": {"go.mod": "", "a.go": mainGo},
		"Python: python3 ./game.py": {
			"game.py": "from board import Board", "board.py": "if __name__ == '__main__': pass",
			"test_game.py": "import game", "env/pyvenv.cfg": "", "env/lib/pip.py": "x",
		},
		"Python: python3 ./main.py": {"main.py": "x", "scratch.py": "import main"},
		"Python: env PYTHONPATH=./.. python3 -m hex.__main__": {
			"hex/__main__.py": "from .board import play", "hex/board.py": "x", "hex/__init__.py": "",
		},
		"Go: go build -buildvcs=false -o OUT a.go b.go, then ./OUT": {"a.go": mainGo, "b.go": "x", "a_test.go": "x"},
		"Go: go build -buildvcs=false -o OUT ./cmd/hex, then ./OUT": {"go.mod": "", "cmd/hex/a.go": mainGo, "b/b.go": "x"},
		"JavaScript: node ./game.js": {
			"game.js": "require('./lib/index.js')", "lib/index.js": "x", "node_modules/a/main.js": "x",
		},

		"more than one file could be the program: main.c and old.c":   {"main.c": mainC, "old.c": mainC},
		"more than one file could be the program: main.c and main.py": {"main.c": mainC, "main.py": "x"},
		"more than one file could be the program: a.py and b.py":      {"a.py": "x", "b.py": "x"},
		"more than one file could be the program: v1/main.py and v2/main.py": {
			"v1/main.py": "x", "v2/main.py": "x",
		},
		"found no Makefile and no main program in a known language, only a.c and main.hs": {"a.c": "", "main.hs": ""},
		"found no main program in a.c": {"a.c": "int mian() {}"},
		"nothing was handed in":        {".DS_Store": ""},
	} {
		if got := choose(t, work); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAMissingCompilerIsNoMarkAgainstTheStudent(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	p := prepareFirst(t, files{"ada/Main.java": mainJava}.folder(t), Recipe{})
	if !strings.Contains(p.Unclear, `Java: there is no program "javac" on this machine`) || p.Failure != nil {
		t.Errorf("got %+v", p)
	}
}

func TestAMakefileThatFails(t *testing.T) {
	if _, err := exec.LookPath("make"); err != nil {
		t.Skip(err)
	}
	prepare := func(recipe string) Program {
		work := files{"ada/Makefile": "all:\n\t" + recipe + "\n", "ada/source": "#!/bin/sh\nexit 1"}
		return prepareFirst(t, work.folder(t), Recipe{})
	}
	p := prepare("cp source game; chmod +x game; ./game")
	if p.Failure != nil || !strings.HasSuffix(p.Chosen, "then ./game") || len(p.Notes) != 1 {
		t.Errorf("after it has made the program: got %+v", p)
	}
	p = prepare("clang-99 -o game main.c")
	if p.Failure != nil || !strings.Contains(p.Unclear, "this machine lacks") {
		t.Errorf("for want of a compiler: got %+v", p)
	}
	p = prepare("./configure")
	if p.Failure == nil || p.Unclear != "" {
		t.Errorf("for want of the student's own file: got %+v", p)
	}
}

func TestTheDocsHaveEachRow(t *testing.T) {
	page, err := os.ReadFile("../../../docs/reference/class.md")
	check(t, err)
	for _, l := range languages {
		row := "| " + l.name + " | `" + strings.Join(l.endings, "`, `") + "` |"
		if !strings.Contains(string(page), row) {
			t.Errorf("docs/reference/class.md lacks %s", row)
		}
	}
}
