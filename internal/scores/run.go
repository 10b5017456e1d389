package scores

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/replay"
	"neonbreak/internal/store"
	"neonbreak/internal/tomlfile"
	"neonbreak/world"
)

const replayExtension = ".replay"

// Run is a game that is being recorded.
type Run struct {
	*replay.Recorder
	scores *Store
	header replay.Header
	name   string
	file   *os.File
	err    error
}

// Begin starts recording a game. If that fails the game can still be played,
// and Finish says why.
func (s *Store) Begin(header replay.Header) *Run {
	const randomLetters = 8
	name := time.Now().UTC().Format("20060102-150405") + "-" + header.Mode.Name + "-" + strings.ToLower(rand.Text()[:randomLetters])
	r := &Run{scores: s, header: header, name: filepath.Base(name) + replayExtension}
	out := io.Discard
	if r.err = os.MkdirAll(s.replayFolder(), store.FolderMode); r.err == nil {
		r.file, r.err = os.Create(filepath.Join(s.replayFolder(), r.name))
	}
	if r.err == nil {
		out = r.file
	}
	r.Recorder = replay.NewRecorder(out, header)
	return r
}

// Credit counts the run for one who joined it late.
func (r *Run) Credit(player replay.Player) {
	if !slices.Contains(r.header.Players, player) {
		r.header.Players = append(slices.Clip(r.header.Players), player)
	}
}

// Err is why the run cannot be recorded, if it cannot.
func (r *Run) Err() error { return r.err }

// Finish saves the run as it stands. The replay is made safe first: from that
// alone, the next game to start can recover the score.
func (r *Run) Finish(w world.World, assisted bool) (Entry, error) {
	if r.file != nil {
		r.err = errors.Join(r.Recorder.Finish(w, assisted), r.file.Sync(), r.file.Close())
	}
	s := r.scores
	if _, err := s.open(true); err != nil {
		return Entry{}, err
	}
	if err := s.insert(r.name, &r.header, w, assisted, time.Now()); err != nil {
		return Entry{}, describe(s.path(), err)
	}
	if err := s.prune(); err != nil {
		return Entry{}, describe(s.path(), err)
	}
	saved, err := s.entries(" WHERE name = ?", r.name)
	if len(saved) == 0 {
		return Entry{}, err
	}
	return saved[0], r.err
}

// BoardOf is the board that a game counts on. name is its level's.
func BoardOf(setup *game.Setup, name string) Board {
	const fingerprintBytes = 3
	board := Board{Mode: setup.Mode.Name, Difficulty: setup.Difficulty.String()}
	switch {
	case setup.Mode.Daily:
		board.Level = strconv.FormatUint(setup.Seed, 10)
		if day, err := time.Parse(game.DailySeedLayout, board.Level); err == nil {
			board.Level = day.Format(time.DateOnly)
		}
	case setup.Mode.FromFile:
		// An edited level is another level, but one saved by another editor is not.
		sum := sha256.Sum256([]byte(strings.Join(strings.Fields(strings.ToLower(string(tomlfile.Clean(setup.Level.Text)))), " ")))
		board.Level = fmt.Sprintf("%s #%x", name, sum[:fingerprintBytes])
	}
	return board
}

// insert keeps the run's place if it was recovered while it was still being played.
func (s *Store) insert(name string, header *replay.Header, ended world.World, assisted bool, at time.Time) error {
	status, tally := ended.Status(), header.Game().Tally(&header.Setup, ended)
	var size *int64
	if info, err := os.Stat(filepath.Join(s.replayFolder(), name)); err == nil {
		size = new(info.Size())
	}
	board, byPerson := BoardOf(&header.Setup, tally.Level), header.Bot == "" && !header.TakenOver
	if !header.Solo() {
		board.Level = fmt.Sprintf("%d players", cmp.Or(len(header.Players), header.Seats))
	}
	outcome := [...]string{world.Undecided: "left", world.Won: "won", world.Lost: "lost"}[status.Outcome]
	if status.Over() && header.Shared && header.Game().Facts().Versus {
		// One row stands for both the winner and the loser.
		outcome = "over"
	}
	ids := ""
	for _, player := range header.Players {
		ids += " " + player.ID + " "
	}
	_, err := s.db.Exec(`REPLACE INTO runs (id, name, ended, mode, difficulty, level, seed, outcome, score, stars, wave, combo,
		kills, ticks, by_person, ranked, assisted, replay_size, player_ids, player_names)
		VALUES ((SELECT id FROM runs WHERE name = ?1), ?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		name, at.UnixMilli(), board.Mode, board.Difficulty, board.Level, strconv.FormatUint(header.Seed, 10),
		outcome, status.Score, tally.Stars, status.Wave, tally.Combo, tally.Kills, tally.Ticks,
		byPerson, byPerson && status.Over() && header.Mode.Ranked, assisted, size, ids, strings.Join(header.Names(), ", "))
	return err
}
