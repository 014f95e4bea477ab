package diagnose

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/testkit/rulestest"
)

// sample returns what a real compiler or runtime printed for a beginner's mistake.
func sample(name string) []byte {
	return rulestest.Must(os.ReadFile(filepath.Join("testdata", name+".txt")))
}

// checkAdvice wants no advice at all if the wanted words are empty.
func checkAdvice(t *testing.T, name, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("%s: the advice is %q, want %q in it", name, got, want)
	}
}

func TestRealCrashes(t *testing.T) {
	for name, want := range map[string]struct{ words, advice string }{
		"asan-in-library": {words: "AddressSanitizer: heap-buffer-overflow (WRITE of size 206), at main.c:4 in main"},
		"asan-null":       {words: "AddressSanitizer: SEGV, at main.c:3 in main", advice: "null pointer"},
		"asan-without-g":  {words: "AddressSanitizer: heap-buffer-overflow (READ of size 4), at main"},
		"leak":            {words: "LeakSanitizer: detected memory leaks, at main.c:3 in main", advice: "free all"},
		"ubsan":           {words: "runtime error: load of null pointer of type 'int', at main.c:3", advice: "null"},
		"double-free":     {words: "free(): double free detected in tcache 2", advice: "freed twice"},
		"assert":          {words: "a.out: main.c:2: main: Assertion `1==2' failed."},
		"cpp-exception": {
			words: "uncaught std::out_of_range: vector::_M_range_check: __n (which is 2) >= this->size() (which is 0)",
		},
		"python-in-library": {
			words: "json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0), at main.py:3",
		},
		"python-syntax": {
			words: "SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?, at main.py:2",
		},
		"python-chained": {words: "NameError: name 'foo' is not defined, at main.py:4"},
		"python-module":  {words: "ModuleNotFoundError: No module named 'numpyx', at main.py:1", advice: "installed"},
		"java-end-of-input": {
			words:  "java.util.NoSuchElementException: No line found, at Main.java:3",
			advice: "end of its input",
		},
		"java-class-path": {words: "Error: Could not find or load main class Main", advice: "working folder"},
		"java-package": {
			words: "Error: Could not find or load main class Main " +
				"Caused by: java.lang.NoClassDefFoundError: Main (wrong name: hw/Main)",
			advice: "package",
		},
		"node-syntax":    {words: "SyntaxError: Unexpected token ';', at main.js:1"},
		"node-module":    {words: "Error: Cannot find module 'readline-sync', at main.js:1", advice: "installed"},
		"node-rejection": {words: `UnhandledPromiseRejection: The promise rejected with the reason "no".`},
		"env-missing":    {words: "/usr/bin/env: ‘python9’: No such file or directory", advice: "does not have"},
		"go-in-library":  {words: "panic: strings: negative Repeat count, at main.go:3"},
		"go-recursion":   {words: "fatal error: stack overflow, at main.go:3", advice: "calls itself"},
	} {
		stderr := append([]byte("a line for debugging\n"), sample("run/"+name)...)
		if got := LastWords(stderr); got != want.words {
			t.Errorf("%s: got %q, want %q", name, got, want.words)
		}
		checkAdvice(t, name, Advice("ended with exit status 1", stderr), want.advice)
	}
}

