package text

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used, so that it does not
// slow the start of every run.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
