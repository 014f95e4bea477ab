//go:build !linux

package child

// endStrays does nothing: only Linux lists the processes that left a group.
func (p *process) endStrays() {}
