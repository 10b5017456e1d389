package scores

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"neonbreak/internal/store"
)

// applicationID marks a database as ours: "NEON" in ASCII.
const applicationID = 0x4e454f4e

// migrations take the schema from each version to the next. Add to the end, and
// never change one that has been released.
var migrations = [...]string{`
	CREATE TABLE runs (
		id         INTEGER PRIMARY KEY,
		-- name is the replay's file name, whether or not that is still kept.
		name       TEXT NOT NULL UNIQUE,
		ended      INTEGER NOT NULL,
		mode       TEXT NOT NULL,
		difficulty TEXT NOT NULL,
		level      TEXT NOT NULL,
		seed       TEXT NOT NULL,
		outcome    TEXT NOT NULL,
		score      INTEGER NOT NULL,
		stars      INTEGER NOT NULL,
		wave       INTEGER NOT NULL,
		combo      INTEGER NOT NULL,
		-- kills and ticks leave out what a continued campaign had before.
		kills      INTEGER NOT NULL,
		ticks      INTEGER NOT NULL,
		by_person  INTEGER NOT NULL,
		ranked     INTEGER NOT NULL,
		assisted   INTEGER NOT NULL,
		-- replay_size is NULL once the replay has been dropped.
		replay_size INTEGER
	) STRICT;
	CREATE INDEX boards ON runs (ranked, mode, difficulty, level, score DESC);`, `
	-- On a server, player_ids has the IDs of a run's players between spaces.
	ALTER TABLE runs ADD COLUMN player_ids TEXT NOT NULL DEFAULT '';
	ALTER TABLE runs ADD COLUMN player_names TEXT NOT NULL DEFAULT '';
	CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE) STRICT;`,
}

// openDatabase leaves a file that is damaged, newer or another program's as it is.
//
// It uses SQLite's rollback journal, not its write-ahead log: a write is rare
// and short, the scores stay in one file, and reading changes nothing.
func openDatabase(path string) (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), store.FolderMode); err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(10000)",
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := prepare(db); err != nil {
		return nil, errors.Join(describe(path, err), db.Close())
	}
	return db, nil
}

var errDamaged = errors.New("is damaged or is not a scores file; it has been left as it is. Move it away to start afresh")

func describe(path string, err error) error {
	const primaryCode = 0xff
	failure, fromSQLite := errors.AsType[*sqlite.Error](err)
	switch {
	case !fromSQLite:
		return fmt.Errorf("%s %w", path, err)
	case failure.Code()&primaryCode == sqlite3.SQLITE_CORRUPT, failure.Code()&primaryCode == sqlite3.SQLITE_NOTADB:
		return fmt.Errorf("%s %w", path, errDamaged)
	}
	return fmt.Errorf("%s: %w", path, err)
}

type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

func schemaVersion(q querier) (version int, err error) {
	var owner, tables int
	err = q.QueryRow(`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &owner, &tables)
	switch {
	case err != nil:
	case version > len(migrations):
		err = errors.New("is from a newer neonbreak; it has been left as it is. Update to use it")
	case version < 0 || owner != applicationID && tables+version > 0:
		err = errDamaged
	}
	return version, err
}

func prepare(db *sql.DB) error {
	version, err := schemaVersion(db)
	if err != nil {
		return err
	}
	var health string
	if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&health); err != nil {
		return err
	} else if health != "ok" {
		return errDamaged
	}
	if version == len(migrations) {
		return nil
	}
	return transact(db, func(tx *sql.Tx) error {
		// Another game may have migrated it since.
		version, err := schemaVersion(tx)
		if err == nil {
			_, err = tx.Exec(strings.Join(migrations[version:], ";") +
				fmt.Sprintf("; PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
		}
		return err
	})
}

func transact(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}

// collect scans every row of a query. fields gives the places for one row's columns.
func collect[Row any](db *sql.DB, fields func(*Row) []any, query string, args ...any) ([]Row, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []Row{}
	for rows.Next() {
		var row Row
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
