//go:build linux && host

package e2e

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// A handIn holds the content of each file by its path.
type handIn map[string]string

func (h handIn) files() fs.FS {
	files := fstest.MapFS{}
	for name, content := range h {
		files[name] = &fstest.MapFile{Data: []byte(content), Mode: 0o644}
	}
	return files
}

// zip returns the bytes of an archive. Writing to memory cannot fail.
func (h handIn) zip() string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	archive.AddFS(h.files())
	archive.Close()
	return data.String()
}

func (h handIn) tarGz() string {
	var data bytes.Buffer
	stream := gzip.NewWriter(&data)
	archive := tar.NewWriter(stream)
	archive.AddFS(h.files())
	archive.Close()
	stream.Close()
	return data.String()
}

// solution returns a file of a right solution to Hexapawn.
func solution(name string) string {
	return string(must(os.ReadFile(filepath.Join("testdata/class", name))))
}

type correctStudent struct {
	canvasName string
	moodleName string
	work       handIn
}

// eightCorrectStudents have each solved Hexapawn, and handed it in in a way of their own.
func eightCorrectStudents() []correctStudent {
	fromWindows := func(name string) string { return strings.ReplaceAll(solution(name), "\n", "\r\n") }
	fromMac := handIn{
		"my hw/Makefile":          "game: main.o rules.o\n\t$(CC) -o $@ $^\n",
		"my hw/main.c":            solution("main.c"),
		"my hw/rules.c":           solution("rules.c"),
		"my hw/rules.h":           solution("rules.h"),
		"my hw/main.o":            "\xcf\xfa\xed\xfe",
		"my hw/game":              "\xcf\xfa\xed\xfe",
		"my hw/.DS_Store":         "\x00",
		"__MACOSX/my hw/._main.c": "\x00",
	}
	cpp := handIn{
		"hw/src/main.cpp":    "#include <iostream>\n" + solution("main.c"),
		"hw/src/rules.cpp":   solution("rules.c"),
		"hw/include/rules.h": solution("rules.h"),
	}
	java := handIn{
		"hw/src/main/java/edu/games/Hexapawn.java":     solution("Hexapawn.java"),
		"hw/src/test/java/edu/games/HexapawnTest.java": "import org.junit.Test;\n",
	}
	pythonPackage := handIn{
		"pawns/__init__.py": "",
		"pawns/__main__.py": strings.Replace(solution("hexapawn.py"), "from rules", "from .rules", 1),
		"pawns/rules.py":    solution("rules.py"),
	}
	return []correctStudent{
		{"byronada", "Ada Byron", handIn{"hw.zip": fromMac.zip(), "report.pdf": "%PDF"}},
		{"kimbo_LATE", "Bo Kim", handIn{
			"main (1).c": fromWindows("main.c"), "rules.c": fromWindows("rules.c"), "rules.h": fromWindows("rules.h"),
		}},
		{"oneilcy", "Cy O'Neil", handIn{"hw.tar.gz": cpp.tarGz()}},
		{"leedee", "Dee Lee", handIn{"Hexapawn.zip": java.zip()}},
		{"poeed", "Ed Poe", handIn{"hexapawn.py": fromWindows("hexapawn.py"), "rules.py": solution("rules.py")}},
		{"foxfay", "Fay Fox", handIn{"hexapawn.go": solution("hexapawn.go"), "go.mod": "module hexapawn\n\ngo 1.21\n"}},
		{"ngzoë", "Zoë Ng", handIn{"hexapawn.js": solution("hexapawn.js")}},
		{"山田太郎", "山田\u3000太郎", handIn{"pawns.zip": pythonPackage.zip()}},
	}
}

// markDownload runs the command from the top of docs/teach.md, and returns its folder.
func markDownload(t *testing.T, download handIn, flags ...string) string {
	dir := t.TempDir()
	zipped := download.zip()
	path := filepath.Join(dir, "submissions.zip")
	if err := os.WriteFile(path, []byte(zipped), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"assign hexapawn hw --seed 1",
		// The long timeout is for a loaded machine.
		"check --class submissions.zip --slip-cost 5 --gradebook marks.csv --feedback back hw --timeout 60s " +
			strings.Join(flags, " "),
	} {
		cmd := exec.Command(parlor, strings.Fields(line)...)
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "PARLOR_DATA="+t.TempDir())
		printed, err := cmd.CombinedOutput()
		t.Logf("%s", printed)
		if status := cmd.ProcessState.ExitCode(); status != 0 && status != 1 { // 1 says that points were lost
			t.Fatal(err)
		}
	}
	if string(must(os.ReadFile(path))) != zipped {
		t.Error("the download changed")
	}
	return dir
}

// wantMarked checks that a student has this row in the gradebook, and one file of feedback.
func wantMarked(t *testing.T, dir, row, feedback string) {
	t.Helper()
	wantAll(t, string(must(os.ReadFile(filepath.Join(dir, "marks.csv")))), "\n"+row+"\n")
	if found := must(filepath.Glob(filepath.Join(dir, "back", feedback))); len(found) != 1 {
		t.Errorf("the feedback %s is in %q", feedback, found)
	}
}

