//go:build !unix

package tmux

import (
	"errors"
	"syscall"
)

// device cannot be opened here. A tmux on Windows has terminals that only its own programs can reach.
type device struct{ path string }

func openDevice(string) (*device, error) { return nil, errors.ErrUnsupported }

func (*device) close() {}

func (*device) hasRoom() bool { return false }

func writeWhenIdle(_, _ string) bool { return true }

func ownSession() *syscall.SysProcAttr { return nil }
