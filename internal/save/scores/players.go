package scores

import (
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"neonbreak/term/plain"
)

// LongestName is the most characters in a player's name.
const LongestName = 12

// CleanName keeps the letters, digits and plain punctuation of a name, with the marks that belong to them.
// It is empty if nothing that can be seen is left.
func CleanName(name string) string {
	const longestConsidered = 64
	var kept strings.Builder
	for _, character := range plain.Characters(name, longestConsidered) {
		base, _ := utf8.DecodeRuneInString(character)
		if unicode.IsLetter(base) || unicode.IsDigit(base) || strings.ContainsRune("-_.", base) {
			kept.WriteString(spelling(character))
		}
	}
	return plain.Visible(kept.String(), LongestName)
}

// spelling is a character without the selectors and joiners that would let two names look the same.
// Joiners stay in the scripts that spell words with them.
func spelling(character string) string {
	base, _ := utf8.DecodeRuneInString(character)
	needsJoiners := unicode.In(base, unicode.Arabic, unicode.Sinhala, unicode.Malayalam, unicode.Devanagari)
	return strings.Map(func(r rune) rune {
		spells := unicode.In(r, unicode.L, unicode.Mn, unicode.Mc) && !unicode.Is(unicode.Variation_Selector, r)
		if r == base || spells || needsJoiners && unicode.Is(unicode.Join_Control, r) {
			return r
		}
		return -1
	}, character)
}

// NameOf is the name of the player with an ID. A new player gets the preferred one, with a
// number after it if another has that name.
//
// It hardly waits for a locked database. With an error it still returns a name to play
// under: the one last seen for the ID, or else one that nobody is known to have.
func (s *Store) NameOf(id, preferred string) (string, error) {
	var name string
	err := s.use(shortWait, func(db *sql.DB) error {
		err := db.QueryRow("SELECT name FROM players WHERE id = ?", id).Scan(&name)
		// The first release accepted names that cannot be seen. Such a player is named afresh.
		unnamed := errors.Is(err, sql.ErrNoRows) || err == nil && CleanName(name) == ""
		if !unnamed {
			return err
		}
		return transact(db, func(tx *sql.Tx) (err error) {
			name, err = addPlayer(tx, id, preferred)
			return err
		})
	})
	if err != nil {
		return s.names.guess(id, preferred), err
	}
	s.names.set(id, name)
	return name, nil
}

func addPlayer(tx *sql.Tx, id, preferred string) (string, error) {
	var players int
	if err := tx.QueryRow("SELECT count(*) FROM players").Scan(&players); err != nil {
		return "", err
	}
	name := preferred
	for number := players + 1; ; number++ {
		named, err := setName(tx, id, name)
		if named || err != nil {
			return name, err
		}
		name = numbered(preferred, number)
	}
}

// numbered ends a name with a number, within LongestName.
func numbered(name string, number int) string {
	digits := strconv.Itoa(number)
	return plain.Text(name, LongestName-len(digits)) + digits
}

// foldName is the form in which names are compared.
func foldName(name string) string { return strings.ToLower(name) }

// setName reports false if another player has the name.
func setName(tx *sql.Tx, id, name string) (bool, error) {
	var taken bool
	err := tx.QueryRow("SELECT count(*) FROM players WHERE folded = ? AND id != ?", foldName(name), id).Scan(&taken)
	if taken || err != nil {
		return false, err
	}
	_, err = tx.Exec("REPLACE INTO players (id, name, folded) VALUES (?, ?, ?)", id, name, foldName(name))
	return err == nil, err
}

// Rename gives a player a name, unless another has it in any letter case. It
// hardly waits for a locked database.
func (s *Store) Rename(id, name string) error {
	var named bool
	err := s.write(shortWait, func(tx *sql.Tx) (err error) {
		named, err = setName(tx, id, name)
		return err
	})
	if err != nil {
		return err
	}
	if !named {
		return fmt.Errorf("%s is another player's name", name)
	}
	s.names.set(id, name)
	return nil
}

// MergePlayer gives the name, runs and totals of one player ID to another. If to has
// a name already, it keeps it. With nothing under from it changes nothing, so it may
// be called at every login. It hardly waits for a locked database.
func (s *Store) MergePlayer(from, to string) error {
	if from == "" || to == "" {
		return errors.New("a guest cannot be merged with a player")
	}
	if from == to || !s.exists() {
		return nil
	}
	err := s.write(shortWait, func(tx *sql.Tx) error {
		err := execAll(tx, []string{
			"UPDATE OR IGNORE players SET id = ?2 WHERE id = ?1",
			"DELETE FROM players WHERE id = ?1",
		}, from, to)
		if err != nil {
			return err
		}
		return moveRuns(tx, from, to)
	})
	if err == nil {
		s.names.merge(from, to)
	}
	return err
}

func moveRuns(tx *sql.Tx, from, to string) error {
	const renamed = "replace(player_ids, ' ' || ?1 || ' ', ' ' || ?2 || ' ')"
	const theirs = "id IN (SELECT run FROM credits WHERE player = ?1)"
	parties, err := collect(tx, func(party *string) []any { return []any{party} },
		"SELECT DISTINCT "+renamed+" FROM runs WHERE "+theirs, from, to)
	if err != nil || len(parties) == 0 {
		return err
	}
	err = execAll(tx, []string{
		"UPDATE runs SET player_ids = " + renamed + " WHERE " + theirs,
		"UPDATE OR REPLACE credits SET player = ?2 WHERE player = ?1",
		"UPDATE OR REPLACE passes SET player = ?2 WHERE player = ?1",
	}, from, to)
	if err != nil {
		return err
	}
	for _, party := range parties {
		if err := renumberAges(tx, party); err != nil {
			return err
		}
		if _, err := tx.Exec("UPDATE runs SET holder = ? WHERE player_ids = ?", holderOf(party), party); err != nil {
			return err
		}
	}
	if err := refillBoardsOf(tx, to); err != nil {
		return err
	}
	if err := recount(tx, from); err != nil {
		return err
	}
	return recount(tx, to)
}

// refillBoardsOf ranks afresh each board that a player has a place on.
func refillBoardsOf(tx *sql.Tx, playerID string) error {
	fields := func(b *Board) []any { return []any{&b.Mode, &b.Season, &b.Difficulty, &b.Level, &b.Assisted} }
	boards, err := collect(tx, fields, `SELECT DISTINCT mode, season, difficulty, level, assisted
		FROM credits JOIN runs ON id = run WHERE player = ? AND rank > 0`, playerID)
	if err != nil {
		return err
	}
	for _, board := range boards {
		if err := refillBoard(tx, board); err != nil {
			return err
		}
	}
	return nil
}
