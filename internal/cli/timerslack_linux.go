package cli

import (
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// timerSlack is how late the kernel may wake a server's thread, which no player can tell in a tick of 17 ms.
const timerSlack = 600 * time.Microsecond

// relaxTimers lets the kernel wake this process less exactly. Go's runtime otherwise looks at its threads every 20 µs
// all through each tick, which is a tenth of a small server's work.
func relaxTimers() {
	// This fails in a build with cgo, whose server then only costs a little more.
	_, _, _ = syscall.AllThreadsSyscall(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, uintptr(timerSlack), 0)
}
