//go:build !windows

package save

// isBusy is false, since here an open file can be replaced.
func isBusy(error) bool { return false }
