// Package store knows where a player's files are, keeps their campaign, and replaces files safely.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

const FolderMode = 0o755

// Folders is where one player's files are. Neither folder need exist yet.
type Folders struct{ Config, Data string }

// ConfigFile is the path of config.toml.
func (f Folders) ConfigFile() string { return filepath.Join(f.Config, "config.toml") }

// LevelFolder is where the player's own levels go.
func (f Folders) LevelFolder() string { return filepath.Join(f.Config, "levels") }

// LevelFiles lists the player's own levels, by name.
func (f Folders) LevelFiles() ([]string, error) {
	entries, err := os.ReadDir(f.LevelFolder())
	if IsAbsent(err) {
		return nil, nil
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return e.IsDir() || strings.HasPrefix(e.Name(), ".") || !strings.EqualFold(filepath.Ext(e.Name()), ".toml")
	})
	paths := make([]string, len(entries))
	for i, entry := range entries {
		paths[i] = filepath.Join(f.LevelFolder(), entry.Name())
	}
	return paths, err
}

// IsAbsent reports whether an error means only that there is no such file.
func IsAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), FolderMode); err != nil {
		return err
	}
	return Replace(path, func(draft *os.File) error {
		_, err := draft.Write(data)
		return err
	})
}

// Replace leaves either the old file or the whole new one, whenever the process
// or the machine stops. A symbolic link stays one.
func Replace(path string, write func(draft *os.File) error) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	if err = errors.Join(write(draft), draft.Chmod(mode), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // The first error is the one to report.
	}
	return err
}
