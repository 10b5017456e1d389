//go:build unix

package cli

import (
	"context"
	"os"
	"os/signal"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// openTty falls back on standard input for a process with no controlling terminal.
func openTty() (tcell.Tty, error) {
	if tty, err := tcell.NewDevTty(); err == nil {
		return tty, nil
	}
	return tcell.NewDevTtyFromDev("/dev/stdin")
}

// jobControl returns the way to stop this job, and the requests to do so that
// come as signals. sleep is nil if no shell could ever continue it.
func jobControl(ctx context.Context) (sleep func(), sleepy <-chan struct{}) {
	group, _ := unix.Getpgid(0) // Neither call can fail for the process itself.
	if session, _ := unix.Getsid(0); session == group {
		return nil, nil
	}
	stops, requests := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(stops, unix.SIGTSTP)
	go func() {
		for {
			select {
			case <-stops:
			case <-ctx.Done():
				return
			}
			select {
			case requests <- struct{}{}:
			case <-ctx.Done():
			}
		}
	}()
	return func() {
		// "kill" and "bg" both continue the job without giving it the terminal.
		const signalDelay = 100 * time.Millisecond
		for stopJob(stops); !inForeground(group); stopJob(stops) {
			select {
			case <-ctx.Done():
				return
			case <-time.After(signalDelay):
			}
		}
	}, requests
}

// inForeground is also true if there is no terminal left to ask.
func inForeground(group int) bool {
	tty, err := os.Open("/dev/tty")
	if err != nil {
		return true
	}
	defer tty.Close()
	foreground, err := unix.IoctlGetInt(int(tty.Fd()), unix.TIOCGPGRP)
	return err != nil || foreground == group
}

// stopJob stops the whole job, as the terminal would, so that a wrapper such as
// "go run" stops too. Go keeps its handler for SIGTSTP once it has had one, so
// this process needs SIGSTOP.
func stopJob(stops chan os.Signal) {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	signal.Ignore(unix.SIGTSTP)
	defer signal.Notify(stops, unix.SIGTSTP)
	if unix.Kill(0, unix.SIGTSTP) == nil && unix.Kill(os.Getpid(), unix.SIGSTOP) == nil {
		<-continued
	}
}
