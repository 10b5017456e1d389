package sound

import (
	"os"

	"golang.org/x/sys/unix"
)

// shrink cuts a pipe to one page. At its usual size it holds a third of a second.
func shrink(pipe *os.File) {
	_, _ = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize()) // It only costs latency if it fails.
}
