package text

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used, so that it does not
// slow the start of every run. Inlined, it would add code for each of a hundred patterns.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
