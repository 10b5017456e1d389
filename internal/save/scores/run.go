package scores

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/world"
)

const replayExtension = ".replay"

// Run is a game that is being recorded.
type Run struct {
	*replay.Recorder
	store  *Store
	header replay.Header
	// Room may be set before Finish, for a game on a server.
	Room *Room
	name string
	// file is nil if the replay could not be begun, and err then says why.
	file *os.File
	err  error
	// release ends the claim that keeps recovery away from the replay.
	release func()
}

// Room is what a run's replay does not tell of the room that it was played in.
type Room struct {
	// Parts has one for each person whom a party's run counts for. It is nil for a solo game.
	Parts []Part
	// A Private room's replay is only for its players and its Visitors, unless the run is on a board.
	Private bool
	// Visitors has the Owner of everyone who has been in the room during the game.
	Visitors []string
}

func (room *Room) describe(ended *result) {
	if room.Parts != nil {
		ended.parts = room.Parts
	}
	ended.audience = nil
	if room.Private {
		ended.audience = audienceOf(room.Visitors)
	}
}

// Begin starts recording a game, and does not wait for the database. If it fails
// the game can still be played, and Err says why.
func (s *Store) Begin(header replay.Header) *Run {
	r := &Run{store: s, header: header, name: newReplayName(header.Mode.Name)}
	r.release, _ = s.claim(r.name) // The name is new, so nobody else has it.
	r.err = r.createReplay()
	if r.err != nil {
		r.Recorder = replay.NewRecorder(io.Discard, header)
	}
	return r
}

func newReplayName(mode string) string {
	const randomLetters = 8
	when := time.Now().UTC().Format("20060102-150405")
	return filepath.Base(when + "-" + mode + "-" + strings.ToLower(rand.Text()[:randomLetters]) + replayExtension)
}

// createReplay leaves no file if it fails.
func (r *Run) createReplay() error {
	if err := os.MkdirAll(r.store.replayFolder(), save.FolderMode); err != nil {
		return err
	}
	file, err := os.OpenFile(r.store.replayPath(r.name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, save.PrivateMode)
	if err != nil {
		return err
	}
	r.Recorder = replay.NewRecorder(file, r.header)
	if err := r.Recorder.Err(); err != nil {
		return errors.Join(err, file.Close(), os.Remove(file.Name()))
	}
	r.file = file
	return nil
}

// Recorded is the replay's file as far as it has been written, or nil if there is none.
func (r *Run) Recorded() []byte {
	data, _ := os.ReadFile(r.store.replayPath(r.name)) // Err has told of a replay that could not be begun.
	return data
}

// Err is why the run cannot be recorded, if it cannot.
func (r *Run) Err() error { return r.err }

// Finish saves the run as it stands. The replay is made safe first: from that
// alone, Recover can work out the score.
func (r *Run) Finish(w world.World, assisted bool) (Entry, error) {
	defer r.release()
	if r.file != nil {
		r.err = r.finishReplay(w, assisted)
	}
	s := r.store
	ended := newResult(r.name, &r.header, w, assisted, time.Now())
	if r.Room != nil {
		r.Room.describe(&ended)
	}
	if err := s.save(ended); err != nil {
		return Entry{}, err
	}
	pruneErr := s.prune()
	saved, err := s.entries("WHERE name = ?", r.name)
	if len(saved) == 0 {
		return Entry{}, err
	}
	return saved[0], cmp.Or(r.err, pruneErr)
}

// finishReplay keeps a replay that a full disk has cut short, unless there is nothing in it to watch.
func (r *Run) finishReplay(w world.World, assisted bool) error {
	err := errors.Join(r.Recorder.Finish(w, assisted), r.file.Sync(), r.file.Close())
	if err == nil {
		return nil
	}
	written, readErr := replay.Open(r.file.Name())
	if errors.Is(readErr, replay.ErrNoGame) || readErr == nil && written.Ticks() == 0 {
		return errors.Join(err, os.Remove(r.file.Name()))
	}
	return err
}
