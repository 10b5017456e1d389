//go:build unix

package cli

import (
	"os"

	"golang.org/x/sys/unix"
)

// serverAbortSignals lists the signals on which a Go program prints its stacks and exits.
func serverAbortSignals() []os.Signal { return append(faultSignals(), unix.SIGQUIT) }

// faultSignals lists those that stand for a fault. Catching them does not hide a real fault of the program's own,
// such as a nil pointer, which still panics.
func faultSignals() []os.Signal {
	names := []string{"SIGABRT", "SIGILL", "SIGTRAP", "SIGBUS", "SIGFPE", "SIGSEGV", "SIGSYS", "SIGSTKFLT", "SIGEMT"}
	var signals []os.Signal
	for _, name := range names {
		// Not every system has them all.
		if number := unix.SignalNum(name); number != 0 {
			signals = append(signals, number)
		}
	}
	return signals
}
