package host

import (
	"cmp"
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"
)

// quietSocket reads and writes without telling Go's scheduler. An ordinary call wakes the thread that watches for
// calls which block, and at 60 frames a second that thread takes a tenth of a server's time. Go's sockets never block.
type quietSocket struct {
	net.Conn
	raw syscall.RawConn
}

// cheapened leaves any connection but TCP as it is.
func cheapened(conn net.Conn) net.Conn {
	tcp, isTCP := conn.(*net.TCPConn)
	if !isTCP {
		return conn
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return conn
	}
	return quietSocket{conn, raw}
}

func (s quietSocket) Read(p []byte) (n int, err error) {
	if len(p) == 0 {
		return 0, nil
	}
	var errno syscall.Errno
	err = s.raw.Read(func(fd uintptr) (done bool) {
		n, errno = transfer(syscall.SYS_READ, fd, p)
		return errno != syscall.EAGAIN
	})
	err = cmp.Or(err, callError("read", errno))
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (s quietSocket) Write(p []byte) (n int, err error) {
	var errno syscall.Errno
	err = s.raw.Write(func(fd uintptr) (done bool) {
		errno = 0
		for n < len(p) && errno == 0 {
			var wrote int
			wrote, errno = transfer(syscall.SYS_WRITE, fd, p[n:])
			n += wrote
		}
		return errno != syscall.EAGAIN
	})
	return n, cmp.Or(err, callError("write", errno))
}

// transfer makes one read or write, of at least one byte.
func transfer(call, fd uintptr, p []byte) (int, syscall.Errno) {
	for {
		n, _, errno := syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(&p[0])), uintptr(len(p)))
		if errno == 0 {
			return int(n), 0
		}
		if errno != syscall.EINTR {
			return 0, errno
		}
	}
}

func callError(call string, errno syscall.Errno) error {
	if errno == 0 {
		return nil
	}
	return os.NewSyscallError(call, errno)
}
