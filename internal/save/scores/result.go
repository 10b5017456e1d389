package scores

import (
	"database/sql"
	"errors"
	"os"
	"strconv"
	"strings"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/world"
)

// result is a game that has stopped, as the database is to keep it.
type result struct {
	// name is the replay's file name, and replaySize is nil if there is no such file.
	name       string
	replaySize *int64
	header     *replay.Header
	parts      []Part
	// audience is the column of that name.
	audience *string
	status   world.Status
	tally    game.Tally
	assisted bool
	ended    time.Time
}

// newResult knows only what a replay tells. So it takes it that no seat has changed hands, and that a room was private.
func newResult(name string, header *replay.Header, w world.World, assisted bool, ended time.Time) result {
	r := result{
		name: name, header: header, status: w.Status(), tally: header.Game().Tally(&header.Setup, w),
		assisted: assisted, ended: ended,
	}
	r.parts = wholeParts(header, &r.tally)
	if header.Shared {
		r.audience = audienceOf(nil)
	}
	return r
}

// save adds a game to the database. If that has an earlier part of the same game, it takes its place.
func (s *Store) save(r result) error {
	if info, err := os.Stat(s.replayPath(r.name)); err == nil {
		r.replaySize = new(info.Size())
	}
	return s.write(longWait, r.save)
}

func (r *result) board() Board {
	board := BoardOfRun(r.header, r.tally.Level)
	board.Assisted = r.assisted
	if r.header.Shared && r.tally.Ships > 0 {
		// More people may have taken turns at a co-op than it had ships.
		board.Level = partyLevel(r.tally.Ships)
	} else if r.header.Shared {
		board.Level = partyLevel(len(r.parts))
	}
	return board
}

func (r *result) outcome() string {
	switch {
	case !r.status.Over():
		return "left"
	case r.header.Shared && r.header.Mode.Facts().Versus:
		// One row stands for both the winner and the loser.
		return "over"
	case r.status.Outcome == world.Won:
		return "won"
	}
	return "lost"
}

func byPerson(header *replay.Header) bool { return header.Bot == "" && !header.TakenOver }

// Ranks reports whether a game will go on a board if it is played to its end.
func Ranks(header *replay.Header) bool {
	return byPerson(header) && header.Mode.Ranked && header.Unranked() == ""
}

func (r *result) ranked() bool { return Ranks(r.header) && r.status.Over() }

func (r *result) save(tx *sql.Tx) error {
	if gone, err := erased(tx, r.name); gone || err != nil {
		return err
	}
	earlierID, err := removeRun(tx, r.name)
	if err != nil {
		return err
	}
	id, err := r.insert(tx, earlierID)
	if err != nil {
		return err
	}
	if err := r.credit(tx, id); err != nil {
		return err
	}
	if err := r.notePasses(tx, id); err != nil {
		return err
	}
	if err := renumberBoard(tx, r.board()); err != nil {
		return err
	}
	return renumberAges(tx, r.party())
}

// removeRun takes out the run with a name, and returns the ID that it had, or nil if there was none.
func removeRun(tx *sql.Tx, name string) (*int64, error) {
	var id, ended int64
	var party string
	err := tx.QueryRow("DELETE FROM runs WHERE name = ? RETURNING id, ended, player_ids", name).
		Scan(&id, &ended, &party)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	for _, player := range creditedIn(party) {
		const uncredit = "DELETE FROM credits WHERE player = ? AND ended = ? AND run = ?"
		if _, err := tx.Exec(uncredit, player, ended, id); err != nil {
			return nil, err
		}
		if err := recount(tx, player); err != nil {
			return nil, err
		}
	}
	return &id, nil
}

// insert adds the run's row, with a new ID if id is nil. The run starts first in
// rank and in age, until those are renumbered.
func (r *result) insert(tx *sql.Tx, id *int64) (int64, error) {
	board := r.board()
	inserted, err := tx.Exec(`INSERT INTO runs (
			id, name, replay_size, ended, seed,
			mode, season, difficulty, level, assisted,
			outcome, score, wave, stars, combo, kills, ticks, heat,
			by_person, ranked, rank, age, player_ids, player_names, audience, holder
		) VALUES (
			coalesce(?, 1 + max(coalesce((SELECT max(id) FROM runs), 0), coalesce((SELECT max(id) FROM erased), 0))),
			?, ?, ?, ?,  ?, ?, ?, ?, ?,  ?, ?, ?, ?, ?, ?, ?, ?,  ?, ?, ?, 1, ?, ?, ?,
			coalesce(nullif(?, ''), lower(?)))`,
		id, r.name, r.replaySize, r.ended.UnixMilli(), strconv.FormatUint(r.header.Seed, 10),
		board.Mode, board.Season, board.Difficulty, board.Level, board.Assisted,
		r.outcome(), r.status.Score, r.status.Wave, r.tally.Stars, r.tally.Combo, r.tally.Kills, r.tally.Ticks,
		r.header.Heat, byPerson(r.header), r.ranked(), r.ranked(), r.party(),
		r.names(), r.audience, holderOf(r.party()), r.names())
	if err != nil {
		return 0, err
	}
	return inserted.LastInsertId()
}

// holderOf is the column holder for a party with a key in it. It is empty for any other.
func holderOf(party string) string { return strings.Join(creditedIn(party), " ") }

// renumberBoard puts a board's entries in order. It takes off those past its end, and all but each holder's best.
// Of equal scores, the one that was saved first is ahead.
func renumberBoard(tx *sql.Tx, board Board) error {
	_, err := tx.Exec(`UPDATE runs SET rank = iif(best AND place <= ?6, place, 0) FROM (
			SELECT id, best, row_number() OVER (PARTITION BY best ORDER BY score DESC, id) AS place FROM (
				SELECT id, score,
					holder = '' OR row_number() OVER (PARTITION BY holder ORDER BY score DESC, id) = 1 AS best
				FROM runs WHERE `+onBoard+`)
		) AS placed WHERE runs.id = placed.id`,
		append(board.key(), BoardSize)...)
	return err
}

// renumberAges does the same for a party's newest runs.
func renumberAges(tx *sql.Tx, party string) error {
	_, err := tx.Exec(`UPDATE runs SET age = iif(place <= ?2, place, 0)
		FROM (
			SELECT id, row_number() OVER (ORDER BY ended DESC, id DESC) AS place
			FROM runs WHERE player_ids = ?1 AND age > 0
		) AS placed WHERE runs.id = placed.id`, party, latestKept)
	return err
}
