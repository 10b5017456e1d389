package scores

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"neonbreak/internal/game/replay"
)

// names lists the entry's players by seat.
func (e *Entry) names() []string {
	if e.Player == "" {
		return nil
	}
	return strings.Split(e.Player, nameSeparator)
}

// OpenReplay reads an entry's replay, and gives its players the entry's names.
func (s *Store) OpenReplay(entry Entry) (*replay.Replay, error) {
	recording, err := replay.Open(entry.Replay)
	if err != nil {
		return nil, err
	}
	recording.Rename(entry.names())
	return recording, nil
}

// View is a server's scores as one person may see them.
type View struct {
	*Store
	// PlayerID is empty for a guest. Owner is what a room knows the person by.
	PlayerID, Owner string
}

// audienceOf is the column audience. It holds digests, since a guest's address must not be kept for good.
func audienceOf(owners []string) *string {
	var digests []string
	for _, owner := range owners {
		digests = append(digests, digestOf(owner))
	}
	return new(strings.Join(digests, " "))
}

func digestOf(owner string) string {
	const keptBytes = 8
	sum := sha256.Sum256([]byte(owner))
	return hex.EncodeToString(sum[:keptBytes])
}

func (v View) mayWatch(row *entryRow) bool {
	return row.Rank > 0 || row.audience == nil || slices.Contains(strings.Fields(row.party), v.PlayerID) ||
		slices.Contains(strings.Fields(*row.audience), digestOf(v.Owner))
}

// entries leaves out the replays that are not for this person.
func (v View) entries(clauses string, args ...any) ([]Entry, error) {
	rows, err := v.entryRows(clauses, args...)
	if err != nil {
		return nil, err
	}
	for i := range rows {
		if !v.mayWatch(&rows[i]) {
			rows[i].replayName = ""
		}
	}
	return v.entriesOf(rows), nil
}

// Latest lists a player's newest runs, without the replays that are not for this person. All guests share one list.
func (v View) Latest(playerID string) ([]Entry, error) {
	return v.entries(latestOf, playerID, latestKept)
}

// OpenReplay reads an entry's replay as it would be sent to this person. It needs only the entry's ID.
func (v View) OpenReplay(entry Entry) (*replay.Replay, error) {
	file, err := v.ServeReplay(entry.ID, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Read(file)
}

// ServeReplay opens an entry's replay at an offset. It has the names that its players have now, and none of their
// IDs. The file is not changed.
func (v View) ServeReplay(entryID, offset int64) (io.ReadCloser, error) {
	found, err := v.entries("WHERE id = ?", entryID)
	if err != nil {
		return nil, err
	}
	missing := fmt.Errorf("there is no replay %d", entryID)
	if len(found) == 0 {
		return nil, missing
	}
	file, err := os.Open(found[0].Replay)
	if err != nil {
		return nil, missing
	}
	start, replaced, err := replay.PublicStart(file, found[0].names())
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	// No replay is near so long, and the sum below cannot overflow.
	offset = min(max(0, offset), math.MaxInt32)
	skipped := min(offset, int64(len(start)))
	rest := io.NewSectionReader(file, int64(replaced)+offset-skipped, math.MaxInt32)
	return struct {
		io.Reader
		io.Closer
	}{io.MultiReader(bytes.NewReader(start[skipped:]), rest), file}, nil
}
