package scores

import (
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"neonbreak/internal/plain"
)

// LongestName is the most characters in a player's name.
const LongestName = 12

// CleanName keeps the letters, digits and plain punctuation of a name.
func CleanName(name string) string {
	const longestConsidered = 64
	return plain.Text(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_.", r) {
			return r
		}
		return -1
	}, plain.Text(name, longestConsidered)), LongestName)
}

// NameOf is the name of the player with an ID. A new player gets the wish, with
// a number after it if another has that name.
func (s *Store) NameOf(id, wish string) (name string, err error) {
	db, err := s.open(true)
	if err != nil {
		return wish, err
	}
	if err := db.QueryRow("SELECT name FROM players WHERE id = ?", id).Scan(&name); !errors.Is(err, sql.ErrNoRows) {
		return name, err
	}
	var players int
	if err := db.QueryRow("SELECT count(*) FROM players").Scan(&players); err != nil {
		return wish, err
	}
	for name = wish; ; players++ {
		if err := s.Rename(id, name); !errors.Is(err, errNameTaken) {
			return name, err
		}
		number := strconv.Itoa(players + 1)
		name = plain.Text(wish, LongestName-len(number)) + number
	}
}

var errNameTaken = errors.New("is another player's name")

// Rename gives a player a name, unless another has it in any letter case.
func (s *Store) Rename(id, name string) error {
	db, err := s.open(true)
	if err != nil {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		var taken bool
		if err := tx.QueryRow("SELECT count(*) FROM players WHERE folded = ? AND id != ?", strings.ToLower(name), id).Scan(&taken); err != nil {
			return err
		} else if taken {
			return fmt.Errorf("%s %w", name, errNameTaken)
		}
		_, err := tx.Exec("REPLACE INTO players (id, name, folded) VALUES (?, ?, ?)", id, name, strings.ToLower(name))
		return err
	})
}
