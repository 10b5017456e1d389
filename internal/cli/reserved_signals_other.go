//go:build !linux || !(amd64 || arm64)

package cli

// ignoreReservedSignals has work to do only on Linux.
func ignoreReservedSignals() {}
