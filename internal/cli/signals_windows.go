package cli

import (
	"os"
	"syscall"
)

// serverAbortSignals lists one that Windows never sends, since signal.Notify takes an empty list to mean all.
func serverAbortSignals() []os.Signal { return []os.Signal{syscall.SIGABRT} }
