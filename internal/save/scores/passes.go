package scores

import (
	"database/sql"
	"slices"
)

// MostPasses bounds the passes that a player is told of at once.
const MostPasses = 10

// Pass is someone who has overtaken a player on a server's board.
type Pass struct {
	// Entry is their place on the board now.
	Entry Entry `json:"entry"`
	// OwnScore is the best that the player has there.
	OwnScore int64 `json:"own_score"`
}

// Damaged reports whether a pass that came from elsewhere is out of range.
func (p Pass) Damaged() bool {
	return !p.Entry.Valid() || p.OwnScore < 0 || p.OwnScore >= p.Entry.Score
}

// notePasses remembers whom a new run overtakes: those on its board whom its holder was not ahead of already. The
// board must not have been renumbered yet. Nothing tells one guest from another, so they are left out.
func (r *result) notePasses(tx *sql.Tx, runID int64) error {
	if !r.ranked() {
		return nil
	}
	_, err := tx.Exec(`WITH board AS (SELECT id, score, holder, rank, player_ids FROM runs WHERE `+onBoard+`),
			newest AS (SELECT * FROM board WHERE id = ?6)
		INSERT OR IGNORE INTO passes
		SELECT word.value, ?6, passed.id FROM newest, board AS passed,
			json_each('[' || replace(json_quote(passed.player_ids), ' ', '","') || ']') AS word
		WHERE word.value != '' AND passed.score < newest.score
			AND newest.player_ids NOT LIKE '% ' || word.value || ' %'
			AND NOT EXISTS (
				SELECT 1 FROM board WHERE holder = newest.holder AND id != ?6 AND rank < passed.rank)`,
		append(r.board().key(), runID)...)
	return err
}

// TakePasses lists those who have overtaken a player since the last call and are still ahead, the latest first.
// The ID is as for Latest, and nobody overtakes the empty one.
func (s *Store) TakePasses(playerID string) ([]Pass, error) {
	if playerID == "" || !s.exists() {
		return nil, nil
	}
	var found []passRow
	err := s.write(longWait, func(tx *sql.Tx) (err error) {
		found, err = collect(tx, (*passRow).fields, selectPasses, playerID, MostPasses)
		if err != nil {
			return err
		}
		_, err = tx.Exec("DELETE FROM passes WHERE player = ?", playerID)
		return err
	})
	if err != nil {
		return nil, err
	}
	var passes []Pass
	for _, row := range found {
		entries, err := s.entries("WHERE id = ?", row.entryID)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			passes = append(passes, Pass{Entry: entry, OwnScore: row.ownScore})
		}
	}
	return slices.DeleteFunc(passes, func(p Pass) bool { return p.Entry.Past() }), nil
}

type passRow struct{ entryID, ownScore int64 }

func (r *passRow) fields() []any { return []any{&r.entryID, &r.ownScore} }

// selectPasses looks up both sides' places afresh, since either may have done better after the pass.
const selectPasses = `SELECT theirs.id, max(own.score, coalesce(better.score, 0)) AS own_best
	FROM passes JOIN runs AS own ON own.id = own_run JOIN runs AS passer ON passer.id = run
	JOIN runs AS theirs INDEXED BY boards ON theirs.rank > 0 AND theirs.holder = passer.holder
		AND (theirs.mode, theirs.season, theirs.difficulty, theirs.level, theirs.assisted)
			= (own.mode, own.season, own.difficulty, own.level, own.assisted)
	LEFT JOIN runs AS better INDEXED BY boards ON better.rank > 0 AND better.holder = own.holder
		AND (better.mode, better.season, better.difficulty, better.level, better.assisted)
			= (own.mode, own.season, own.difficulty, own.level, own.assisted)
	WHERE player = ?1 AND theirs.score > own_best GROUP BY theirs.id ORDER BY theirs.id DESC LIMIT ?2`