func TestLastWords(t *testing.T) {
	for _, test := range []struct{ stderr, want string }{
		{
			stderr: "Exception in thread \"main\" java.lang.ExceptionInInitializerError\n\tat A.main(A.java:9)\n" +
				"Caused by: java.lang.NullPointerException\n\tat B.<clinit>(B.java:2)\n\t... 1 more\n",
			want: "Caused by: java.lang.NullPointerException, at B.java:2",
		},
		{
			stderr: "node:fs:448\n\nError: ENOENT: no such file\n    at Object.readFileSync (node:fs:448:20)\n" +
				"    at load (/a.js:2:15) {\n  errno: -2\n}\n\nNode.js v20.19.2\n",
			want: "Error: ENOENT: no such file, at a.js:2",
		},
		{
			stderr: "/a.js:2\nthrow \"bad move\"\n^\nbad move\n(Use `node --trace-uncaught ...` to show where)\n",
			want:   "bad move, at a.js:2",
		},
		{
			stderr: "==1==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n" +
				"    #0 0x55 in show(int, char const*) /class/Bo Kim/main.cpp:7:12\n",
			want: "AddressSanitizer: SEGV, at main.cpp:7 in show(int, char const*)",
		},
		{
			stderr: ".../a.js:1\nlet x = ;\n\nSyntaxError: Unexpected token ';'\n" +
				"    at wrapSafe (node:internal/loader:1:18)\n",
			want: "SyntaxError: Unexpected token ';', at a.js:1",
		},
		{stderr: "first\n  last \x1b\n\n", want: `last \x1b`},
		{stderr: "\n", want: ""},
	} {
		if got := LastWords([]byte(test.stderr)); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAdviceForSignals(t *testing.T) {
	for ending, want := range map[string]string{
		"ended with signal: segmentation fault (core dumped)": "null pointer",
		"ended with signal: floating point exception":         "divided by zero",
		"ended with exit status 3":                            "",
	} {
		checkAdvice(t, ending, Advice(ending, nil), want)
	}
}

func TestAdviceForBeginners(t *testing.T) {
	const frame = "  File \"a.py\", line 2, in <module>\n"
	const noItem = "IndexError: list index out of range\n"
	for stderr, want := range map[string]string{
		frame + "    open(sys.argv[1])\n         ~~~~~~~~^^^\n" + noItem: "given no arguments",
		frame + "    open(sys.argv[1])\n" + noItem:                       "given no arguments",
		frame + "    rows[1]\n" + noItem:                                 "",
		`SyntaxError: Non-UTF-8 code starting with '\xff' in file a.py`:  "as UTF-8",
		"stat main.go: no such file or directory":                        "the file is missing",
	} {
		checkAdvice(t, stderr, Advice("ended with exit status 1", []byte(stderr)), want)
	}
	const cppAsC = "main.c:1:10: fatal error: iostream: No such file or directory"
	checkAdvice(t, cppAsC, BuildAdvice([]string{cppAsC}), "must end in .cpp")
}

func TestCommandAdvice(t *testing.T) {
	for line, want := range map[string]string{
		"/usr/bin/gcc main.c && ./a.out": "gcc only builds",
		"make && ./game":                 "so && means nothing",
		"java src/*.java":                "so src/*.java means nothing",
		"java -cp lib/* Main":            "",
		"./game":                         "",
	} {
		checkAdvice(t, line, CommandAdvice(strings.Fields(line)), want)
	}
}

func TestRealBuilds(t *testing.T) {
	for name, want := range map[string]struct{ start, advice string }{
		"gcc-warnings-first": {start: "main.c:5:2: error: expected ‘,’ or ‘;’ before ‘printf’\n    5 |  printf("},
		"gcc-conio":          {start: "main.c:1:10: fatal error: conio.h: No such", advice: "only Windows"},
		"gcc-curly-quote":    {start: "main.c:2:19: error: stray", advice: "curly quote"},
		"gcc-utf-16":         {start: "main.c:1:1: error: stray", advice: "as UTF-8"},
		"gcc-for-cpp":        {start: "main.cpp: undefined reference to `std::cout'", advice: "g++"},
		"cpp-template":       {start: "/usr/include/c++/12/bits/predefined_ops.h:45:23: error: no match for"},
		"ld-undefined":       {start: "main.c: undefined reference to `foo'", advice: "spelled"},
		"ld-math":            {start: "main.c: undefined reference to `sqrt'", advice: "-lm"},
		"ld-no-main":         {start: "undefined reference to `main'", advice: "function main"},
		"ld-two-mains":       {start: "b.c: multiple definition of `main'; main.c: first", advice: "two files"},
		"make-spaces":        {start: "Makefile:2: *** missing separator", advice: "tab"},
		"make-no-compiler":   {start: "make: clangx: No such file", advice: "does not have"},
		"javac":              {start: "Main.java:1: error: class Game is public, should be declared in a file named"},
		"go":                 {start: `./main.go:2:8: "os" imported and not used`},
		"go-no-module":       {start: "go: go.mod file not found", advice: "hand in go.mod"},
	} {
		warnings := strings.Repeat("a.c:1:1: warning: error is unused\n    1 | int error: 0;\n", 30)
		errors := BuildErrors(append([]byte(warnings), sample("build/"+name)...))
		got := strings.Join(errors, "\n")
		if !strings.HasPrefix(got, want.start) || strings.Contains(got, "warning") || len(errors) > mostBuildLines {
			t.Errorf("%s: got\n%s\nwant it to begin %q", name, got, want.start)
		}
		checkAdvice(t, name, BuildAdvice(errors), want.advice)
	}
}

func TestErrorInAHeaderNamesTheStudentsLine(t *testing.T) {
	if got := BuildErrors(sample("build/cpp-template")); !strings.Contains(got[1], "main.cpp:5:10") {
		t.Errorf("got %q", got)
	}
}

func TestUnknownBuildShowsItsEnd(t *testing.T) {
	got := BuildErrors([]byte(strings.Repeat("working\n", 50) + "it broke\n"))
	if len(got) != mostBuildLines || got[len(got)-1] != "it broke" {
		t.Errorf("got %q", got)
	}
}

func TestStartAdvice(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, test := range map[string]struct{ content, want string }{
		"main.c":   {content: "int main;", want: "--build 'gcc -o game main.c' --program ./game"},
		"main.py":  {content: "#!/bin/python", want: "--program 'python3 main.py'"},
		"game.exe": {content: "MZ", want: "Windows"},
		"game":     {content: "\x7fELF", want: "chmod +x game"},
	} {
		if err := os.WriteFile(name, []byte(test.content), 0o644); err != nil {
			t.Fatal(err)
		}
		checkAdvice(t, name, StartAdvice(name), test.want)
	}
	os.Mkdir("ada", 0o777)
	os.Rename("main.py", "ada/main.py")
	checkAdvice(t, "in a folder", StartAdvice(rulestest.Must(filepath.Abs("ada/main.py"))), "'python3 ada/main.py'")
	checkAdvice(t, "absent", StartAdvice("absent.c"), "")
}

// No output can upset a reader, or put a control character into a report.
func FuzzOutput(f *testing.F) {
	for _, name := range []string{"run/asan-null", "run/python-chained", "run/node-syntax", "build/javac"} {
		f.Add(sample(name))
	}
	f.Fuzz(func(t *testing.T, output []byte) {
		shown := LastWords(output) + strings.Join(BuildErrors(output), "")
		if strings.ContainsAny(shown, "\x1b\x00\r\n") {
			t.Errorf("got %q", shown)
		}
	})
}
