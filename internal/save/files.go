package save

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// IsAbsent reports whether an error means only that there is no such file.
func IsAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// CreateFile writes a new file, and makes its folder if need be. It fails with
// fs.ErrExist if there is such a file. If the write fails, it leaves none.
func CreateFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), FolderMode); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// WriteFile is Replace for bytes. It makes the file's folder if need be.
func WriteFile(path string, data []byte) error {
	path = followLinks(path)
	if err := os.MkdirAll(filepath.Dir(path), FolderMode); err != nil {
		return err
	}
	return Replace(path, func(draft *os.File) error {
		_, err := draft.Write(data)
		return err
	})
}

// WritePrivateFile is WriteFile for what only the file's owner may read. Its folder must exist.
func WritePrivateFile(path string, data []byte) error {
	return replace(path, PrivateMode, func(draft *os.File) error {
		_, err := draft.Write(data)
		return err
	})
}

// Replace leaves either the old file or the whole new one, whenever the process
// or the machine stops. A symbolic link stays one.
func Replace(path string, write func(draft *os.File) error) error {
	return replace(path, fileMode, write)
}

// replace gives mode only to a file that is new.
func replace(path string, mode fs.FileMode, write func(draft *os.File) error) error {
	path = followLinks(path)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	draft, err := os.CreateTemp(filepath.Dir(path), draftPrefix(path)+"*")
	if err != nil {
		return err
	}
	err = errors.Join(write(draft), draft.Chmod(mode), draft.Sync(), draft.Close())
	if err == nil {
		err = retryWhileBusy(func() error { return os.Rename(draft.Name(), path) })
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // The first error is the one to report.
	}
	return err
}

// followLinks is the path that writing to a path would reach. Unlike filepath.EvalSymlinks, it also follows a link
// whose target does not exist yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		folder, folderErr := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil || folderErr != nil {
			break
		}
		path = target
		if !filepath.IsAbs(target) {
			path = filepath.Join(folder, target)
		}
	}
	return path
}

func draftPrefix(path string) string { return "." + filepath.Base(path) + "." }

// RemoveDrafts removes what Replace has left beside a file in a process that was killed. Nobody else may be replacing
// the file, or have it locked.
func RemoveDrafts(path string) {
	folder := filepath.Dir(path)
	files, _ := os.ReadDir(folder) // A draft that stays only wastes a little space.
	for _, file := range files {
		if strings.HasPrefix(file.Name(), draftPrefix(path)) {
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}

// WithLock runs work while no other process or goroutine does so for the same path.
// The lock is on a hidden file beside it, since Replace swaps the file itself. That
// stays, because removing it would let two processes lock two different files.
// Where the system cannot lock at all, work runs without.
func WithLock(path string, work func() error) error {
	const longestWait, retryEvery = 3 * time.Second, 5 * time.Millisecond
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, FolderMode); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestWait)
	defer cancel()
	lock := flock.New(filepath.Join(folder, "."+filepath.Base(path)+".lock"))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, retryEvery); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another neonbreak has %s locked", path)
	}
	return work()
}
