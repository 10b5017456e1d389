package kitty

import (
	"image"
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// SystemFolder is the root of the names of shared memory objects, which are not files on macOS.
const SystemFolder = "/"

// buffer is the name of a shared memory object that holds one frame. The terminal removes the object, and
// it cannot have a second name, so each frame gets a new one. The zero value has no name.
type buffer struct{ name *byte }

// offer offers a frame under a name. On an error it leaves no object.
func (b *buffer) offer(path string, frame *image.RGBA) error {
	name, err := unix.BytePtrFromString(path)
	if err != nil {
		return err
	}
	b.name = name
	return b.offerAgain(frame)
}

// offerAgain offers a frame under the same name as the last, which the terminal has read.
func (b *buffer) offerAgain(frame *image.RGBA) error {
	fd, err := shmOpen(b.name, unix.O_RDWR|unix.O_CREAT|unix.O_EXCL)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	err = fill(fd, frame)
	if err != nil {
		shmUnlink(b.name)
	}
	return err
}

// fill maps the object, since macOS refuses to write to one.
func fill(fd int, frame *image.RGBA) error {
	length := frame.Rect.Dx() * frame.Rect.Dy() * bytesPerPixel
	err := unix.Ftruncate(fd, int64(length))
	if err != nil {
		return os.NewSyscallError("ftruncate", err)
	}
	pixels, err := unix.Mmap(fd, 0, length, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		return os.NewSyscallError("mmap", err)
	}
	copyPixels(pixels, frame)
	return os.NewSyscallError("munmap", unix.Munmap(pixels))
}

// unread reports whether the terminal has yet to remove the object.
func (b *buffer) unread() bool {
	if b.name == nil {
		return false
	}
	fd, err := shmOpen(b.name, unix.O_RDONLY)
	if err != nil {
		return false
	}
	_ = unix.Close(fd) // Nothing was written.
	return true
}

func (b *buffer) release() {
	if b.name != nil {
		shmUnlink(b.name)
	}
	*b = buffer{}
}

// sweep has nothing to do. A killed game has no objects but those that its terminal is about to read and remove.
func sweep(string) {}

// shmOpen is a system call on macOS, so it needs no cgo.
func shmOpen(name *byte, flags int) (fd int, err error) {
	result, _, errno := syscall.Syscall(syscall.SYS_SHM_OPEN, uintptr(unsafe.Pointer(name)), uintptr(flags), ownerOnly)
	if errno != 0 {
		return 0, os.NewSyscallError("shm_open", errno)
	}
	return int(result), nil
}

// shmUnlink ignores errors, since the terminal may have removed the object already.
func shmUnlink(name *byte) {
	_, _, _ = syscall.Syscall(syscall.SYS_SHM_UNLINK, uintptr(unsafe.Pointer(name)), 0, 0)
}
