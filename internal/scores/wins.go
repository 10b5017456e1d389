package scores

import (
	"database/sql"

	"neonbreak/internal/replay"
)

// schemaV6 says who won a room's game of Push or Tanks, whose one row in runs stands for winners and losers alike.
const schemaV6 = `
	ALTER TABLE credits ADD COLUMN won INTEGER NOT NULL DEFAULT 0;
	CREATE INDEX winners ON credits (player) WHERE won;`

// hasWon reports whether a player ended a room's game of Push or Tanks in a winning seat.
func (r *result) hasWon(playerID string) bool {
	if playerID == "" || r.outcome() != "over" {
		return false
	}
	for seat, player := range r.seated {
		if player.ID == playerID && seat < len(r.tally.Seats) && r.tally.Seats[seat].Won {
			return true
		}
	}
	return false
}

// Seat says who has taken a seat since the game began. The run counts for them too.
func (r *Run) Seat(seat int, player replay.Player) {
	for len(r.seated) <= seat {
		r.seated = append(r.seated, replay.Player{})
	}
	r.seated[seat] = player
	r.Credit(player)
}

// countPartyWins fills in the wins against other players.
func countPartyWins(db *sql.DB, playerID string, stats *Stats) error {
	const query = `SELECT count(*) FILTER (WHERE mode = 'push'), count(*) FILTER (WHERE mode = 'tanks')
		FROM credits INDEXED BY winners JOIN runs ON id = run WHERE player = ? AND won`
	err := db.QueryRow(query, playerID).Scan(&stats.PushWins, &stats.TanksWins)
	stats.Wins += stats.PushWins + stats.TanksWins
	return err
}
