//go:build !linux

package sound

import "os"

// shrinkPipe does nothing where a pipe's size cannot be set.
func shrinkPipe(*os.File) {}