func TestHostCanvasDownload(t *testing.T) {
	students := eightCorrectStudents()
	download := handIn{"kimbo_LATE_1_4000_main.c": "int main() { return 1; }"} // since replaced
	resubmitted := strings.NewReplacer(" (1).c", "-1.c", "rules.py", "rules-2.py", "hw.tar", "hw-1.tar")
	for id, s := range students {
		for name, content := range s.work {
			upload := 5000 + len(download)
			download[fmt.Sprintf("%s_%d_%d_%s", s.canvasName, id, upload, resubmitted.Replace(name))] = content
		}
	}
	dir := markDownload(t, download)
	for id, s := range students {
		row := fmt.Sprintf("%s,%d,,,,100", strings.TrimSuffix(s.canvasName, "_LATE"), id)
		wantMarked(t, dir, row, fmt.Sprintf("%s_%d_*_feedback.*", s.canvasName, id))
	}
}

func TestHostMoodleDownload(t *testing.T) {
	students := eightCorrectStudents()
	download := handIn{"Ada Byron_100_assignsubmission_onlinetext/onlinetext.html": "<p>Done!</p>"}
	worksheet := "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n"
	for i, s := range students {
		worksheet += fmt.Sprintf("Participant %d,%s,,100,-\n", 100+i, s.moodleName)
		// With folders, with those from before Moodle 4.1, and without.
		joint := []string{"/", "_/", "_"}[i%3]
		for name, content := range s.work {
			download[fmt.Sprintf("%s_%d_assignsubmission_file%s%s", s.moodleName, 100+i, joint, name)] = content
		}
	}
	path := filepath.Join(t.TempDir(), "worksheet.csv")
	if err := os.WriteFile(path, []byte(worksheet), 0o666); err != nil {
		t.Fatal(err)
	}
	dir := markDownload(t, download, "--worksheet", path)
	for i, s := range students {
		row := fmt.Sprintf("Participant %d,%s,100,100,-", 100+i, s.moodleName)
		wantMarked(t, dir, row, fmt.Sprintf("%s_%d_assignsubmission_file_feedback.txt", s.moodleName, 100+i))
	}
}

// TestHostFeedbackNamesTheCause gives real compilers and runtimes the mistakes of beginners.
func TestHostFeedbackNamesTheCause(t *testing.T) {
	inC := func(changes ...string) handIn {
		main := strings.NewReplacer(changes...).Replace(solution("main.c"))
		return handIn{"main.c": main, "rules.c": solution("rules.c"), "rules.h": solution("rules.h")}
	}
	built := func(work handIn, recipe string) handIn {
		work["Makefile"] = "game:\n\t" + recipe + "\n"
		return work
	}
	const sanitized = "gcc -g -fsanitize=address -o game main.c rules.c"
	const trapping = "gcc -fsanitize=undefined -fno-sanitize-recover -o game main.c rules.c"
	students := []struct {
		name     string
		work     handIn
		feedback []string
	}{
		{
			"status", inC("int main(void)", "void main()", "return 0;", "return;"),
			[]string{"95 of 100 points", "Every output was right, but the exit status was", "end main with return 0"},
		},
		{
			"end", inC("&& fgets(line, sizeof line, stdin))", "&& (fgets(line, sizeof line, stdin), 1))"),
			[]string{"95 of 100 points", "did not stop at the end of its input"},
		},
		{"segfault", inC(`"board.txt"`, `"Board.txt"`), []string{"segmentation fault", "failed fopen"}},
		{"linker", inC("can_move(", "canmove("), []string{"undefined reference to `canmove'"}},
		{
			"overflow", built(inC("char line[256];", "char line[2];"), sanitized),
			[]string{"AddressSanitizer: stack-buffer-overflow", "at main.c:15"},
		},
		{
			"undefined", built(inC("char line[256];", "char line[256]; int most = 2147483647; most++;"), trapping),
			[]string{"runtime error: signed integer overflow", "at main.c:"},
		},
		{
			"runs", built(inC(), "gcc -o game main.c rules.c && ./game"),
			[]string{"100 of 100 points", "but had made the program"},
		},
		{"compiler", built(inC(), "clang-99 -o game main.c"), []string{"not marked yet", "clang-99"}},
		{"python", handIn{"main.py": "rows = []\nrows[1]\n"}, []string{"IndexError", "at main.py:2"}},
		{"node", handIn{"main.js": "\nlet x = ;\n"}, []string{"SyntaxError", "at main.js:2"}},
		{
			"java", handIn{"hw.java": "class Game {\nstatic public void main(String[] a) { a[0] = null; } }"},
			[]string{"ArrayIndexOutOfBoundsException", "at hw.java:2"},
		},
	}
	download := handIn{}
	for _, s := range students {
		download[s.name+".zip"] = s.work.zip()
	}
	dir := markDownload(t, download)
	for _, s := range students {
		feedback := string(must(os.ReadFile(filepath.Join(dir, "back", s.name+".txt"))))
		wantAll(t, strings.Join(strings.Fields(feedback), " "), s.feedback...)
		if strings.Contains(feedback, "flush") {
			t.Errorf("a buffer is blamed:\n%s", feedback)
		}
	}
}
