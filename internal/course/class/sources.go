package class

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/textfile"
)

// Sources hold the code of a hand-in, by paths from the folder where it begins.
type Sources map[string]string

// otherEndings are those of languages that need a teacher's own commands.
var otherEndings = []string{
	".cs", ".hs", ".kt", ".lua", ".ml", ".php", ".pl", ".r", ".rb", ".rkt", ".scala", ".sh", ".swift", ".ts",
}

// Sources returns a student's code as it is once tidied, with nothing built or run. A hand-in
// that cannot be read has none. An error is this machine's, or that of ctx.
func (s Student) Sources(ctx context.Context, r Recipe) (Sources, error) {
	folder, err := child.NewFolder()
	if err != nil {
		return nil, err
	}
	defer folder.Remove()
	w, err := newWorkspace(folder.Path())
	if err != nil {
		return nil, err
	}
	defer w.root.Close()
	var sources Sources
	read := func(ctx context.Context, w *workspace) (Program, error) {
		if err := w.unpackAll(ctx); err != nil {
			return unreadable(ctx, err)
		}
		sources = w.sources(w.goDown())
		return Program{}, nil
	}
	_, err = builder{student: s, recipe: r}.fillThen(ctx, w, read)
	return sources, err
}

func (w *workspace) sources(dir string) Sources {
	isOther := func(name string) bool {
		return languageOf(name) == nil && !hasEnding(name, headerEndings...) && !hasEnding(name, otherEndings...)
	}
	sources := Sources{}
	for _, name := range withoutStarters(slices.DeleteFunc(w.listAll(dir), isOther)) {
		if data, err := w.root.ReadFile(name); err == nil {
			sources[strings.TrimPrefix(name, dir+"/")] = textfile.Decode(data)
		}
	}
	return sources
}

// Digest is the same for sources that differ only in their spacing and the names of
// their files. It is empty if there is no code.
func (s Sources) Digest() string {
	sums := map[string]bool{}
	for _, code := range s {
		if packed := strings.Join(strings.Fields(code), ""); packed != "" {
			sums[fmt.Sprintf("%x", sha256.Sum256([]byte(packed)))] = true
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(sums)), "")
}
