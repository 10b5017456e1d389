package cli

import (
	"context"

	"github.com/gdamore/tcell/v2"
)

func openTty() (tcell.Tty, error) { return tcell.NewDevTty() }

// jobControl has nothing to offer on Windows.
func jobControl(context.Context) (sleep func(), sleepy <-chan struct{}) { return nil, nil }
