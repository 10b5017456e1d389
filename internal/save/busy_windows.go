package save

import (
	"errors"

	"golang.org/x/sys/windows"
)

// isBusy includes a denial of access, which is how Windows refuses to rename onto an open file.
func isBusy(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
