package kitty

import (
	"errors"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// SystemFolder is the best folder for frames on this system, given the one for temporary files.
func SystemFolder(string) Folder { return Folder{Path: "/dev/shm", SharedMemory: true} }

// link gives a file a second name. It keeps both as C strings, which os.Link would allocate each time.
type link struct{ from, to []byte }

func newLink(from, to string) link { return link{from: []byte(from + "\x00"), to: []byte(to + "\x00")} }

func (l *link) make() error {
	workingFolder := unix.AT_FDCWD
	_, _, errno := unix.Syscall6(unix.SYS_LINKAT,
		uintptr(workingFolder), uintptr(unsafe.Pointer(&l.from[0])),
		uintptr(workingFolder), uintptr(unsafe.Pointer(&l.to[0])), 0, 0)
	if errno != 0 {
		return os.NewSyscallError("link", errno)
	}
	return nil
}

// reserve gives a file its pages now, so that a full folder is an error and not a fault in the mapping.
func reserve(file *os.File, length int) error {
	for {
		err := unix.Fallocate(int(file.Fd()), 0, 0, int64(length))
		if !errors.Is(err, unix.EINTR) {
			return os.NewSyscallError("fallocate", err)
		}
	}
}
