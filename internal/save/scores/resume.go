package scores

import (
	"bytes"
	"database/sql"
	"io"
	"os"
	"path/filepath"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
)

// Interrupted is the replay of a game that is to be played on. Recover leaves it alone until it is released, or the
// run that it becomes is finished.
type Interrupted struct {
	*replay.Replay
	// Name is that of its file.
	Name string
	// Release gives the replay up, as it is.
	Release func()

	store *Store
}

// Name is the file name of the run's replay, by which Reopen finds it. It is empty if there is no such file.
func (r *Run) Name() string {
	if r.file == nil {
		return ""
	}
	return r.name
}

// Reopen reads the replay of a run, whether that was saved or killed. It changes nothing. spare may be a copy of the
// replay, which is used if the file has been pruned or holds less.
func (s *Store) Reopen(name string, spare []byte) (*Interrupted, error) {
	name = filepath.Base(name)
	release, err := s.awaitClaim(name)
	if err != nil {
		return nil, err
	}
	recording, err := replay.Open(s.replayPath(name))
	copied, copyErr := replay.Read(bytes.NewReader(spare))
	if copyErr == nil && (err != nil || copied.Ticks() > recording.Ticks()) && !s.wasErased(name) {
		recording, err = copied, nil
	}
	if err != nil {
		release()
		return nil, err
	}
	return &Interrupted{Replay: recording, Release: release, store: s, Name: name}, nil
}

// Resume goes on recording after the replay's last tick. When the run is finished it takes the place, and the ID, of
// what was saved of it before. If Resume fails the game can still be played, and the run's Err says why.
func (i *Interrupted) Resume() *Run {
	r := &Run{store: i.store, header: i.Header, name: i.Name, release: i.Release}
	// The file is written anew, since it may have an ending, a torn record or an older format.
	var played bytes.Buffer
	r.Recorder = replay.NewRecorder(&played, r.header)
	r.Copy(i.Replay, i.Ticks())
	r.file, r.err = i.replaceReplay(played.Bytes())
	if r.err != nil {
		r.Redirect(io.Discard)
		return r
	}
	r.Redirect(r.file)
	return r
}

func (i *Interrupted) replaceReplay(data []byte) (*os.File, error) {
	// A replay that the database does not count as kept is neither pruned nor served, and is recovered after a crash.
	err := i.store.ifExists(func(db *sql.DB) error {
		_, err := db.Exec("UPDATE runs SET replay_size = NULL WHERE name = ?", i.Name)
		return err
	})
	if err != nil {
		return nil, err
	}
	path := i.store.replayPath(i.Name)
	save.RemoveDrafts(path)
	if err := save.WriteFile(path, data); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
}
