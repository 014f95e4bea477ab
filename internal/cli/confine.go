package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/game"
	"parlor/internal/play/store"
	"parlor/internal/textfile"
	"parlor/rules"
)

// confineFlags are the flags of whatever starts other people's programs.
type confineFlags struct {
	given child.Policy
	flags *flagSet
}

// confiningFlags names them.
var confiningFlags = []string{"isolate", "allow", "trust", "user", "memory"}

func (c *confineFlags) add(f *flagSet) {
	c.flags = f
	f.toggle(&c.given.Isolate, "isolate", "no network, and no files but its own and the system's; "+
		"the default for hand-ins, unless --isolate=false")
	f.value(game.Option{Name: "allow", Arg: "PATH", Help: "let programs read this too; may be repeated"}, c.allow)
	f.toggle(&c.given.Trust, "trust", "let programs reach the tests, each other and all else that you can")
	f.text(&c.given.User, "user", "NAME", "as root, run programs and builds as this user")
	memory := game.Option{Name: "memory", Arg: "SIZE", Help: "the most memory that a program may use", Default: "2G"}
	f.value(memory, c.setMemory)
}

func (c *confineFlags) allow(path string) error {
	if _, err := os.Stat(path); err != nil {
		return textfile.Error(path, err)
	}
	c.given.Allow = append(c.given.Allow, path)
	return nil
}

// setMemory reads a size such as 512M, 1.5G or 2GiB.
func (c *confineFlags) setMemory(given string) error {
	const least, most = 1 << 20, 1 << 50
	size := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(given), "B"), "I")
	for suffix, unit := range map[string]float64{"K": 1 << 10, "M": 1 << 20, "G": 1 << 30, "T": 1 << 40} {
		digits, hasUnit := strings.CutSuffix(size, suffix)
		number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		if hasUnit && err == nil && number*unit >= least && number*unit <= most {
			c.given.Memory = int64(number * unit)
			return nil
		}
	}
	return fmt.Errorf("%s is not a size of at least 1M, such as 512M or 2G", rules.Quote(given))
}

// forHandIns says that the programs are students' work, which is isolated unless a flag says otherwise.
func (c *confineFlags) forHandIns() {
	c.given.HandIns = true
	if !c.flags.Changed("isolate") && !c.given.Trust {
		c.given.Isolate = true
	}
}

// policy returns what the flags ask for. It hides what every command must: the
// data folder, and the files that parlor's own output is going to.
func (c *confineFlags) policy(e *env) (child.Policy, error) {
	if c.given.Trust && c.given.Isolate {
		return child.Policy{}, errors.New("--trust and --isolate cannot be used together")
	}
	policy := c.given
	policy.Warn = e.warning
	policy.Hidden = []string{store.DefaultDir(e.getenv), "/dev/stdout", "/dev/stderr"}
	return policy, nil
}
