package gradebook

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"parlor/internal/course/class"
)

// A Letter is a file of feedback, under the name that takes it to its student.
type Letter struct {
	Name   string // it has no folder in it
	format format
}

// Content returns the file that holds a text.
func (l Letter) Content(text string) string { return l.format.write(text) }

// Letters returns the files of a hand-in's feedback. In Moodle, each member of a group needs their own.
func (b *Book) Letters(s class.Student) []Letter {
	from := s.Origin()
	rows := b.rows[s.Name]
	switch {
	case from.System == class.Canvas:
		upload, f := bestUpload(from.Uploads)
		return []Letter{newLetter(upload.Prefix+"feedback", f)}
	case from.System == class.Plain, b.worksheet != nil && rows == nil:
		return []Letter{newLetter(s.Name, plainText)} // no system takes it for anybody's
	case rows == nil || rows[0].group == "":
		return []Letter{newLetter(from.Uploads[0].Prefix+"feedback", plainText)}
	}
	var letters []Letter
	for _, member := range rows {
		letters = append(letters, newLetter(from.Name+"_"+member.id+"_assignsubmission_file_feedback", plainText))
	}
	return letters
}

func newLetter(name string, f format) Letter {
	withoutControls := func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}
	return Letter{Name: strings.Map(withoutControls, name) + f.ending, format: f}
}

// bestUpload chooses the upload that feedback answers. Canvas shows the feedback under
// that upload's name, so it must be a file of the same kind.
func bestUpload(uploads []class.Upload) (class.Upload, format) {
	slices.Reverse(uploads) // of equals, the latest
	byRank := func(a, b class.Upload) int { return cmp.Compare(formatOf(a).rank, formatOf(b).rank) }
	best := slices.MinFunc(uploads, byRank)
	return best, formatOf(best)
}

// WarnOfLetters tells of the feedback that may not reach its student when it is uploaded.
func (b *Book) WarnOfLetters(students []class.Student) {
	var lost []string
	for _, s := range students {
		if b.losesLetter(s) {
			lost = append(lost, s.Name)
		}
	}
	b.warnOf(b.system.String()+" cannot take a file of feedback that opens for ", lost, "; give theirs as a comment")
	switch {
	case b.system != class.Moodle:
	case b.worksheet == nil:
		b.warn("if these are groups, give --worksheet, or Moodle will send their feedback to other students")
	default:
		b.warn("upload the marks before the feedback, or Moodle skips them as older than its own records")
	}
}

func (b *Book) losesLetter(s class.Student) bool {
	switch {
	case s.Origin().System != b.system:
		return b.system != class.Plain
	case b.system == class.Canvas:
		_, f := bestUpload(s.Origin().Uploads)
		return f.rank == unknown.rank
	}
	return b.worksheet != nil && b.rows[s.Name] == nil
}
