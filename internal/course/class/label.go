package class

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"parlor/internal/text"
)

// A label is what the name of an item in a download says.
type label struct {
	system  System
	owner   string // the same for all the items of one student
	student string
	id      string
	inDoubt bool // either of two numbers could be the ID
	late    bool
	upload  int    // Canvas's number for the file, which grows with each upload
	file    string // the name that the student gave it; empty for a folder
	prefix  string // what the system wants before the name of a file that it takes back
}

// readLabel reports whether an item is a student's, and whose.
func readLabel(it item) (label, bool) {
	if strings.Contains(it.name, "/") {
		return label{}, false
	}
	if l, ok := moodleLabel(it); ok {
		return l, true
	}
	if l, ok := canvasLabel(it); ok {
		return l, true
	}
	return plainLabel(it), it.isFolder || isArchive(it.name) || languageOf(it.name) != nil
}

// Moodle writes NAME_ID_assignsubmission_PLUGIN for a folder, with one more underscore
// before version 4.1. Without folders, the file's name follows that underscore.
// The group of those who have no group has no ID.
var moodleName = text.Pattern(`(?s)^(.*?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?$`)

func moodleLabel(it item) (label, bool) {
	match := moodleName().FindStringSubmatch(it.name)
	if match == nil {
		return label{}, false
	}
	name, id := match[1], match[2]
	l := label{system: Moodle, student: name, id: id}
	l.prefix = strings.TrimSuffix(name+"_"+id, "_") + "_assignsubmission_file_"
	l.owner = l.prefix
	if name == "Participant" || name == "" { // marking is blind
		l.student = "Participant " + id
	}
	if !it.isFolder {
		l.file = cmp.Or(match[3], it.name)
	}
	return l, true
}

// Canvas writes WHO_UPLOAD_FILE for a file, and WHO_text.html or WHO_link.html for
// what was typed. WHO is NAME_ID, or anon_CODE where grading is anonymous, and LATE_
// may stand before the ID or before anon.
const canvasWhat = `_(?:(?P<upload>\d+)_(?P<file>.+)|(?P<typed>text\.html|link\.html))$`

var (
	canvasAnonymous = text.Pattern(`(?s)^(?P<late>LATE_)?(?P<name>anon_[[:alnum:]]{5})` + canvasWhat)
	canvasNamed     = text.Pattern(`(?s)^(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>\d+)` + canvasWhat)
	// The files of a quiz have NAMEID_question_NUMBER for WHO.
	canvasQuiz = text.Pattern(`(?s)^(?P<name>[-_a-z]*)(?P<id>\d+)_question_\d+` + canvasWhat)
)

func canvasLabel(it item) (label, bool) {
	if it.isFolder {
		return label{}, false
	}
	pattern := canvasNamed()
	if canvasAnonymous().MatchString(it.name) {
		pattern = canvasAnonymous()
	} else if canvasQuiz().MatchString(it.name) {
		pattern = canvasQuiz()
	}
	match := pattern.FindStringSubmatch(it.name)
	if match == nil {
		return label{}, false
	}
	field := map[string]string{}
	for i, name := range pattern.SubexpNames() {
		field[name] = match[i]
	}
	l := label{
		system:  Canvas,
		owner:   field["name"] + "/" + field["id"],
		student: cmp.Or(field["name"], field["id"]),
		id:      field["id"],
		late:    field["late"] != "",
		file:    cmp.Or(field["file"], field["typed"]),
	}
	l.prefix = strings.TrimSuffix(it.name, l.file)
	l.upload, _ = strconv.Atoi(field["upload"]) // what was typed has none, and comes first
	return l, true
}

// plainLabel names a student after their folder, or after their file without its ending.
func plainLabel(it item) label {
	if it.isFolder {
		return label{owner: it.name, student: it.name}
	}
	name := strings.TrimSuffix(it.name, path.Ext(it.name))
	name = strings.TrimSuffix(name, ".tar")
	return label{owner: it.name, student: name, file: it.name}
}
