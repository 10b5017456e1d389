package scores

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"neonbreak/internal/replay"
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

// ServeReplay opens an entry's replay at an offset, with the names that its players have now. The file is not changed.
func (s *Store) ServeReplay(entryID, offset int64) (io.ReadCloser, error) {
	found, err := s.entries("WHERE id = ?", entryID)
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
	start, replaced := replay.RenamedStart(file, found[0].names())
	// No replay is near so long, and the sum below cannot overflow.
	offset = min(max(0, offset), math.MaxInt32)
	skipped := min(offset, int64(len(start)))
	rest := io.NewSectionReader(file, int64(replaced)+offset-skipped, math.MaxInt32)
	return struct {
		io.Reader
		io.Closer
	}{io.MultiReader(bytes.NewReader(start[skipped:]), rest), file}, nil
}
