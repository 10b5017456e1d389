//go:build amd64 || arm64

package cli

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// ignoreReservedSignals ignores signals 32 and 34 (SIGRTMIN). Go leaves them to the C library and os/signal cannot
// change them, so they would end the process at once.
func ignoreReservedSignals() {
	const sigIgn = 1
	// This is the kernel's struct sigaction.
	action := struct{ handler, flags, restorer, mask uint64 }{handler: sigIgn}
	for _, number := range []uintptr{32, 34} {
		// If it fails, the signal only keeps its default.
		_, _, _ = unix.RawSyscall6(unix.SYS_RT_SIGACTION,
			number, uintptr(unsafe.Pointer(&action)), 0, unsafe.Sizeof(action.mask), 0, 0)
	}
}
