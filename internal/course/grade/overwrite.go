package grade

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"parlor/internal/text"
	"parlor/internal/textfile"
)

// victimOf says what would be lost by writing a report, or returns "". Among the inputs, only an
// earlier report is written again. Elsewhere, so is a file that is empty or has a report's ending.
func (c *checker) victimOf(report reportFile, taken map[string]string) string {
	path := realPath(report.path)
	if victim := taken[path]; victim != "" {
		return victim
	}
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	isEarlierFeedback := report.flag == "--feedback" && filepath.Dir(path) == realPath(c.Feedback)
	switch {
	case info.IsDir():
		return "a folder"
	case c.isStdout(info):
		return "the report on stdout"
	case beginsAsTranscript(path) || isPartOfPair(path): // even one that this check does not use
		return "a test"
	case isEarlierFeedback || beginsAsReport(path):
		return ""
	}
	if input := c.kindOfInput(path); input != "" {
		return input
	}
	if info.Size() > 0 && !slices.Contains([]string{".csv", ".xml", ".json"}, filepath.Ext(path)) {
		return "a file that is no report"
	}
	return ""
}

func (c *checker) isStdout(info fs.FileInfo) bool {
	stdout, ok := c.stdout.(*os.File)
	if !ok {
		return false
	}
	outInfo, err := stdout.Stat()
	return err == nil && os.SameFile(info, outInfo)
}

// reportOpening matches how each report begins, even if a spreadsheet has saved it since.
var reportOpening = text.Pattern(`^\W*(student\W+points\W+max_points|(Student|LastName\W+FirstName)\W+ID\W|` +
	`Identifier\W|xml.*\s*<testsuites|score":)`)

func beginsAsReport(path string) bool {
	const enough = 256
	return reportOpening().MatchString(textfile.Decode(textfile.Head(path, enough)))
}

// kindOfInput says what a real path is to the check, or returns "".
func (c *checker) kindOfInput(path string) string {
	holdsIt := func(dir string) bool { return dir != "" && holds(realPath(dir), path) }
	isBeside := func(t transcript) bool { return t.pair != nil && realPath(filepath.Dir(t.path)) == filepath.Dir(path) }
	switch {
	case holdsIt(c.Class):
		return "a file of the class"
	case holdsIt(c.HandIn):
		return "a file of the hand-in"
	case slices.ContainsFunc(c.transcripts, isBeside):
		return "a file of a test"
	case slices.ContainsFunc(c.testFolders(), holdsIt):
		return "a file of the assignment"
	case slices.Contains(c.placesInUse(), path) || slices.ContainsFunc(c.Policy.Allow, holdsIt):
		return "a file of the program"
	}
	return ""
}
