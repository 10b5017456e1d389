package save

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"neonbreak/internal/game/progress"
	"neonbreak/levels/tomlfile"
)

// progressVersion is the newest format of progress.json that this code reads.
const progressVersion = 1

type progressFile struct {
	Format int `json:"format"`
	progress.Record
}

func (f Folders) progressPath() string { return filepath.Join(f.Data, "progress.json") }

// LoadProgress returns a newcomer's record if there is no file, and with any error.
func (f Folders) LoadProgress() (progress.Record, error) {
	path := f.progressPath()
	data, err := tomlfile.ReadFile(path)
	if IsAbsent(err) {
		return progress.Record{}, nil
	}
	if err != nil {
		return progress.Record{}, err
	}
	var file progressFile
	err = json.Unmarshal(tomlfile.Clean(data), &file)
	switch {
	case file.Format > progressVersion:
		return progress.Record{}, fmt.Errorf("%s is from a newer neonbreak; update it to use your unlocks", path)
	case err != nil || file.Format < 1:
		return progress.Record{}, fmt.Errorf("%s is damaged; mend it, or move it away to start afresh", path)
	}
	return file.Record, nil
}

// AddProgress merges a record into the file as it is at that moment, so that games that run at once lose nothing.
// It leaves a file that it cannot read as it is.
func (f Folders) AddProgress(added progress.Record) error {
	return WithLock(f.progressPath(), func() error {
		old, err := f.LoadProgress()
		if err != nil {
			return err
		}
		return writeJSON(f.progressPath(), progressFile{Format: progressVersion, Record: old.Merged(added)})
	})
}
