package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"

	"neonbreak/internal/game"
	"neonbreak/levels"
	"neonbreak/term/plain"
	"neonbreak/world"
)

// Replay is a recorded game, with a level that has passed its check.
type Replay struct {
	Header
	// Whole is false if the recording was cut short.
	Whole    bool
	Assisted bool

	start world.World
	// commands has one for each seat and tick. hashes has one for each second,
	// and one more for any part of a second at the end.
	commands []world.Command
	hashes   []uint64
}

// Ticks is the replay's length.
func (r *Replay) Ticks() int { return len(r.commands) / r.Seats }

func (r *Replay) commandsAt(tick int) []world.Command {
	return r.commands[tick*r.Seats : (tick+1)*r.Seats]
}

// Open reads a replay file. An error names the file and says what is wrong.
func Open(path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	r, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

var (
	errNewer = errors.New("this replay is from a newer neonbreak; update to play it")
	errLarge = fmt.Errorf("this is larger than a replay may be (%d MB, or %d hours of one player)",
		maxSize>>20, maxHours)
	errHeaderDamaged = errors.New("this replay's header is damaged")
	// ErrNoGame is returned for a replay that was cut short within its header.
	ErrNoGame = errors.New("this replay ends before its game begins")
)

// checkSignature reads the magic and the format version.
func checkSignature(in io.Reader) error {
	const size = len(magic) + 1
	signature, err := io.ReadAll(io.LimitReader(in, int64(size)))
	if err != nil {
		return err
	}
	if len(signature) < size || string(signature[:len(magic)]) != magic || signature[len(magic)] == 0 {
		return errors.New("this is not a neonbreak replay")
	}
	if signature[len(magic)] > formatVersion {
		return errNewer
	}
	return nil
}

// Read reads a replay as far as it goes.
func Read(in io.Reader) (*Replay, error) {
	if err := checkSignature(in); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(in, maxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSize {
		return nil, errLarge
	}
	r := &Replay{}
	if err := r.readRecords(data); err != nil {
		return nil, err
	}
	if r.start == nil {
		return nil, ErrNoGame
	}
	return r, nil
}

func (r *Replay) damaged() error {
	if r.start == nil {
		return errHeaderDamaged
	}
	return fmt.Errorf("this replay is damaged at second %d", r.Ticks()/world.TickRate+1)
}

func (r *Replay) readRecords(data []byte) error {
	// A power cut can leave zeros where the end of a file was to be.
	written := len(bytes.TrimRight(data, "\x00"))
	for at := 0; at < written; {
		kind, body, size := nextRecord(data[at:])
		if body == nil && at+size > written {
			return nil
		}
		at += size
		if err := r.readRecord(kind, body); err != nil {
			return err
		}
	}
	return nil
}

func (r *Replay) readRecord(kind byte, body []byte) error {
	begun := r.start != nil
	switch {
	case body == nil || r.Whole:
		return r.damaged()
	case kind == headerRecord && !begun:
		return r.readHeader(body)
	case kind == ticksRecord && begun:
		return r.readTicks(body)
	case kind == endRecord && begun && len(body) == 1:
		r.Whole = true
		r.Assisted = body[0]&endingAssisted != 0
		return nil
	}
	return r.damaged()
}

// nextRecord has no body if a checksum fails or the data ends. size is then how
// far the record is known to reach.
func nextRecord(data []byte) (kind byte, body []byte, size int) {
	intact := func(part []byte) bool {
		end := len(part) - checksumSize
		return crc32.ChecksumIEEE(part[:end]) == binary.LittleEndian.Uint32(part[end:])
	}
	if len(data) < leadSize || !intact(data[:leadSize]) {
		return 0, nil, leadSize
	}
	size = leadSize + int(min(maxSize, binary.LittleEndian.Uint32(data[1:]))) + checksumSize
	if len(data) < size || !intact(data[leadSize:size]) {
		return 0, nil, size
	}
	return data[0], data[leadSize : size-checksumSize], size
}

func (r *Replay) readHeader(body []byte) error {
	const longestWord = 24
	stored, err := unpackHeader(body)
	if err != nil {
		return r.damaged()
	}
	mode, err := game.AllModes().Find(stored.Mode)
	if err != nil {
		name := plain.Text(stored.Mode, longestWord)
		return fmt.Errorf("this replay is of the mode %q, which this neonbreak does not have; update to play it", name)
	}
	difficulty := slices.Index(levels.Difficulties(), stored.Difficulty)
	switch {
	case stored.Rules > mode.Facts().RulesVersion:
		return errNewer
	case stored.Rules < 1 || difficulty < 0 || stored.Seats < 1 || stored.Seats > MaxSeats,
		stored.Resume != nil && !stored.Resume.Valid():
		return r.damaged()
	}
	r.Header = Header{
		Setup: game.Setup{
			Mode: mode, RulesVersion: stored.Rules, Season: max(1, stored.Season),
			Difficulty: levels.Difficulty(difficulty), Seed: stored.Seed, Resume: stored.Resume,
			Loadouts: stored.Loadouts, Heat: stored.Heat, SpareSeats: stored.SpareSeats,
			Level: levels.Source{File: "level", Tuning: []byte(stored.Tuning), Text: []byte(stored.Level)},
		},
		Seats: stored.Seats, Shared: stored.Shared, TakenOver: stored.TakenOver, Race: stored.Race,
		Bot: plain.Text(stored.Bot, longestWord),
	}
	for _, player := range stored.Players[:min(len(stored.Players), r.Seats)] {
		player.ID = plain.Text(player.ID, 2*longestWord)
		player.Name = plain.Text(player.Name, longestWord)
		r.Players = append(r.Players, player)
	}
	w, err := r.NewWorld(r.Seats)
	if err != nil {
		return fmt.Errorf("the level in this replay fails its check:\n%w", err)
	}
	r.start = w
	return nil
}

func (r *Replay) readTicks(body []byte) error {
	before := len(r.commands)
	if len(body) <= hashSize || r.Ticks()%world.TickRate != 0 {
		return r.damaged()
	}
	if r.Ticks() >= mostTicks(r.Seats) {
		return errLarge
	}
	rest := body[:len(body)-hashSize]
	for len(rest) > 0 && len(r.commands)-before < world.TickRate*r.Seats {
		var c world.Command
		if count := len(r.commands); count >= r.Seats {
			previous := r.commands[count-r.Seats:]
			if count%r.Seats == 0 && rest[0] == sameAgain {
				r.commands = append(r.commands, previous...)
				rest = rest[1:]
				continue
			}
			c = previous[0]
		}
		c, rest = readCommand(rest, c)
		r.commands = append(r.commands, c)
	}
	if rest == nil || len(rest) > 0 || len(r.commands)%r.Seats != 0 {
		r.commands = r.commands[:before]
		return r.damaged()
	}
	r.hashes = append(r.hashes, binary.LittleEndian.Uint64(body[len(body)-hashSize:]))
	return nil
}
