//go:build unix && !linux

package kitty

import "os"

// SystemFolder is the best folder for frames on this system, given the one for temporary files.
func SystemFolder(temporary string) Folder { return Folder{Path: temporary} }

// link gives a file a second name.
type link struct{ from, to string }

func newLink(from, to string) link { return link{from: from, to: to} }

func (l *link) make() error { return os.Link(l.from, l.to) }

// reserve gives a file its pages now, so that a full folder is an error and not a fault in the mapping.
func reserve(file *os.File, length int) error {
	_, err := file.Write(make([]byte, length))
	return err
}
