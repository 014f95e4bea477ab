package class

import (
	"path"
	"slices"

	"parlor/internal/course/child"
)

// mostCopied is how many bytes of a hand-in's files are copied for each run. The rest are linked.
const mostCopied = 1 << 20

// ownFiles returns what a program in home may open by a relative name. Its author may have
// started it in that folder or any above, so each gives its names, the nearest first.
func (w *workspace) ownFiles(home string) child.Files {
	own := child.Files{}
	room := int64(mostCopied)
	for dir := path.Clean(home); ; dir = path.Dir(dir) {
		files, folders := w.list(dir)
		for _, name := range slices.Concat(files, folders) {
			info, err := w.root.Stat(name)
			if _, isTaken := own[path.Base(name)]; isTaken || err != nil || isForCompiler(name) {
				continue
			}
			file := child.File{Link: w.absolute(name)}
			if info.Mode().IsRegular() && info.Size() <= room && info.Mode()&0o100 == 0 {
				if content, err := w.root.ReadFile(name); err == nil {
					file = child.File{Content: content}
					room -= info.Size()
				}
			}
			own[path.Base(name)] = file
		}
		if dir == "." {
			return own
		}
	}
}

// isForCompiler reports whether a file is source that no program opens as it runs, as it may a script.
func isForCompiler(name string) bool {
	l := languageOf(name)
	return isSource(name) && (l == nil || l.main != nil)
}
