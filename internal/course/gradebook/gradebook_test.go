package gradebook

import (
	"strings"
	"testing"

	"parlor/internal/course/class"
)

var hw = Assignment{Title: "hw", MaxPoints: 100}

func TestEachSystemsFile(t *testing.T) {
	marks := []Mark{
		{Student: class.Student{Name: "Zoë Ng", ID: "11"}, Points: 95},
		{Student: class.Student{Name: "a;=1+1", ID: "12"}, Points: 0},
		{Student: class.Student{Name: "Cy", ID: "13"}, Unmarked: true},
	}
	for system, want := range map[class.System]string{
		class.Canvas: `Student,ID,SIS User ID,SIS Login ID,Section,hw
Points Possible,,,,,100
Zoë Ng,11,,,,95
"a;'=1+1",12,,,,0
`,
		class.Moodle: `Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 11,Zoë Ng,95,100,-
Participant 12,"a;'=1+1",0,100,-
Participant 13,Cy,,100,-
`,
		class.Plain: `student,points,max_points
Zoë Ng,95,100
"a;'=1+1",0,100
Cy,,100
`,
	} {
		got, warnings := CSV(system, hw, marks)
		if got != "\ufeff"+want || len(warnings) > 0 {
			t.Errorf("%v: warnings %q, and:\n%s", system, warnings, got)
		}
	}
}

func TestATitleThatCanvasWouldMisread(t *testing.T) {
	for _, title := range []string{"", "Section", "Final Score", "hw (1)"} {
		got, _ := CSV(class.Canvas, Assignment{Title: title}, nil)
		if !strings.Contains(got, ",Section,parlor\n") {
			t.Errorf("%q gives:\n%s", title, got)
		}
	}
}

func TestWarnings(t *testing.T) {
	for _, test := range []struct {
		system  class.System
		student class.Student
		want    string
	}{
		{class.Canvas, class.Student{Name: "anon_a1B2c"}, "no Canvas ID for anon_a1B2c"},
		{class.Moodle, class.Student{Name: "by email"}, "no Moodle ID for by email"},
		{class.Moodle, class.Student{Name: "Group A", ID: "3"}, "group submissions"},
		{class.Moodle, class.Student{Name: "Group A-Ada Byron", ID: "3"}, ""}, // before 4.1, the ID is Ada's
		{class.Plain, class.Student{Name: "Group A"}, ""},
	} {
		_, warnings := CSV(test.system, hw, []Mark{{Student: test.student}})
		got := strings.Join(warnings, "\n")
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", test.student.Name, got, test.want)
		}
	}
}
