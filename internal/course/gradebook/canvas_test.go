package gradebook

import (
	"fmt"
	"strings"
	"testing"
)

func TestCanvasWithNoWorksheet(t *testing.T) {
	c := newCourse(t, "", "ada_11_501_a.c", "bo_12_502_a.c", "anon_a1B2c_503_a.c", "team_1_2222_5679_main.c",
		"cy_13_504_1_a.c", "cy_13_505_2_b.c", "dee_LATE_14_506_1_a.c")
	c.wantCSV(t, map[string]int{"ada": 95, "anon_a1B2c": 80, "team_1": 70, "cy": 60, "dee": 0},
		`Student,ID,SIS User ID,SIS Login ID,Section,hw
Points Possible,,,,,100
ada,11,,,,95
anon_a1B2c,,,,,80
cy,13,,,,60
dee,14,,,,0
`)
	c.wantWarnings(t, "no row for team_1", "no Canvas ID for anon_a1B2c")
}

func TestATitleThatCanvasWouldMisread(t *testing.T) {
	for _, title := range []string{"", "Section", "Final Score", "hw (1)"} {
		c, _ := openCourse(t, Assignment{Title: title}, "", "ada_11_501_a.c")
		if got := c.CSV(nil); !strings.Contains(got, ",Section,parlor\n") {
			t.Errorf("%q gives:\n%s", title, got)
		}
	}
}

func TestCanvasExportIsFilledIn(t *testing.T) {
	const export = "\ufeffStudent,ID,SIS Login ID,Section,Lab (7),HW (8),Current Score (2027)\r\n" +
		",,,,,Manual Posting,\r\n" +
		"    Points Possible,,,,10.00,100.00,(read only)\r\n" +
		"\"Admin, Al\",1,al,A,9.00,,90.00\r\n" +
		"\"Byron, Ada\",11,007,A,8.00,%s,80.00\r\n" +
		"\"Kim, Bo\",12,bo,A,,55.00,\r\n" +
		"\"Lee, Cy\",13,cy,A,,EX,\r\n" +
		"\"Ng, Zoë\",2222,zoe,A,EX,%s,\r\n"
	c := newCourse(t, fmt.Sprintf(export, "12.00", ""),
		"byronada_11_501_a.c", "kimbo_12_502_a.c", "leecy_13_503_a.c", "left_14_504_a.c", "team_1_2222_5679_main.c")
	c.wantCSV(t, map[string]int{"byronada": 95, "leecy": 50, "left": 60, "team_1": 70}, fmt.Sprintf(export, "95", "70"))
	c.wantWarnings(t, "surely that of left", "excuses leecy")
}

func TestTheRosterSettlesANameThatReadsInTwoWays(t *testing.T) {
	const export = "LastName,FirstName,ID,Section,Any title (8) \nAdmin,Al,1,A,\nKim,Bo,2222,A,\nLee,Cy,5679,A,\n"
	for file, want := range map[string]string{
		"team_1_2222_5679_main.c":      "team_1 2222 main.c",
		"team_2_2222_5679_main.c":      "team_2 2222 main.c",
		"team_1_LATE_2222_5679_main.c": "team_1 2222 main.c",
		"team_1_2222_text.html":        "team_1 2222 text.html",
		"kimbo_2222_5679_1_main.c":     "kimbo 2222 1_main.c",
		"owls_2222_5680_1_main.c":      "owls 2222 1_main.c",
		"owls_2222_5679_1_main.c":      "owls_2222  main.c", // both are listed, and nothing tells which
	} {
		s := newCourse(t, export, file, "zed_1_9_a.c").students[0]
		if got := s.Name + " " + s.ID + " " + s.Origin().Uploads[0].Name; got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}

func TestCanvasFeedbackAnswersTheUploadThatReadsBest(t *testing.T) {
	c := newCourse(t, "", "LATE_anon_Zx9aB_8_a.c", "bo_LATE_12_20_main.c", "bo_LATE_12_21_report.pdf",
		"cy_13_30_hw.ZIP", "cy_13_31_report.pdf", "dee_14_40_hw-1.tar.gz", "ed_15_text.html", "fay_16_60_shot.png",
		"kim_bo22_question_3_7_a.c", "team_1_2222_5679_main.c")
	c.wantLetters(t, "LATE_anon_Zx9aB_8_feedback.txt", "bo_LATE_12_20_feedback.txt", "cy_13_30_feedback.zip",
		"dee_14_40_feedback.tar.gz", "ed_15_feedback.txt", "fay_16_60_feedback.txt",
		"kim_bo22_question_3_7_feedback.txt", "team_1_2222_5679_feedback.txt")
	c.WarnOfLetters(c.students)
	c.wantWarnings(t, "opens for ed and fay")
}
