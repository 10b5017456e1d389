package kitty

import (
	"errors"
	"image"
)

// SystemFolder is the zero Folder, since no Windows terminal reads frames from files.
func SystemFolder(string) Folder { return Folder{} }

// buffer never holds a frame on Windows.
type buffer struct {
	offered     string
	size, cells image.Point
	command     string
}

func (*buffer) offer(string, *image.RGBA) error { return errors.ErrUnsupported }
func (*buffer) offerAgain(*image.RGBA) error    { return errors.ErrUnsupported }
func (*buffer) unread() bool                    { return false }
func (*buffer) release()                        {}

func sweep(string) {}
