package class

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parlor/internal/course/spreadsheet"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/rules"
)

// Find returns the student whom a teacher means by a name or an ID.
func Find(students []Student, nameOrID string) (Student, error) {
	exactly := func(s Student) bool { return s.Name == nameOrID }
	byID := func(s Student) bool { return s.ID != "" && s.ID == nameOrID }
	asShown := func(s Student) bool { return plainName(spreadsheet.Text(s.Name)) == plainName(nameOrID) }
	for _, fits := range []func(Student) bool{exactly, byID, asShown} {
		switch found := lists.Filter(slices.Values(students), fits); len(found) {
		case 0:
		case 1:
			return found[0], nil
		default:
			return Student{}, fmt.Errorf("%s could be %s", rules.Quote(nameOrID), text.List(printableNames(found), "or"))
		}
	}
	message := "no student has the name or ID " + rules.Quote(nameOrID)
	names := printableNames(students)
	plain := lists.Map(names, plainName)
	if nearest, ok := text.Nearest(plainName(nameOrID), plain); ok {
		message += "; did you mean " + names[slices.Index(plain, nearest)] + "?"
	}
	return Student{}, errors.New(message)
}

// plainName drops what typing a name, or keeping it in a spreadsheet, may change.
func plainName(name string) string {
	name = strings.TrimPrefix(strings.TrimSpace(name), "'")
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

func printableNames(students []Student) []string {
	return lists.Map(students, func(s Student) string { return spreadsheet.Printable(s.Name) })
}
