//go:build !linux

package cli

// relaxTimers has work to do only on Linux.
func relaxTimers() {}
