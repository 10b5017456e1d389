//go:build !linux

package sound

import "os"

// shrink does nothing where a pipe's size cannot be set.
func shrink(*os.File) {}
