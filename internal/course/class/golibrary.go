package class

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"parlor/internal/course/child"
	"parlor/internal/text"
)

// A goLibrary is Go's standard packages, compiled once for a class. An isolated build has no
// cache, and would spend seconds on them. Only parlor writes here, and builds can only read.
type goLibrary struct {
	mutex   sync.Mutex
	dir     string              // empty until a hand-in has Go
	missing map[string][]string // each package that is not yet there, with all that it imports
}

// useCompiled has the go command take standard packages from a folder, as it did until Go 1.20.
const useCompiled = "GODEBUG=installgoroot=all"

var (
	goCode   = text.Pattern(`(?m)^func\b`)
	goImport = text.Pattern(`"([a-z0-9/]+)"`)
)

// goImports returns what may be the standard packages that the workspace's Go uses, or nil if it has none.
func (w *workspace) goImports() (imports []string) {
	for _, name := range w.listAll(".") {
		if !hasEnding(name, ".go") {
			continue
		}
		code, _ := w.readSource(name)
		imports = append(imports, "runtime")
		for _, match := range goImport().FindAllStringSubmatch(goCode().Split(code, 2)[0], -1) {
			imports = append(imports, match[1])
		}
	}
	return imports
}

// lend lets a build read the library, once that holds some packages. Whatever it
// lacks, as when the go command fails, the build compiles for itself.
func (l *goLibrary) lend(ctx context.Context, sandbox *child.Sandbox, imports []string, build *child.Setup) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.dir == "" {
		if err := l.open(ctx, sandbox); err != nil {
			return err
		}
	}
	var wanted []string
	for queue := slices.Clone(imports); len(queue) > 0; queue = queue[1:] {
		if deeper, isMissing := l.missing[queue[0]]; isMissing {
			wanted = append(wanted, queue[0])
			delete(l.missing, queue[0])
			queue = append(queue, deeper...)
		}
	}
	if len(wanted) > 0 {
		runGo(ctx, append([]string{"install", "-pkgdir", l.dir}, wanted...)...)
	}
	build.Reads = []string{l.dir}
	build.Env = []string{
		// Nobody will read an index in a cache that is thrown away, nor a debugger's tables.
		useCompiled + ",goindex=0",
		fmt.Sprintf(`GOFLAGS=-ldflags=-s "-pkgdir=%s"`, l.dir),
		// The other cores have builds of their own, and each is too short to need much collecting.
		"GOMAXPROCS=1",
		"GOGC=400",
	}
	return nil
}

func (l *goLibrary) open(ctx context.Context, sandbox *child.Sandbox) error {
	folder, err := sandbox.NewFolder()
	if err != nil {
		return err
	}
	l.dir = folder.Path()
	l.missing = map[string][]string{}
	for line := range strings.Lines(runGo(ctx, "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "std")) {
		names := strings.Fields(line)
		l.missing[names[0]] = names[1:]
	}
	return os.Chmod(l.dir, 0o755) // for --user
}

// runGo runs the go command unconfined, and so only on standard packages. It has your cache,
// but none of your settings, or it would compile them in another way than a build wants.
func runGo(ctx context.Context, args ...string) string {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = string(filepath.Separator) // where no hand-in's file can choose the toolchain
	command.Env = []string{useCompiled, "GOENV=off"}
	for _, name := range []string{"PATH", "HOME", "GOCACHE", "XDG_CACHE_HOME", "TMPDIR"} {
		command.Env = append(command.Env, name+"="+os.Getenv(name))
	}
	out, _ := command.Output()
	return string(out)
}
