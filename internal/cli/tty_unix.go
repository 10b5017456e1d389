//go:build unix

package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// openTty opens the controlling terminal, or standard input if the process has none.
func openTty() (tcell.Tty, error) {
	if tty, err := tcell.NewDevTty(); err == nil {
		return tty, nil
	}
	return tcell.NewDevTtyFromDev("/dev/stdin")
}

// catchFaultSignals calls cancel when another process sends a signal on which Go would exit at once, with
// the terminal still raw. A real fault in this process is not caught.
func catchFaultSignals(cancel context.CancelCauseFunc) (stop func()) {
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, faultSignals()...)
	go func() {
		for received := range caught {
			cancel(fmt.Errorf("stopped by a signal: %v", received))
		}
	}()
	return func() {
		signal.Stop(caught)
		close(caught)
	}
}

// jobControl supports Ctrl+Z. suspend stops this job and returns once it is in the foreground again, and requests
// gets a value for each SIGTSTP. Both are nil if there is no shell that could continue the job.
func jobControl(ctx context.Context) (suspend func(context.Context), requests <-chan struct{}) {
	// Neither call can fail for the process itself.
	group, _ := unix.Getpgid(0)
	session, _ := unix.Getsid(0)
	if session == group {
		return nil, nil
	}
	stops := make(chan os.Signal, 1)
	signal.Notify(stops, unix.SIGTSTP)
	forwarded := make(chan struct{})
	go forwardSignals(ctx, stops, forwarded)
	return func(ctx context.Context) { stopUntilForeground(ctx, group, stops) }, forwarded
}

func forwardSignals(ctx context.Context, from <-chan os.Signal, to chan<- struct{}) {
	for {
		select {
		case <-from:
		case <-ctx.Done():
			return
		}
		select {
		case to <- struct{}{}:
		case <-ctx.Done():
			return
		}
	}
}

// stopUntilForeground stops the job as often as it takes, since "kill" and "bg" both continue a job without giving it
// the terminal. It returns early if ctx ends.
func stopUntilForeground(ctx context.Context, group int, stops chan os.Signal) {
	// The signal that "kill" sent needs a moment to end ctx.
	const signalDelay = 100 * time.Millisecond
	for {
		stopJob(stops)
		if inForeground(group) {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(signalDelay):
		}
	}
}

// inForeground reports whether a process group has the terminal. It is also true if the terminal has gone.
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
	if err := unix.Kill(0, unix.SIGTSTP); err != nil {
		return
	}
	if err := unix.Kill(os.Getpid(), unix.SIGSTOP); err != nil {
		return
	}
	<-continued
}
