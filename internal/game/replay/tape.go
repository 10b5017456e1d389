package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"sync"

	"neonbreak/world"
)

// Tape is a game's ticks in memory, for sending on while it is played. Each tick is its seats' commands.
// The world's hash follows the last tick of each second. Any goroutine may read a Tape.
type Tape struct {
	mu    sync.Mutex
	data  []byte
	ticks int
	last  []world.Command
}

// NewTape makes an empty tape.
func NewTape(seats int) *Tape { return &Tape{last: make([]world.Command, seats)} }

// Observe is a match.Observer.
func (t *Tape) Observe(w world.World, commands []world.Command) { t.add(commands, w.Hash) }

// Copy begins the tape with the first ticks of a replay.
func (t *Tape) Copy(from *Replay, ticks int) {
	for tick := range ticks {
		t.add(from.commandsAt(tick), func() uint64 { return from.hashes[tick/world.TickRate] })
	}
}

func (t *Tape) add(commands []world.Command, hash func() uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.full() {
		return
	}
	for seat, c := range commands {
		t.data = appendCommand(t.data, c, t.last[seat])
	}
	copy(t.last, commands)
	t.ticks++
	if t.ticks%world.TickRate == 0 {
		t.data = binary.LittleEndian.AppendUint64(t.data, hash())
	}
}

// Full reports whether the tape has stopped, since the game is longer than a replay can be.
func (t *Tape) Full() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.full()
}

// full reports whether the tape has reached a replay's limits. The caller must hold t.mu.
func (t *Tape) full() bool { return t.ticks >= mostTicks(len(t.last)) || len(t.data) >= maxSize }

// Bytes is all of the tape so far, which is never changed.
func (t *Tape) Bytes() []byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clip(t.data)
}

// Tick is one tick of a tape.
type Tick struct {
	commands [MaxSeats]world.Command
	seats    int
	// If Hashed is set, Hash is that of the world after the tick.
	Hashed bool
	Hash   uint64
}

// Commands has one for each seat.
func (t *Tick) Commands() []world.Command { return t.commands[:t.seats] }

// TapeReader takes a tape in pieces of any size.
type TapeReader struct {
	unread []byte
	ticks  int
	last   Tick
}

// NewTapeReader reads from the beginning of a tape.
func NewTapeReader(seats int) *TapeReader { return &TapeReader{last: Tick{seats: seats}} }

// Feed adds the next piece.
func (r *TapeReader) Feed(piece []byte) { r.unread = append(r.unread, piece...) }

// Next returns the next tick, or false if all of it has not come yet.
func (r *TapeReader) Next() (tick Tick, found bool, err error) {
	// No tick is this long, so one that cannot be read from as many bytes never will be.
	const longestTick = 512
	tick = Tick{seats: r.last.seats, Hashed: (r.ticks+1)%world.TickRate == 0}
	rest := r.unread
	for seat := range tick.seats {
		tick.commands[seat], rest = readCommand(rest, r.last.commands[seat])
	}
	switch {
	case rest == nil && len(r.unread) >= longestTick:
		return Tick{}, false, errors.New("the game's commands are damaged")
	case rest == nil || tick.Hashed && len(rest) < hashSize:
		return Tick{}, false, nil
	case r.ticks >= mostTicks(tick.seats):
		return Tick{}, false, errLarge
	case tick.Hashed:
		tick.Hash = binary.LittleEndian.Uint64(rest)
		rest = rest[hashSize:]
	}
	r.unread = rest
	r.last = tick
	r.ticks++
	return tick, true, nil
}

// AppendCommands writes one seat's commands for some ticks in a row.
func AppendCommands(to []byte, commands []world.Command) []byte {
	var last world.Command
	for _, c := range commands {
		to = appendCommand(to, c, last)
		last = c
	}
	return to
}

// ReadCommands appends what AppendCommands wrote to a list, and reports whether all of it could be read.
func ReadCommands(to []world.Command, data []byte) (commands []world.Command, ok bool) {
	var last world.Command
	for len(data) > 0 {
		last, data = readCommand(data, last)
		if data == nil {
			return to, false
		}
		to = append(to, last)
	}
	return to, true
}

// Blank is a replay of a game that has no ticks yet, to send to a client. Read gives the Public header back from it.
func Blank(h Header) []byte {
	var blank bytes.Buffer
	NewRecorder(&blank, h.Public())
	return blank.Bytes()
}
