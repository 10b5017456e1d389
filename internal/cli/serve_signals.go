package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/pprof"
	"slices"
	"strings"
	"syscall"
)

// errAborted is the cause of a stop that should count as a failure, so that a supervisor starts the server again.
var errAborted = errors.New("aborted by a signal")

// catchServerSignals makes sure that no signal that can be caught ends the process before the server has saved its
// games. Those that ask it to stop end ctx, and the rest are ignored. It holds until release is called, so a second
// signal cannot cut the saving short.
func catchServerSignals(parent context.Context, log *slog.Logger) (ctx context.Context, release func()) {
	// Otherwise a write to a log whose reader has gone would end the process.
	signal.Ignore(syscall.SIGPIPE)
	ignoreReservedSignals()

	caught := make(chan os.Signal, 1)
	signal.Notify(caught, os.Interrupt, syscall.SIGTERM)
	signal.Notify(caught, serverAbortSignals()...)
	// Under nohup it is ignored, and must stay so.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(caught, syscall.SIGHUP)
	}

	ctx, stop := context.WithCancelCause(parent)
	go func() {
		select {
		case <-ctx.Done():
		case received := <-caught:
			stopForSignal(received, stop, log)
		}
	}()
	return ctx, func() {
		stop(nil)
		signal.Stop(caught)
	}
}

func stopForSignal(received os.Signal, stop context.CancelCauseFunc, log *slog.Logger) {
	if !slices.Contains(serverAbortSignals(), received) {
		stop(nil)
		log.Info("stopping", "signal", received.String())
		return
	}
	// Go would have printed the stacks, which is often why such a signal is sent.
	const groupedText = 1
	var stacks strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, groupedText) // A Builder never fails.
	stop(fmt.Errorf("%w: %v", errAborted, received))
	log.Error("stopping", "signal", received.String(), "stacks", stacks.String())
}
