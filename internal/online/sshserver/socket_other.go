//go:build !linux

package sshserver

import "net"

// cheapened needs Linux's system calls to do anything.
func cheapened(conn net.Conn) net.Conn { return conn }
