package parallel

import "sync"

// Progress is told how many of a unit, such as "test", are done. It may be nil.
type Progress func(done, total int, unit string)

// Counter tells that none of a total are done, and returns the function to call after
// each. Any goroutine may call that.
func (p Progress) Counter(total int, unit string) (count func()) {
	if p == nil {
		return func() {}
	}
	p(0, total, unit)
	var mutex sync.Mutex
	done := 0
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		done++
		p(done, total, unit)
	}
}
