//go:build unix

package class

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/course/child"
)

// needsGo makes Prepare unpack until it finds main.go, and builds nothing.
var needsGo = Recipe{Program: child.Command{"cat", "{student}/main.go"}}

func TestWhatIsCopied(t *testing.T) {
	code := files{"main.go": "new"}
	for about, test := range map[string]struct{ download, want files }{
		"a resubmission": {files{"kim_LATE_2_9_main-1.go": "new"}, code},
		"the latest upload": {
			files{"kim_2_9_main-3.go": "old", "kim_2_10_main.go": "old", "kim_2_100_main (2)-1.go": "new"}, code,
		},
		"two of one name":   {files{"kim_2_9_main.go": "old", "kim_2_10_main.go": "new"}, code},
		"the eighth upload": {files{"kim_2_9_main-0f8fad5b-d9cb-469f-a165-70867728950e.go": "new"}, code},
		"a name that is in use": {
			files{"kim_2_7_main-1.go": "part-1.h part-2.h", "kim_2_8_part-1.h": "1", "kim_2_9_part-2.h": "2"},
			files{"main.go": "part-1.h part-2.h", "part-1.h": "1", "part-2.h": "2"},
		},
		"a copy in Moodle": {
			files{"A_1_assignsubmission_file/main.go": "old", "A_1_assignsubmission_file/main (1).go": "new"}, code,
		},
		"Moodle without folders": {files{"A_1_assignsubmission_file_main.go": "new"}, code},
		"a zip from a Mac": {
			files{"kim_2_9_hw.ZIP": files{"hw/main.go": "new", "hw/._main.go": "", "__MACOSX/hw/x": ""}.zip()},
			files{"hw/main.go": "new"},
		},
		"the later archive": {
			files{"kim_2_8_hw.tar.gz": "damaged", "kim_2_9_hw-1.tar.gz": gzipped(code.tar())}, code,
		},
		"an older Canvas's name": {files{"kim_2_9_hw.tar-1.gz": gzipped(code.tar())}, code},
		"a tar in a zip":         {files{"ada.zip": files{"ada.tar": code.tar()}.zip()}, code},
		"a zip in itself":        {files{"ada.zip": files{"ada.zip": code.zip()}.zip()}, code},
		"a misnamed archive":     {files{"ada/hw.zip": gzipped(code.tar())}, code},
		"a link to elsewhere":    {files{"ada.tar": files{"main.go": "new", "python": "-> /bin/sh"}.tar()}, code},
	} {
		dir := test.download.folder(t)
		for _, path := range []string{dir, test.download.zipFile(t)} {
			p := prepareFirst(t, path, needsGo)
			if diff := cmp.Diff(test.want, readFolder(t, p.Dir)); diff != "" || p.Unclear != "" || p.Failure != nil {
				t.Errorf("%s: %+v\n%s", about, p, diff)
			} else if _, err := os.Stat(p.Command[1]); err != nil {
				t.Errorf("%s: %v", about, err)
			}
		}
		if diff := cmp.Diff(test.download, readFolder(t, dir)); diff != "" {
			t.Errorf("%s: the download changed:\n%s", about, diff)
		}
	}
}

func TestNotesSayWhatWasDone(t *testing.T) {
	work := files{"hw/main.go": "", "hw/env": "-> /bin"}.tar()
	p := prepareFirst(t, files{"kim_LATE_2_8_hw.tar": "", "kim_LATE_2_9_hw-1.tar": work}.folder(t), needsGo)
	want := []string{
		"handed in late", "left out hw.tar, as hw-1.tar is later", "took hw-1.tar as hw.tar", "unpacked hw.tar",
		"went down into hw", "left out what is no file or leads out of the folder: hw/env",
	}
	if diff := cmp.Diff(want, p.Notes); diff != "" {
		t.Error(diff)
	}
}

func TestArchivesThatClimbOut(t *testing.T) {
	outside := t.TempDir()
	evil := filepath.Join(outside, "evil")
	up := strings.Repeat("../", 20)
	for about, download := range map[string]files{
		"by dots":        {"ada.zip": files{up + evil: "x"}.zip()},
		"by backslashes": {"ada.zip": files{`a\..\..\evil`: "x"}.zip()},
		"from the root":  {"ada.tar": files{evil: "x"}.tar()},
		"by a link":      {"ada.tar": files{"a": "-> " + outside, "a/evil": "x"}.tar()},
		"in the class":   {"A_1_assignsubmission_file/" + up + evil: "x"},
	} {
		p := prepareFirst(t, download.zipFile(t), Recipe{})
		if p.Failure == nil || !strings.Contains(p.Failure.Message, "climbs out") {
			t.Errorf("%s: %+v", about, p)
		}
	}
	// Each of these links looks harmless alone.
	chain := files{"a": "-> .", "a/b": "-> ..", "b/evil": "x", "main.py": "x"}
	if p := prepareFirst(t, files{"ada.tar": chain.tar()}.folder(t), Recipe{}); p.Command != nil {
		t.Errorf("a chain of links: %+v", p)
	}
	if written := readFolder(t, outside); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
}

