// Package save knows where a player's files are, keeps their campaign and progress, and replaces files safely.
package save

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"neonbreak/levels"
)

// The permissions of new folders and files. Only the owner may look into a folder, since on a server the names and
// contents of files tell who has played.
const (
	FolderMode  = 0o700
	PrivateMode = 0o600
	fileMode    = 0o644
)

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

// ReadLevel reads one of the files that LevelFiles lists.
func (Folders) ReadLevel(path string) (levels.Source, error) { return levels.FromFile(path) }
