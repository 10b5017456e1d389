package scores

import (
	"database/sql"
	"time"
)

// The addresses of guests are remembered for guestsKeptFor, and only the newest mostGuests.
const (
	guestsKeptFor = 30 * 24 * time.Hour
	mostGuests    = 10_000
)

// Visitor is someone who has played on a server.
type Visitor struct {
	// ID is empty for a guest.
	ID, Name string
	// Key is the fingerprint of a player's key. It is empty until they have played since these were kept.
	Key string
	// Network is where a guest came from.
	Network string
}

// NoteVisitor remembers a player's key or a guest's network. It hardly waits for a locked database.
func (s *Store) NoteVisitor(v Visitor, now time.Time) error {
	return s.write(shortWait, func(tx *sql.Tx) error {
		if v.ID != "" {
			_, err := tx.Exec("INSERT OR IGNORE INTO keys VALUES (?, ?)", v.ID, v.Key)
			return err
		}
		return execAll(tx, []string{
			"REPLACE INTO guests VALUES (?1, ?2, ?3, ?4)",
			`DELETE FROM guests WHERE seen < ?5
				OR seen < (SELECT seen FROM guests ORDER BY seen DESC LIMIT 1 OFFSET ?6)`,
		}, foldName(v.Name), v.Network, v.Name, now.UnixMilli(), now.Add(-guestsKeptFor).UnixMilli(), mostGuests-1)
	})
}

const selectPlayers = "SELECT id, name, coalesce(fingerprint, ''), '' FROM players LEFT JOIN keys USING (id) "

// VisitorsNamed lists the player who has a name, in any letter case, or else the guests who have come under it,
// newest first.
func (s *Store) VisitorsNamed(name string) ([]Visitor, error) {
	return s.visitors(selectPlayers+`WHERE folded = ?1
		UNION ALL SELECT * FROM (SELECT '', name, '', network FROM guests WHERE folded = ?1 ORDER BY seen DESC)`,
		foldName(name))
}

// VisitorWithID has only its ID if the player is not known.
func (s *Store) VisitorWithID(id string) (Visitor, error) {
	found, err := s.visitors(selectPlayers+"WHERE id = ?", id)
	if len(found) == 0 {
		return Visitor{ID: id}, err
	}
	return found[0], nil
}

func (s *Store) visitors(query, key string) ([]Visitor, error) {
	var found []Visitor
	err := s.ifExists(func(db *sql.DB) (err error) {
		fields := func(v *Visitor) []any { return []any{&v.ID, &v.Name, &v.Key, &v.Network} }
		found, err = collect(db, fields, query, key)
		return err
	})
	return found, err
}
