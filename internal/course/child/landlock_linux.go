package child

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// The versions of Landlock's ABI that began to govern these.
const (
	landlockRename   = 2 // before it, no confined program could move a file to another folder
	landlockTruncate = 3
	landlockSignals  = 6
)

// landlockVersion returns 0 if this kernel has no Landlock that is of use.
func landlockVersion() int {
	version, err := ll.LandlockGetABIVersion()
	if err != nil || version < landlockRename {
		return 0
	}
	return version
}

// plainDevices are those that an isolated program may use.
var plainDevices = []string{"/dev/full", "/dev/null", "/dev/random", "/dev/urandom", "/dev/zero"}

// A ruleset is the file descriptor of Landlock's rules, or negative for none.
type ruleset int

// newRuleset makes the rules for one run. Whatever they say of files, they also
// keep a program from signalling or looking into any process but its own.
func (s settings) newRuleset(places []place) (ruleset, error) {
	if s.Landlock == 0 {
		return -1, nil
	}
	var list ruleList
	for _, p := range places {
		if p.Access == noAccess && !s.Mounts {
			list.hidden = append(list.hidden, p.Path)
		}
	}
	config := landlock.V10 // files, the network, other processes' sockets and signals
	if s.Isolate {
		list.rules = append(list.rules, landlock.RWFiles(plainDevices...).WithIoctlDev().IgnoreIfMissing())
	} else {
		config = landlock.V3 // files
		config.Scoped = ll.ScopeSignal
		list.allow("/", true, fullAccess)
	}
	for _, p := range places {
		if p.Access != noAccess && !p.Link && (s.Isolate || !s.Mounts) {
			list.allow(p.Path, p.IsFolder, p.Access)
		}
	}
	fd, _, err := config.BestEffort().NewRulesetFD(list.rules...)
	return ruleset(fd), err
}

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
	hidden []string
	rules  []landlock.Rule
}

// allow adds a file or a folder. Landlock has no rule that denies, so a folder
// that holds something hidden is allowed entry by entry.
func (l *ruleList) allow(path string, isFolder bool, allowed access) {
	if slices.Contains(l.hidden, path) {
		return
	}
	holdsHidden := slices.ContainsFunc(l.hidden, func(hidden string) bool { return within(hidden, path) })
	if !holdsHidden {
		l.rules = append(l.rules, ruleFor(path, isFolder, allowed).IgnoreIfMissing())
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

func ruleFor(path string, isFolder bool, allowed access) landlock.FSRule {
	switch {
	case isFolder && allowed == fullAccess:
		return landlock.RWDirs(path).WithRefer()
	case isFolder:
		return landlock.RODirs(path)
	case allowed == fullAccess:
		return landlock.RWFiles(path)
	}
	return landlock.ROFiles(path)
}
