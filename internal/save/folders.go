// Package save knows where a player's files are, keeps their campaign and progress, and replaces files safely.
package save

import (
	"cmp"
	"errors"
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
type Folders struct {
	Config, Data string
	// Levels, if it is set, takes the place of the levels folder in Config. A server's players share one.
	Levels string
}

// ConfigFile is the path of config.toml.
func (f Folders) ConfigFile() string { return filepath.Join(f.Config, "config.toml") }

// LevelFolder is where the player's own levels go.
func (f Folders) LevelFolder() string { return cmp.Or(f.Levels, filepath.Join(f.Config, "levels")) }

// LevelFiles names the player's own levels, in order.
func (f Folders) LevelFiles() ([]string, error) {
	entries, err := os.ReadDir(f.LevelFolder())
	if IsAbsent(err) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), ".toml") {
			names = append(names, name)
		}
	}
	return names, err
}

// ReadLevel reads one of the files that LevelFiles names. It opens no other, since the name may be a far client's.
func (f Folders) ReadLevel(name string) (levels.Source, error) {
	names, err := f.LevelFiles()
	if !slices.Contains(names, name) {
		return levels.Source{}, cmp.Or(err, errors.New("the levels folder does not have that level any more"))
	}
	return levels.FromFile(filepath.Join(f.LevelFolder(), name))
}
