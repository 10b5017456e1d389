package kitty

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// SystemFolder is where Linux keeps shared memory objects, as files.
const SystemFolder = "/dev/shm"

// buffer is a file that holds one frame. The terminal removes the name that it is given, and a new file
// for each frame would have the kernel find and zero its pages again. So the file keeps a name of its
// own, and each frame is offered as a second link to it. The zero value has no file.
type buffer struct {
	// file is locked for as long as it is open, which tells sweep that its game is alive.
	file   *os.File
	pixels []byte
	link   hardLink
	// offered is the path that the terminal is given.
	offered string
}

// offer makes the file, and offers a frame in it. On an error it leaves no file.
func (b *buffer) offer(path string, frame *image.RGBA) error {
	err := b.create(path, frame.Rect.Size())
	if err == nil {
		err = b.offerAgain(frame)
	}
	if err != nil {
		b.release()
	}
	return err
}

func (b *buffer) create(path string, size image.Point) error {
	file, err := os.OpenFile(path+".buffer", os.O_RDWR|os.O_CREATE|os.O_EXCL, ownerOnly)
	if err != nil {
		return err
	}
	*b = buffer{file: file, link: newHardLink(file.Name(), path), offered: path}
	if err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); err != nil {
		return os.NewSyscallError("flock", err)
	}
	length := size.X * size.Y * bytesPerPixel
	if err := reserve(file, length); err != nil {
		return err
	}
	b.pixels, err = unix.Mmap(int(file.Fd()), 0, length, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	return os.NewSyscallError("mmap", err)
}

// offerAgain offers a frame of the same size as the last.
func (b *buffer) offerAgain(frame *image.RGBA) error {
	copyPixels(b.pixels, frame)
	return b.link.make()
}

// unread reports whether the terminal has yet to remove the name that it was offered.
func (b *buffer) unread() bool {
	if b.file == nil {
		return false
	}
	var status unix.Stat_t
	return unix.Fstat(int(b.file.Fd()), &status) == nil && status.Nlink > 1
}

// release removes the file. The terminal may have removed one name, and nothing can be done about other errors.
func (b *buffer) release() {
	if b.file == nil {
		return
	}
	_ = os.Remove(b.offered)
	_ = os.Remove(b.file.Name())
	_ = unix.Munmap(b.pixels)
	_ = b.file.Close()
	*b = buffer{}
}

// sweep removes the buffers that no running game has locked. It passes over those that it may not open.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder) // Making a buffer will report a folder that is unusable.
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), namePrefix) && entry.Type().IsRegular() {
			removeIfAbandoned(filepath.Join(folder, entry.Name()))
		}
	}
}

func removeIfAbandoned(path string) {
	file, err := os.OpenFile(path, os.O_RDONLY|unix.O_NOFOLLOW|unix.O_NONBLOCK, 0)
	if err != nil {
		return
	}
	defer file.Close()
	// An empty file has only just been made, and may not be locked yet.
	if info, err := file.Stat(); err != nil || info.Size() == 0 {
		return
	}
	if err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); err == nil {
		_ = os.Remove(path) // Another game may be sweeping too.
	}
}

// hardLink gives a file a second name. It keeps both as C strings, which os.Link would allocate each time.
type hardLink struct{ from, to []byte }

func newHardLink(from, to string) hardLink {
	return hardLink{from: []byte(from + "\x00"), to: []byte(to + "\x00")}
}

func (l *hardLink) make() error {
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
