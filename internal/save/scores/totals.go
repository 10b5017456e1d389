package scores

import (
	"database/sql"
	"errors"

	"neonbreak/world"
)

// Stats is the totals of all that one player has played.
type Stats struct {
	Runs      int   `json:"runs"`
	Wins      int   `json:"wins"`
	Kills     int64 `json:"kills"`
	Seconds   int64 `json:"seconds"`
	BestCombo int   `json:"best_combo"`
	// Stars adds up the best rating on each board. A board and its assisted twin count as one.
	Stars int `json:"stars"`
	// PushWins and TanksWins count the games won in a server's rooms. Wins includes them.
	PushWins  int `json:"push_wins"`
	TanksWins int `json:"tanks_wins"`
}

// Stats is a player's totals. The ID is as for Latest.
func (s *Store) Stats(playerID string) (Stats, error) {
	const query = "SELECT runs, wins, kills, ticks / ?, combo, stars FROM totals WHERE player = ?"
	var stats Stats
	err := s.ifExists(func(db *sql.DB) error {
		row := db.QueryRow(query, world.TickRate, playerID)
		err := row.Scan(&stats.Runs, &stats.Wins, &stats.Kills, &stats.Seconds, &stats.BestCombo, &stats.Stars)
		if err != nil {
			return err
		}
		return countPartyWins(db, playerID, &stats)
	})
	if errors.Is(err, sql.ErrNoRows) {
		return Stats{}, nil
	}
	return stats, err
}

// addToTotals counts one more run for a player, who must have been credited with it.
func addToTotals(tx *sql.Tx, playerID string, ended, runID int64) error {
	const theirPart = " FROM credits JOIN runs ON id = run WHERE player = ?1 AND credits.ended = ?2 AND run = ?3"
	return execAll(tx, []string{
		`INSERT INTO totals
			SELECT ?1, 1, outcome = 'won' AND stayed, own_kills, own_ticks, combo,
				ranked * stayed * max(0, stars - coalesce((
					SELECT stars FROM best_stars WHERE player = ?1 AND mode = runs.mode AND season = runs.season
						AND difficulty = runs.difficulty AND level = runs.level), 0))` + theirPart + ` AND by_person
		ON CONFLICT DO UPDATE SET runs = runs + 1, wins = wins + excluded.wins, kills = kills + excluded.kills,
			ticks = ticks + excluded.ticks, combo = max(combo, excluded.combo), stars = stars + excluded.stars`,
		`INSERT INTO best_stars SELECT ?1, mode, season, difficulty, level, stars` + theirPart + ` AND ranked AND stayed
		ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)`,
	}, playerID, ended, runID)
}

// recount works out a player's totals from all their runs. It is for the rare
// changes that do more than add a run.
func recount(tx *sql.Tx, playerID string) error {
	return execAll(tx, []string{
		`DELETE FROM best_stars WHERE player = ?1`,
		`INSERT INTO best_stars
			SELECT ?1, mode, season, difficulty, level, max(stars) FROM credits JOIN runs ON id = run
			WHERE player = ?1 AND ranked AND stayed GROUP BY mode, season, difficulty, level`,
		`DELETE FROM totals WHERE player = ?1`,
		`INSERT INTO totals
			SELECT ?1, count(*), sum(outcome = 'won' AND stayed),
				sum(coalesce(own_kills, kills)), sum(coalesce(own_ticks, ticks)), max(combo),
				(SELECT coalesce(sum(stars), 0) FROM best_stars WHERE player = ?1)
			FROM credits JOIN runs ON id = run WHERE player = ?1 AND by_person GROUP BY player`,
	}, playerID)
}

// countPartyWins fills in the wins against other players.
func countPartyWins(db *sql.DB, playerID string, stats *Stats) error {
	const query = `SELECT count(*) FILTER (WHERE mode = 'push'), count(*) FILTER (WHERE mode = 'tanks')
		FROM credits INDEXED BY winners JOIN runs ON id = run WHERE player = ? AND won`
	err := db.QueryRow(query, playerID).Scan(&stats.PushWins, &stats.TanksWins)
	stats.Wins += stats.PushWins + stats.TanksWins
	return err
}
