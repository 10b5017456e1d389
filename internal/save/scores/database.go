package scores

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"neonbreak/internal/save"
)

// largestChecked is the largest database, in bytes, that is read through for damage
// each time it is opened. In a larger one SQLite finds damage as it comes to it.
const largestChecked = 4 << 20

var (
	errDamaged = errors.New(
		"is damaged or is not a scores file; it has been left as it is. Move it away to start afresh")
	errNewer = errors.New("is from a newer neonbreak; it has been left as it is. Update to use it")
)

// openDatabase leaves a file that is damaged, newer or another program's as it is.
//
// It uses SQLite's rollback journal, not its write-ahead log: a write is rare
// and short, the scores stay in one file, and reading changes nothing. It sets no
// busy timeout, since that wait cannot be cancelled. Store.use does the waiting.
func openDatabase(ctx context.Context, path string) (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), save.FolderMode); err != nil {
		return nil, err
	}
	if err := createPrivately(path); err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_txlock=exclusive",
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := prepare(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// createPrivately makes an empty file if there is none, since SQLite would make one that every user can read.
func createPrivately(path string) error {
	// Closing a file drops all of the process's locks on it, so one that is there must not be opened.
	if _, err := os.Stat(path); !save.IsAbsent(err) {
		return nil //nolint:nilerr // SQLite will say what is wrong with it.
	}
	file, err := os.OpenFile(path, os.O_RDONLY|os.O_CREATE, save.PrivateMode)
	if err != nil {
		return err
	}
	return file.Close()
}

// hasCode reports whether an error is SQLite's, with a primary result code.
func hasCode(err error, code int) bool {
	const primaryCode = 0xff
	failure, fromSQLite := errors.AsType[*sqlite.Error](err)
	return fromSQLite && failure.Code()&primaryCode == code
}

// isLocked reports whether an error means only that another process has the database.
func isLocked(err error) bool { return hasCode(err, sqlite3.SQLITE_BUSY) }

// describe names the database in an error. It keeps nil as nil.
func describe(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case hasCode(err, sqlite3.SQLITE_CORRUPT), hasCode(err, sqlite3.SQLITE_NOTADB):
		return fmt.Errorf("%s %w", path, errDamaged)
	case errors.Is(err, errDamaged), errors.Is(err, errNewer):
		return fmt.Errorf("%s %w", path, err)
	}
	return fmt.Errorf("%s: %w", path, err)
}

// querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

func schemaVersion(q querier) (int, error) {
	const query = `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`
	var version, owner, tables int
	if err := q.QueryRow(query).Scan(&version, &owner, &tables); err != nil {
		return 0, err
	}
	if version > newestSchema {
		return 0, errNewer
	}
	empty := tables == 0 && version == 0
	released := slices.ContainsFunc(migrations[:], func(m migration) bool { return m.to == version })
	if !empty && (!released || owner != applicationID) {
		return 0, errDamaged
	}
	return version, nil
}

// prepare checks a database that has just been opened, and migrates it if it is old.
func prepare(ctx context.Context, db *sql.DB) error {
	version, err := schemaVersion(db)
	if err != nil {
		return err
	}
	var size int64
	if err := db.QueryRow("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").
		Scan(&size); err != nil {
		return err
	}
	current := version == newestSchema
	if current && size > largestChecked {
		return nil
	}
	var health string
	if err := db.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&health); err != nil {
		return err
	}
	if health != "ok" {
		return errDamaged
	}
	if current {
		return nil
	}
	return transact(db, func(tx *sql.Tx) error { return migrate(ctx, tx) })
}

func migrate(ctx context.Context, tx *sql.Tx) error {
	// Another game may have migrated it since it was last asked.
	version, err := schemaVersion(tx)
	if err != nil {
		return err
	}
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, newestSchema)
	var steps strings.Builder
	for _, step := range migrations {
		if step.to > version {
			steps.WriteString(step.sql)
		}
	}
	_, err = tx.ExecContext(ctx, steps.String()+stamp)
	return err
}

func transact(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // After a full disk SQLite has rolled back already, and says so.
		return err
	}
	return tx.Commit()
}

// execAll runs statements in turn, each with the same numbered arguments.
func execAll(tx *sql.Tx, statements []string, args ...any) error {
	for _, statement := range statements {
		if _, err := tx.Exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// collect scans every row of a query. fields gives the places for one row's columns.
func collect[Row any](q querier, fields func(*Row) []any, query string, args ...any) ([]Row, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []Row
	for rows.Next() {
		var row Row
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
