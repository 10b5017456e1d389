package scores

import (
	"database/sql"
	"errors"
	"strings"
)

// nameSeparator is between the names of a party. No name has it.
const nameSeparator = ", "

// RenameGuest has every guest of one name go by another, in the runs that they have played and from now on.
func (s *Store) RenameGuest(old, name string) error {
	return s.write(longWait, func(tx *sql.Tx) error {
		return execAll(tx, []string{
			"UPDATE renamed_guests SET name = ?3, folded = ?2 WHERE folded = ?1",
			"REPLACE INTO renamed_guests VALUES (?1, ?3, ?2)",
			// The new name may once have been taken away itself.
			"DELETE FROM renamed_guests WHERE old = ?2 AND old != folded",
			"UPDATE OR REPLACE guests SET name = ?3, folded = ?2 WHERE folded = ?1",
		}, foldName(old), foldName(name), name)
	})
}

// GuestName is the name that a guest who asks for one goes by, which with an error is that one.
// It hardly waits for a locked database.
func (s *Store) GuestName(asked string) (string, error) {
	name := asked
	if !s.exists() {
		return name, nil
	}
	err := s.use(shortWait, func(db *sql.DB) (err error) {
		name, err = currentName(db, "", asked)
		return err
	})
	return name, err
}

// currentName is what a player who had a name is called now. An empty ID is a guest.
func currentName(q querier, id, name string) (string, error) {
	query, key := "SELECT name FROM players WHERE id = ?", id
	if id == "" {
		query, key = "SELECT name FROM renamed_guests WHERE old = ?", foldName(name)
	}
	err := q.QueryRow(query, key).Scan(&name)
	if errors.Is(err, sql.ErrNoRows) {
		return name, nil
	}
	return name, err
}

// currentNames is currentName for the columns player_ids and player_names.
func currentNames(q querier, party, played string) (string, error) {
	// Each ID has a space on either side, and a guest's is empty.
	ids := strings.Split(strings.TrimSuffix(strings.TrimPrefix(party, " "), " "), "  ")
	names := strings.Split(played, nameSeparator)
	if party == "" || len(ids) != len(names) {
		return played, nil
	}
	for i, id := range ids {
		var err error
		names[i], err = currentName(q, id, names[i])
		if err != nil {
			return "", err
		}
	}
	return strings.Join(names, nameSeparator), nil
}

// updateNames puts runs under the names that their players have now.
func updateNames(q querier, rows []entryRow) error {
	type party struct{ ids, names string }
	found := map[party]string{}
	for i, row := range rows {
		played := party{row.party, row.Player}
		if _, known := found[played]; !known {
			names, err := currentNames(q, played.ids, played.names)
			if err != nil {
				return err
			}
			found[played] = names
		}
		rows[i].Player = found[played]
	}
	return nil
}

// IsOnARun reports whether a run was saved under exactly this name.
func (s *Store) IsOnARun(name string) bool {
	const query = "SELECT EXISTS (SELECT 1 FROM runs WHERE instr(?1 || player_names || ?1, ?1 || ?2 || ?1))"
	var found bool
	err := s.ifExists(func(db *sql.DB) error { return db.QueryRow(query, nameSeparator, name).Scan(&found) })
	return found && err == nil
}
