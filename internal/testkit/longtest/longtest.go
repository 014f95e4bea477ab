// Package longtest keeps slow tests out of make test. They run under the build tag
// "long", as make test-long does. They compile without it too, so that none can rot.
package longtest

import "testing"

// Only skips the test, unless this is a long run.
func Only(t *testing.T) {
	t.Helper()
	if !enabled {
		t.Skip("make test-long runs this")
	}
}

// Size returns how much a test should try: quick in make test, and full in make test-long.
func Size(quick, full int) int {
	if enabled {
		return full
	}
	return quick
}
