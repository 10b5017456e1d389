//go:build !linux && !darwin

package kitty

import (
	"errors"
	"image"
)

// SystemFolder is empty, since there is no way here to share memory with a terminal.
const SystemFolder = ""

// buffer never holds a frame.
type buffer struct{}

func (*buffer) offer(string, *image.RGBA) error { return errors.ErrUnsupported }
func (*buffer) offerAgain(*image.RGBA) error    { return errors.ErrUnsupported }
func (*buffer) unread() bool                    { return false }
func (*buffer) release()                        {}

func sweep(string) {}
