package cli

import (
	"context"

	"github.com/gdamore/tcell/v2"

	"neonbreak/term/wintty"
)

func openTty() (tcell.Tty, error) {
	console, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	return wintty.New(console), nil
}

// catchFaultSignals does nothing, since Windows has no such signals.
func catchFaultSignals(context.CancelCauseFunc) (stop func()) { return func() {} }

// jobControl returns nil for both, since Windows cannot suspend a job.
func jobControl(context.Context) (suspend func(context.Context), requests <-chan struct{}) {
	return nil, nil
}
