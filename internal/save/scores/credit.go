package scores

import (
	"database/sql"
	"slices"
	"strings"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
)

// Part is what one person did in a run.
type Part struct {
	replay.Player
	Kills, Ticks int
	// Stayed is set if they had their seat at the end. Only then do the run's win and stars count for them.
	Stayed bool
	// Won is set if they beat another person in a game that is played against each other.
	Won bool
}

// wholeParts is the parts of a run in which nobody is known to have come or gone.
func wholeParts(header *replay.Header, tally *game.Tally) []Part {
	var parts []Part
	for seat, player := range header.Players {
		part := Part{Player: player, Kills: tally.Kills, Ticks: tally.Ticks, Stayed: true}
		if header.Shared && seat < len(tally.Seats) {
			isRival := func(other replay.Player) bool { return !other.SameKey(player) }
			hadRival := slices.ContainsFunc(header.Players, isRival)
			part.Kills = tally.Seats[seat].Kills
			part.Won = header.Mode.Facts().Versus && hadRival && tally.Seats[seat].Won
		}
		parts = append(parts, part)
	}
	return parts
}

// party is the column player_ids.
func (r *result) party() string {
	party := ""
	for _, part := range r.parts {
		party += " " + part.ID + " "
	}
	return party
}

// names is the column player_names.
func (r *result) names() string {
	var names []string
	for _, part := range r.parts {
		names = append(names, part.Name)
	}
	return strings.Join(names, nameSeparator)
}

// creditedIn lists the IDs whose totals a party's runs count for, in order.
func creditedIn(party string) []string {
	ids := strings.Fields(party)
	if len(ids) == 0 {
		return []string{""}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// partOf adds up all that the player with an ID did, in any of their windows. The empty ID has the whole run.
func (r *result) partOf(playerID string) Part {
	if playerID == "" {
		return Part{Kills: r.tally.Kills, Ticks: r.tally.Ticks, Stayed: true}
	}
	var sum Part
	for _, part := range r.parts {
		if part.ID == playerID {
			sum.Kills += part.Kills
			sum.Ticks = max(sum.Ticks, part.Ticks)
			sum.Stayed = sum.Stayed || part.Stayed
			sum.Won = sum.Won || part.Won
		}
	}
	return sum
}

// credit adds the run to the totals of each of its players.
func (r *result) credit(tx *sql.Tx, runID int64) error {
	const insert = `INSERT INTO credits (player, ended, run, won, own_kills, own_ticks, stayed)
		VALUES (?, ?, ?, ?, ?, ?, ?)`
	ended := r.ended.UnixMilli()
	for _, player := range creditedIn(r.party()) {
		part := r.partOf(player)
		if _, err := tx.Exec(insert, player, ended, runID, part.Won, part.Kills, part.Ticks, part.Stayed); err != nil {
			return err
		}
		if err := addToTotals(tx, player, ended, runID); err != nil {
			return err
		}
	}
	return nil
}
