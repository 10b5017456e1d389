package sound

import (
	"os"

	"golang.org/x/sys/unix"
)

// shrinkPipe cuts a pipe to one page. At its usual size it holds a third of a second.
func shrinkPipe(pipe *os.File) {
	// A failure only costs latency.
	_, _ = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize())
}
