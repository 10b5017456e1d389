//go:build !windows

package sshclient

import (
	"os"
	"os/exec"
	"syscall"
)

// detach gives a command no terminal to open, and no window to ask in.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Env = append(cmd.Environ(), "SSH_ASKPASS_REQUIRE=never")
}

func interrupt(process *os.Process) error { return process.Signal(syscall.SIGTERM) }
