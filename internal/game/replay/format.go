// Package replay records games and plays them again. docs/reference/files.md gives the
// format, which every later version must go on reading.
package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"sync"

	"neonbreak/internal/game"
	"neonbreak/world"
)

const (
	magic = "NEONBREAK REPLAY"
	// formatVersion is the newest layout of the file that this code reads.
	formatVersion = 2

	// maxSize and maxTicks bound a replay, and so the memory to read one.
	maxSize  = 32 << 20
	maxHours = 12
	maxTicks = maxHours * 60 * 60 * world.TickRate
	// MaxSeats is the most that any game has.
	MaxSeats = 8
	// maxHeader bounds the header once it is decompressed.
	maxHeader = 4 << 20
)

// mostTicks is the longest that a replay may be. It is a whole number of seconds, and fewer for a large party.
func mostTicks(seats int) int { return maxTicks / world.TickRate / ((seats + 1) / 2) * world.TickRate }

// The kinds of record.
const (
	headerRecord = 'H'
	ticksRecord  = 'T'
	endRecord    = 'E'
)

// A record is its kind, length and a checksum of those, then its body and a
// checksum of that. With the first checksum, a damaged length cannot be taken
// for a file that was cut short.
const (
	checksumSize = 4
	leadSize     = 1 + 4 + checksumSize
	hashSize     = 8
)

func appendRecord(to []byte, kind byte, body []byte) []byte {
	start := len(to)
	to = binary.LittleEndian.AppendUint32(append(to, kind), uint32(len(body)))
	to = binary.LittleEndian.AppendUint32(to, crc32.ChecksumIEEE(to[start:]))
	return binary.LittleEndian.AppendUint32(append(to, body...), crc32.ChecksumIEEE(body))
}

// Header is what a replay says of its game.
type Header struct {
	game.Setup
	Seats int
	// Shared is set for the game of a room, which is nobody's to pause or take over.
	Shared bool
	// Players has those who were seated at the start on a server, and is empty elsewhere.
	Players []Player
	// Bot names the skill that played, if no person did.
	Bot string
	// TakenOver is set if the game began as another's replay.
	TakenOver bool
	// Race is set if the game was played against a ghost.
	Race *Race
}

// Player is who had a seat. ID is empty for a guest.
type Player struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
}

// SameKey reports whether two players have one key. Nothing tells whether two guests are one person.
func (p Player) SameKey(other Player) bool { return p.ID != "" && p.ID == other.ID }

// Solo reports whether one person had the game to themselves.
func (h *Header) Solo() bool { return !h.Shared && h.Seats == h.SoloSeats() }

// Names lists the players by seat.
func (h *Header) Names() []string {
	names := make([]string, len(h.Players))
	for i, player := range h.Players {
		names[i] = player.Name
	}
	return names
}

// storedHeader is Header as JSON.
type storedHeader struct {
	Rules      int              `json:"rules"`
	Season     int              `json:"season,omitempty"`
	Mode       string           `json:"mode"`
	Difficulty string           `json:"difficulty"`
	Seed       uint64           `json:"seed,string"`
	Seats      int              `json:"seats"`
	Shared     bool             `json:"shared,omitempty"`
	Players    []Player         `json:"players,omitempty"`
	Bot        string           `json:"bot,omitempty"`
	TakenOver  bool             `json:"taken_over,omitempty"`
	Race       *Race            `json:"race,omitempty"`
	Resume     *game.Checkpoint `json:"resume,omitempty"`
	Loadouts   []game.Loadout   `json:"loadouts,omitempty"`
	Heat       int              `json:"heat,omitempty"`
	SpareSeats int              `json:"spare_seats,omitempty"`
	Tuning     string           `json:"tuning"`
	Level      string           `json:"level"`
}

// packer is shared because it takes a megabyte. On a server, a new one for each game would start a collection,
// and a sync.Pool is emptied between games.
var (
	packerMu sync.Mutex
	packer   = gzip.NewWriter(nil)
)

// pack makes the body of a header's record.
func (h *storedHeader) pack() ([]byte, error) {
	var packed bytes.Buffer
	packerMu.Lock()
	defer packerMu.Unlock()
	packer.Reset(&packed)
	err := errors.Join(json.NewEncoder(packer).Encode(h), packer.Close())
	return packed.Bytes(), err
}

func unpackHeader(body []byte) (stored storedHeader, err error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(body))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(unpacker, maxHeader)).Decode(&stored)
	}
	return stored, err
}

// endingAssisted is a flag in the body of the last record.
const endingAssisted = 1
