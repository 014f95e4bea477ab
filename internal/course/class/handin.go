package class

import (
	"os"
	"path/filepath"

	"parlor/internal/textfile"
)

// OpenHandIn reads one folder, archive or file as a class of one student.
func OpenHandIn(path string, r Recipe) (*Class, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, textfile.Error(path, err)
	}
	if _, err := os.Stat(absolute); err != nil {
		return nil, textfile.Error(path, err)
	}
	it := itemOnDisk(absolute)
	l, _ := newLabelReader(nil, nil).read(it) // whatever its name, it is this student's
	student := newStudent([]part{{item: it, label: l}})
	student.alone = true
	return &Class{System: l.system, Students: []Student{student}, path: absolute, recipe: r}, nil
}
