package grade

import (
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/course/child"
)

// pathsToHide returns the tests and the feedback, for no program or build to reach.
//
// A folder of tests is hidden whole, with any backups in it, unless the work is
// done there. Then only the tests' own files are, so that a program beside them runs.
func (c *checker) pathsToHide() []string {
	inUse := c.placesInUse()
	var paths []string
	for _, dir := range c.testFolders() {
		used := slices.ContainsFunc(inUse, func(place string) bool { return mentions(place, dir) })
		if !used {
			paths = append(paths, dir)
		}
	}
	for _, t := range c.transcripts {
		paths = append(paths, t.ownFiles()...)
		for _, file := range t.namedFiles() {
			// A program may open the deal that lies beside it, in place of its copy.
			if t.hidden || !besideAny(realPath(file), inUse) {
				paths = append(paths, file)
			}
		}
	}
	return append(paths, c.Worksheet, c.Decisions, c.Feedback)
}

// testFolders returns the real paths of the folders that were named, and of those in them that hold a test.
func (c *checker) testFolders() []string {
	var folders []string
	for _, path := range c.paths {
		if !isFolder(path) {
			continue
		}
		folders = append(folders, realPath(path))
		if filepath.Base(fromRealWorkingFolder(path)) == "public" {
			folders = append(folders, realPath(filepath.Join(path, "..", "hidden"))) // the rest of the assignment
		}
	}
	for _, t := range c.transcripts {
		if !slices.Contains(c.paths, t.path) {
			folders = append(folders, realPath(filepath.Dir(t.path)))
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// placesInUse returns the working folder, and each word of the commands taken as a path.
func (c *checker) placesInUse() []string {
	places := []string{realPath(".")}
	for _, line := range append([]string{c.Build}, c.Programs...) {
		words, _ := child.Split(line) // a bad line is refused when it is to be run
		for _, word := range words {
			places = append(places, fromRealWorkingFolder(word), realPath(word))
		}
	}
	return places
}

// mentions also finds a folder in the middle of a word, as in a class path.
func mentions(place, dir string) bool {
	return holds(dir, place) || strings.Contains(place, dir+string(filepath.Separator))
}

// besideAny reports whether a file shares its folder with one of the places.
func besideAny(file string, places []string) bool {
	return slices.ContainsFunc(places, func(place string) bool { return filepath.Dir(place) == filepath.Dir(file) })
}

// withoutHiddenText returns a build's errors, unless they quote a hidden test, as
// they can where nothing keeps the build from reading one.
func (c *checker) withoutHiddenText(errors []string) []string {
	all := strings.Join(errors, "\n")
	for _, t := range c.transcripts {
		if !t.hidden {
			continue
		}
		for _, file := range append(t.namedFiles(), t.ownFiles()...) {
			if quotesLineOf(all, filepath.Base(file)) {
				return []string{"the errors are not shown, as they quote a file that has the name of a hidden test's"}
			}
		}
	}
	return errors
}

// quotesLineOf reports whether a message names a line of a file, as in "test.txt:3".
func quotesLineOf(message, name string) bool {
	parts := strings.Split(message, name+":")
	return slices.ContainsFunc(parts[1:], func(after string) bool {
		return after != "" && after[0] >= '0' && after[0] <= '9'
	})
}
