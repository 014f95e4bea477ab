package child

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// The versions of Landlock's ABI that began to govern these.
const (
	landlockRename   = 2 // before it, no confined program can move a file to another folder
	landlockTruncate = 3
	landlockSignals  = 6
)

// landlockVersion returns the version that go-landlock enforces, or 0 if this kernel has no Landlock.
func landlockVersion() int {
	version, err := ll.LandlockGetABIVersion()
	if err != nil {
		return 0
	}
	errata, err := ll.LandlockGetErrata()
	if err != nil {
		errata = 0
	}
	return soundVersion(version, errata)
}

// soundVersion leaves out the rules on signals, which were faulty in an early
// Linux 6.12, unless the kernel lists that erratum as fixed.
func soundVersion(version, fixedErrata int) int {
	const signalErratum = 1 << 1
	if fixedErrata&signalErratum == 0 {
		return min(version, landlockSignals-1)
	}
	return version
}

// landlockConfig returns what Landlock is to govern.
func (s settings) landlockConfig() landlock.Config {
	// Files, and later also the network, signals and other processes' sockets.
	versions := []landlock.Config{
		landlock.V1, landlock.V2, landlock.V3, landlock.V4, landlock.V5,
		landlock.V6, landlock.V7, landlock.V8, landlock.V9, landlock.V10,
	}
	if s.Isolate {
		return versions[min(s.Landlock, len(versions))-1]
	}
	config := versions[min(s.Landlock, landlockTruncate)-1]
	if s.Landlock >= landlockSignals {
		config.Scoped = ll.ScopeSignal
	}
	return config
}

// plainDevices are those that an isolated program may use.
var plainDevices = []string{"/dev/full", "/dev/null", "/dev/random", "/dev/urandom", "/dev/zero"}

// A ruleset is the file descriptor of Landlock's rules, or negative for none.
type ruleset int

// newRuleset makes the rules for one run. Whatever they say of files, they also
// keep a program from looking into any process but its own.
func (s settings) newRuleset(places []place) (ruleset, error) {
	if s.Landlock == 0 {
		return -1, nil
	}
	list := ruleList{canRename: s.Landlock >= landlockRename}
	for _, p := range places {
		// No cover hides this program from a script that begins #!/proc/self/exe.
		if p.Access == noAccess && (!s.Mounts || s.Isolate && p.Path == ownExecutable()) {
			list.hidden = append(list.hidden, p.Path)
		}
	}
	if s.Isolate {
		list.rules = append(list.rules, landlock.RWFiles(plainDevices...).WithIoctlDev().IgnoreIfMissing())
	} else {
		list.allow("/", true, fullAccess)
	}
	for _, p := range places {
		if p.Access != noAccess && !p.Link && (s.Isolate || !s.Mounts) {
			list.allow(p.Path, p.IsFolder, p.Access)
		}
	}
	// BestEffort would quietly enforce less than the settings promise.
	fd, _, err := s.landlockConfig().NewRulesetFD(list.rules...)
	return ruleset(fd), err
}

var ownExecutable = sync.OnceValue(func() string {
	path, _ := os.Executable()
	return path
})

// enforce confines this thread, and what it starts.
func (r ruleset) enforce() error {
	if r < 0 {
		return nil
	}
	return ll.LandlockRestrictSelf(int(r), 0)
}

func (r ruleset) close() {
	if r >= 0 {
		unix.Close(int(r))
	}
}

// A ruleList gathers rules that allow places, but not what is hidden in them.
type ruleList struct {
	canRename bool
	hidden    []string
	rules     []landlock.Rule
}

// allow adds a file or a folder. Landlock has no rule that denies, so a folder
// that holds something hidden is allowed entry by entry.
func (l *ruleList) allow(path string, isFolder bool, allowed access) {
	if slices.Contains(l.hidden, path) {
		return
	}
	holdsHidden := slices.ContainsFunc(l.hidden, func(hidden string) bool { return within(hidden, path) })
	if !holdsHidden {
		l.rules = append(l.rules, l.ruleFor(path, isFolder, allowed).IgnoreIfMissing())
		return
	}
	// Python lists a folder to import from it. This shows the names of hidden files, and no more.
	l.rules = append(l.rules, landlock.PathAccess(ll.AccessFSReadDir, path).IgnoreIfMissing())
	entries, err := os.ReadDir(path)
	if err != nil {
		l.allowOnTheWay(path, allowed)
	}
	for _, entry := range entries {
		// A rule for a link would be one for its target, which may be hidden.
		if entry.Type() != fs.ModeSymlink {
			l.allow(filepath.Join(path, entry.Name()), entry.IsDir(), allowed)
		}
	}
}

// allowOnTheWay goes on through a folder that cannot be listed, as /home may be,
// to the folders in it that are known to lead to something hidden.
func (l *ruleList) allowOnTheWay(unlisted string, allowed access) {
	for _, hidden := range l.hidden {
		for path := hidden; path != "/"; path = filepath.Dir(path) {
			if filepath.Dir(path) == unlisted {
				l.allow(path, true, allowed)
			}
		}
	}
}

func (l *ruleList) ruleFor(path string, isFolder bool, allowed access) landlock.FSRule {
	switch {
	case isFolder && allowed == fullAccess && l.canRename:
		return landlock.RWDirs(path).WithRefer()
	case isFolder && allowed == fullAccess:
		return landlock.RWDirs(path)
	case isFolder:
		return landlock.RODirs(path)
	case allowed == fullAccess:
		return landlock.RWFiles(path)
	}
	return landlock.ROFiles(path)
}
