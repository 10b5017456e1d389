package save

import (
	"path/filepath"

	"neonbreak/internal/game/progress"
)

// Format 2 has added the streak, which a reader of format 1 would drop.
var progressFormat = Format{
	Newest: 2, IfNewer: "update it to use your unlocks", IfDamaged: "mend it, or move it away to start afresh",
}

type progressFile struct {
	Format int `json:"format"`
	progress.Record
}

// Check passes any record, since a name that this version does not know is only ignored.
func (*progressFile) Check() error { return nil }

func (f Folders) progressPath() string { return filepath.Join(f.Data, "progress.json") }

// LoadProgress returns a newcomer's record if there is no file, and with any error.
func (f Folders) LoadProgress() (progress.Record, error) {
	var file progressFile
	found, err := progressFormat.Read(f.progressPath(), &file)
	if !found {
		return progress.Record{}, err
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
		merged := progressFile{Format: progressFormat.Newest, Record: old.Merged(added)}
		return WriteFile(f.progressPath(), Encode(&merged))
	})
}
