package class

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/course/child"
)

func TestLayouts(t *testing.T) {
	for _, test := range []struct {
		about  string
		system System
		paths  []string
		want   []string // the name and the ID
	}{
		{
			"plain", Plain,
			[]string{"ada/main.c", "bob.tar.gz", "dee.c", "x_1_2_y/a.c", ".git/x", "__MACOSX/ada/._main.c", ".DS_Store"},
			[]string{"ada|", "bob|", "dee|", "x_1_2_y|"},
		},
		{
			"plain namesakes", Plain,
			[]string{"ada/main.c", "ada.zip"},
			[]string{"ada|", "ada.zip|"},
		},
		{
			"Canvas", Canvas,
			[]string{
				"kimbo_LATE_2222_5679_main-1.c", "kimbo_LATE_2222_5680_report.pdf", "ngzoë_31_77_hw_2_3_final.zip",
				"leecy_40_text.html", "poe_ed_41_link.html", "007_42_9_a.py", "o-neil--jo_late_43_10_a.py",
			},
			[]string{
				"007|42", "kimbo|2222",
				"leecy|40", "ngzoë|31",
				"o-neil--jo|43", "poe_ed|41",
			},
		},
		{
			"Canvas namesakes", Canvas,
			[]string{"liwei_1_5_a.c", "liwei_2_6_a.c"},
			[]string{"liwei (1)|1", "liwei (2)|2"},
		},
		{
			"Canvas, anonymous", Canvas,
			[]string{"anon_12345_7_a.c", "LATE_anon_Zx9aB_8_a.c"},
			[]string{"anon_12345|", "anon_Zx9aB|"},
		},
		{
			"a Canvas quiz", Canvas,
			[]string{"kim_bo22_question_3_7_a.c", "lee_cy23_question_3_8_a.c"},
			[]string{"kim_bo|22", "lee_cy|23"},
		},
		{
			"Moodle", Moodle,
			[]string{
				"Ada Byron_11_assignsubmission_file/a.c", "Ada Byron_11_assignsubmission_onlinetext/onlinetext.html",
				"Bo Old_12_assignsubmission_file_/a.c", "Cy Flat_13_assignsubmission_file_hw_1_2_a.c",
				"Participant_14_assignsubmission_file/a.c",
			},
			[]string{
				"Ada Byron|11",
				"Bo Old|12",
				"Cy Flat|13",
				"Participant 14|14",
			},
		},
		{
			"Moodle groups", Moodle,
			[]string{"Default group_assignsubmission_file/a.c", "Owls_3_assignsubmission_file/a.c"},
			[]string{
				"Default group|",
				"Owls|3",
			},
		},
		{
			"a download in a folder, with one student added", Canvas,
			[]string{"submissions/kim_1_2_a.c", "submissions/by email/a.c"},
			[]string{"by email|", "kim|1"},
		},
	} {
		download := files{}
		for _, path := range test.paths {
			download[path] = ""
		}
		for _, path := range []string{download.folder(t), download.zipFile(t)} {
			c := open(t, path, Recipe{})
			var got []string
			for _, s := range c.Students {
				got = append(got, s.Name+"|"+s.ID)
			}
			if diff := cmp.Diff(test.want, got); diff != "" || c.System != test.system || len(c.Notes) > 0 {
				t.Errorf("%s, in %s: %v, notes %q\n%s", test.about, filepath.Base(path), c.System, c.Notes, diff)
			}
		}
	}
}

func TestZipsOfOtherTools(t *testing.T) {
	for want, download := range map[string]files{
		"[ada bob]": {"class/ada/a.c": "", "class/bob/a.c": "", "__MACOSX/class/._ada": ""},
		"[cy dee]":  {`cy\a.c`: "", `dee\a.c`: ""},
		"[Zoë]":     {"./Zo\x89/a.c": ""},
	} {
		var names []string
		for _, s := range open(t, download.zipFile(t), Recipe{}).Students {
			names = append(names, s.Name)
		}
		if got := fmt.Sprint(names); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhatIsNobodysGetsANote(t *testing.T) {
	download := files{"ada/a.c": "", "dee.pdf": "", "../up.c": "", "/root.c": "", "\x1b[2J": ""}
	c := open(t, download.zipFile(t), Recipe{})
	var got []string
	for _, note := range c.Notes {
		name, _, _ := strings.Cut(note, " is not marked")
		got = append(got, name)
	}
	if diff := cmp.Diff([]string{`\x1b[2J`, "../up.c", "/root.c", "dee.pdf"}, got); diff != "" || len(c.Students) != 1 {
		t.Errorf("%d students\n%s", len(c.Students), diff)
	}
}

func TestWhatIsNoClass(t *testing.T) {
	whole := files{"ada/a.c": "x"}.zip()
	dir := files{"notes/a.txt": "", "cut.zip": whole[:len(whole)/2], "empty.zip": files{}.zip()}.folder(t)
	for name, want := range map[string]string{
		"notes":     "a class needs a folder for each student",
		"empty.zip": "a class needs a folder for each student",
		"cut.zip":   "this is neither, or was cut short",
		"missing":   "missing: ",
	} {
		if _, err := Open(filepath.Join(dir, name), Recipe{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestFoldersToHide(t *testing.T) {
	dir := files{"ada/a.c": "", "dee.c": "", "driver.c": "", "common.h": ""}.folder(t)
	inPlace := Recipe{Program: child.Command{"{student}/game"}, Build: child.Command{"gcc", "a.c", "../driver.c"}}
	for want, r := range map[string]Recipe{".git ada dee.c driver.c": {}, ".git ada": inPlace} {
		got := strings.Join(open(t, dir, r).Folders(), " ")
		if got = strings.ReplaceAll(got, dir+string(os.PathSeparator), ""); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	isDriver := func(s Student) bool { return s.Name == "driver" }
	if slices.ContainsFunc(open(t, dir, inPlace).Students, isDriver) {
		t.Error("the teacher's driver is taken for a student")
	}
}
