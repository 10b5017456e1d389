package sshserver

import (
	"io"
	"net"
	"syscall"
	"unsafe"
)

// quietSocket reads and writes without telling Go's scheduler. An ordinary call wakes the thread that watches for
// calls which block, and at 60 frames a second that thread takes a tenth of a server's time. Go's sockets never block.
type quietSocket struct {
	net.Conn
	reader, writer *direction
}

// cheapened leaves any connection but TCP as it is. What it returns takes one Read and one Write at a time.
func cheapened(conn net.Conn) net.Conn {
	tcp, isTCP := conn.(*net.TCPConn)
	if !isTCP {
		return conn
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return conn
	}
	return quietSocket{conn, newDirection(syscall.SYS_READ, raw.Read), newDirection(syscall.SYS_WRITE, raw.Write)}
}

func (s quietSocket) Read(p []byte) (int, error) {
	n, err := s.reader.transfer(p)
	if n == 0 && err == nil && len(p) > 0 {
		return 0, io.EOF
	}
	return n, err
}

func (s quietSocket) Write(p []byte) (written int, err error) {
	for written < len(p) && err == nil {
		var n int
		n, err = s.writer.transfer(p[written:])
		written += n
	}
	return written, err
}

// direction is the reading or the writing of a socket. It holds the state of a transfer so that none allocates.
type direction struct {
	// repeat calls attempt each time that the socket is ready, until that is done.
	repeat  func(attempt func(fd uintptr) (done bool)) error
	attempt func(fd uintptr) (done bool)

	bytes []byte
	moved uintptr
	errno syscall.Errno
}

func newDirection(call uintptr, repeat func(func(uintptr) bool) error) *direction {
	d := &direction{repeat: repeat}
	d.attempt = func(fd uintptr) bool {
		start := unsafe.Pointer(unsafe.SliceData(d.bytes))
		for d.errno = syscall.EINTR; d.errno == syscall.EINTR; {
			d.moved, _, d.errno = syscall.RawSyscall(call, fd, uintptr(start), uintptr(len(d.bytes)))
		}
		return d.errno != syscall.EAGAIN
	}
	return d
}

// transfer moves as many of the bytes as one call will.
func (d *direction) transfer(bytes []byte) (int, error) {
	d.bytes = bytes
	err := d.repeat(d.attempt)
	switch {
	case err != nil:
		return 0, err
	case d.errno != 0:
		return 0, d.errno
	}
	return int(d.moved), nil
}
