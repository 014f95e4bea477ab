package class

import (
	"strconv"
	"strings"
	"unicode"
)

// A Roster gives the sortable names of a Canvas course's students, by their IDs.
type Roster map[string]string

// Identify sorts the download again, with a roster to settle the names that can be read in two ways.
func (c *Class) Identify(roster Roster) {
	var items []item
	for _, s := range c.Students {
		for _, p := range s.parts {
			items = append(items, p.item)
		}
	}
	c.Students = nil
	c.sortItems(items, roster)
}

// A labelReader reads the names of one download. Canvas's team_1_2222_5679_main.c is
// either user 1's 5679_main.c, or the main.c of user 2222 in the group team_1.
type labelReader struct {
	roster  Roster
	uploads map[string]map[int]bool // of each owner, by the first reading
}

func newLabelReader(items []item, roster Roster) labelReader {
	r := labelReader{roster: roster, uploads: map[string]map[int]bool{}}
	for _, it := range items {
		l, _ := readLabel(it)
		if r.uploads[l.owner] == nil {
			r.uploads[l.owner] = map[int]bool{}
		}
		r.uploads[l.owner][l.upload] = true
	}
	return r
}

// read is readLabel, with the choice between two readings made.
func (r labelReader) read(it item) (label, bool) {
	first, ok := readLabel(it)
	second, twoWays := secondReading(it, first)
	if !twoWays {
		return first, ok
	}
	name, firstIsListed := r.roster[first.id]
	_, secondIsListed := r.roster[second.id]
	switch {
	case firstIsListed && (!secondIsListed || LettersAndDigits(name) == LettersAndDigits(first.student)):
		return first, true
	case secondIsListed && (!firstIsListed || second.followsGroupNumber(first.id)):
		return second, true
	case len(r.uploads[first.owner]) > 1: // a group's files would all have the same number there
		return first, true
	}
	second.id = ""
	second.inDoubt = true
	return second, true
}

// followsGroupNumber reports whether the upload's number is too large to be the
// start of a file's name, as the 1 of 1_main.c is.
func (l label) followsGroupNumber(group string) bool {
	number, _ := strconv.Atoi(group)
	return l.upload == 0 || l.upload > number
}

// secondReading takes the ID of a Canvas label for the end of the name. No third is
// possible, as Canvas keeps a number between underscores out of a name.
func secondReading(it item, first label) (label, bool) {
	name := first.student + "_" + first.id
	rest, ok := strings.CutPrefix(it.name, name+"_")
	if !ok || first.system != Canvas || first.id == "" {
		return label{}, false
	}
	second, ok := canvasLabel(item{name: "_" + rest})
	if !ok || second.owner != "/"+second.id {
		return label{}, false
	}
	second.student = name
	second.owner = name + second.owner
	second.prefix = name + second.prefix
	return second, true
}

// LettersAndDigits returns a name in lower case and with nothing else, to compare it with one in a file's name.
func LettersAndDigits(name string) string {
	keep := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}
	return strings.Map(keep, name)
}
