//go:build !linux

package host

import "net"

// cheapened needs Linux's system calls to do anything.
func cheapened(conn net.Conn) net.Conn { return conn }
