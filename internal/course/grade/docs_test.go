package grade_test

import (
	"strings"
	"testing"

	"parlor/internal/cli"
	"parlor/internal/course/child/childtest"
	"parlor/internal/textfile"
)

// TestWorkedExample runs each "$ parlor check" of docs/teach.md through the
// real parlor, and wants the output that the page shows. A line of dots there
// stands for lines that are left out.
func TestWorkedExample(t *testing.T) {
	students := map[string]string{
		"./ada": childtest.Command("homework", "honest"),
		"./bob": childtest.Command("homework", "forgets columns"),
		"./cy":  childtest.Command("homework", "misses the end of input"),
	}
	t.Chdir("../../../docs/grading")
	page, err := textfile.Read("../teach.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := strings.Split(page, "\n$ parlor check ")[1:]
	if len(examples) < 3 {
		t.Fatalf("the page has %d examples", len(examples))
	}
	for _, example := range examples {
		example, _, _ = strings.Cut(example, "```")
		command, shown, _ := strings.Cut(example, "\n")
		args := strings.Fields("check " + command)
		for i, word := range args {
			if student, ok := students[word]; ok {
				args[i] = student
			}
		}
		var output strings.Builder
		status := cli.Run(args, strings.NewReader(""), &output, &output)
		got := output.String()
		for name, student := range students {
			got = strings.ReplaceAll(got, student, name)
		}
		if !fits(got, shown) || (status == 0) != strings.Contains(shown, " 0 failed") {
			t.Errorf("parlor check %s\nended with status %d and printed:\n%s", command, status, got)
		}
	}
}

// fits ignores the width of spaces, as the students' commands are longer here.
func fits(got, shown string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	parts := strings.Split(shown, "...\n")
	rest, ok := strings.CutPrefix(squeeze(got), squeeze(parts[0]))
	for _, part := range parts[1:] {
		if ok {
			_, rest, ok = strings.Cut(rest, squeeze(part))
		}
	}
	return ok && rest == ""
}
