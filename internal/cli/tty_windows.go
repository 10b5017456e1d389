package cli

import (
	"context"

	"github.com/gdamore/tcell/v2"
)

func openTty() (tcell.Tty, error) { return tcell.NewDevTty() }

// jobControl returns nil for both, since Windows cannot suspend a job.
func jobControl(context.Context) (suspend func(), requests <-chan struct{}) { return nil, nil }