func TestTheLimitsCountAllOfAStudentsFiles(t *testing.T) {
	for about, used := range map[string]workspace{"bytes": {bytes: maxBytes - 2000}, "files": {files: maxFiles - 3}} {
		for size, want := range map[int]error{1: nil, 4: errTooLarge} {
			work := files{}
			for i := range size {
				work[fmt.Sprint(i)] = strings.Repeat("x", 1000)
			}
			w, err := newWorkspace(files{"hw.zip": work.zip()}.folder(t))
			check(t, err)
			w.bytes = used.bytes
			w.files = used.files
			if err := w.unpackAll(t.Context()); !errors.Is(err, want) {
				t.Errorf("%s, with %d files: got %v, want %v", about, size, err, want)
			}
			w.root.Close()
		}
	}
}

func TestAHardLinkAndAPipeInATar(t *testing.T) {
	var data bytes.Buffer
	archive := tar.NewWriter(&data)
	archive.WriteHeader(&tar.Header{Name: "hw/first", Size: 1})
	archive.Write([]byte("x"))
	archive.WriteHeader(&tar.Header{Name: "hw/main.go", Typeflag: tar.TypeLink, Linkname: "hw/first"})
	archive.WriteHeader(&tar.Header{Name: "hw/pipe.c", Typeflag: tar.TypeFifo})
	archive.Close()
	p := prepareFirst(t, files{"ada.tar": data.String()}.folder(t), needsGo)
	content, err := os.ReadFile(p.Command[1])
	if string(content) != "x" || !strings.HasSuffix(p.Notes[len(p.Notes)-1], "hw/pipe.c") {
		t.Errorf("got %q, %v, %+v", content, err, p)
	}
}

func TestArchivesForTheTeacherToLookAt(t *testing.T) {
	whole := files{"main.c": mainC}.zip()
	locked := strings.Replace(whole, "PK\x01\x02\x14\x00\x14\x00\x08", "PK\x01\x02\x14\x00\x14\x00\x09", 1)
	for want, download := range map[string]files{
		"ada.rar: only zip, tar and tar.gz can be unpacked": {"ada.rar": "Rar!"},
		"ada.zip: it is damaged or cut short":               {"ada.zip": whole[:40]},
		"ada.zip: it needs a password":                      {"ada.zip": locked},
		"ada.tgz: unexpected EOF":                           {"ada.tgz": gzipped(files{"a.c": mainC}.tar())[:40]},
		"old.zip: it holds a second main.c, which differs from the first": {
			"ada/main.c": "other", "ada/old.zip": whole,
		},
	} {
		if p := prepareFirst(t, download.folder(t), Recipe{}); p.Unclear != want || p.Failure != nil {
			t.Errorf("got %+v, want %s", p, want)
		}
	}
}

func shell(script string) child.Command { return child.Command{"sh", "-c", script} }

func TestATeachersCommandsSeeTheFolderAsItWasHandedIn(t *testing.T) {
	dir := files{"ada/src/main.c": "x", "common.h": "y"}.folder(t)
	r := Recipe{Program: child.Command{"{student}/game"}, Build: shell("cat */*.c ../common.h >game")}
	p := prepareFirst(t, dir, r)
	if got := readFolder(t, dir)["ada/game"]; got != "xy" || p.Command[0] != filepath.Join(dir, "ada/game") {
		t.Errorf("built %q in place: %+v", got, p)
	}
}

func TestATeachersCommandsInANestedFolder(t *testing.T) {
	download := files{"ada/game/main.c": "x"}
	dir := download.folder(t)
	r := Recipe{Program: child.Command{"{student}/game"}, Build: child.Command{"cp", "main.c", "game"}, InCopy: true}
	p := prepareFirst(t, dir, r)
	if content, _ := os.ReadFile(p.Command[0]); string(content) != "x" || !cmp.Equal(download, readFolder(t, dir)) {
		t.Errorf("got %+v", p)
	}

	// The error is that of the folder which the teacher meant.
	r.Build = shell("cat game/main.c; exit 1")
	p = prepareFirst(t, dir, r)
	if p.Failure == nil || !cmp.Equal(p.Failure.Lines, []string{"x"}) {
		t.Errorf("got %+v", p.Failure)
	}
}

func TestALooseFileThatTheCommandsDoNotFit(t *testing.T) {
	p := prepareFirst(t, files{"dee.go": mainGo}.folder(t), needsGo)
	if !strings.HasPrefix(p.Unclear, "dee.go is a loose file") || p.Failure != nil {
		t.Errorf("got %+v", p)
	}
}

func TestTheProgramIsWhatTheBuildMakes(t *testing.T) {
	dir := files{"ada/stale": "#!/bin/sh", "ada/a.c": ""}.folder(t)
	for want, script := range map[string]string{
		"then ./game":                    "cp stale game; cp stale test_game; cp stale a.so",
		"then ./stale":                   "cp stale new; mv new stale",
		"more than one program: a and b": "cp stale a; cp stale b",
		"no main program":                "true",
	} {
		p := prepareFirst(t, dir, Recipe{Build: shell(script)})
		if !strings.Contains(p.Chosen+p.Unclear, want) {
			t.Errorf("%s: got %+v, want %s", script, p, want)
		}
	}
}

// FuzzHandIn unpacks any bytes, which must end in a program or a verdict, and never in an error.
func FuzzHandIn(f *testing.F) {
	work := files{"hw/main.go": "x", "hw/link": "-> main.go"}
	for _, seed := range []string{work.zip(), work.tar(), gzipped(work.tar())} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p := prepareFirst(t, files{"ada.zip": string(data)}.folder(t), needsGo)
		if p.Command == nil && p.Unclear == "" && p.Failure == nil {
			t.Errorf("got %+v", p)
		}
	})
}
