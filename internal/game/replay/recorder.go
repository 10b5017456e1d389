package replay

import (
	"encoding/binary"
	"io"
	"slices"

	"neonbreak/levels/tomlfile"
	"neonbreak/world"
)

// Recorder writes a game as it is played, a second at a time, so that a crash
// loses less than that. After a write fails it does nothing more.
type Recorder struct {
	out io.Writer
	err error
	// body holds the commands of the ticks not yet written.
	body, record []byte
	ticks, size  int
	last         []world.Command
}

// NewRecorder writes the header.
func NewRecorder(out io.Writer, h Header) *Recorder {
	r := &Recorder{out: out, last: make([]world.Command, h.Seats)}
	stored := storedHeader{
		Rules: h.RulesVersion, Season: h.Season, Mode: h.Mode.Name, Difficulty: h.Difficulty.String(), Seed: h.Seed,
		Seats: h.Seats, Shared: h.Shared, Players: h.Players, Bot: h.Bot, TakenOver: h.TakenOver, Resume: h.Resume,
		Loadouts: h.Loadouts, Heat: h.Heat, SpareSeats: h.SpareSeats, Race: h.Race,
		Tuning: string(tomlfile.Clean(h.Level.Tuning)), Level: string(tomlfile.Clean(h.Level.Text)),
	}
	packed, err := stored.pack()
	r.err = err
	r.write(appendRecord(append([]byte(magic), formatVersion), headerRecord, packed))
	return r
}

// Err is the first error there has been.
func (r *Recorder) Err() error { return r.err }

// Redirect has the rest of the replay written elsewhere.
func (r *Recorder) Redirect(out io.Writer) { r.out = out }

func (r *Recorder) write(data []byte) {
	r.size += len(data)
	if r.err == nil {
		_, r.err = r.out.Write(data)
	}
}

// full reports whether the replay has reached a limit. It is then left cut short, and still plays.
func (r *Recorder) full() bool {
	const largestRecord = 8192
	return r.ticks >= mostTicks(len(r.last)) || r.size > maxSize-largestRecord
}

// Observe is a match.Observer.
func (r *Recorder) Observe(w world.World, commands []world.Command) {
	secondEnded := r.add(commands)
	if secondEnded {
		r.flush(w.Hash())
	}
}

// add reports whether the commands complete a second.
func (r *Recorder) add(commands []world.Command) bool {
	if r.full() {
		return false
	}
	if len(commands) > 1 && r.ticks > 0 && slices.Equal(commands, r.last) {
		r.body = append(r.body, sameAgain)
	} else {
		for seat, c := range commands {
			r.body = appendCommand(r.body, c, r.last[seat])
		}
	}
	copy(r.last, commands)
	r.ticks++
	return r.ticks%world.TickRate == 0
}

func (r *Recorder) flush(hash uint64) {
	r.record = appendRecord(r.record[:0], ticksRecord, binary.LittleEndian.AppendUint64(r.body, hash))
	r.write(r.record)
	r.body = r.body[:0]
}

// Copy begins the recording with the first ticks of another.
func (r *Recorder) Copy(from *Replay, ticks int) {
	for tick := range ticks {
		secondEnded := r.add(from.commandsAt(tick))
		if secondEnded {
			r.flush(from.hashes[tick/world.TickRate])
		}
	}
}

// Finish marks the replay as whole, whether or not the game is over, and
// returns the first error there has been.
func (r *Recorder) Finish(w world.World, assisted bool) error {
	if r.full() {
		return r.err
	}
	if len(r.body) > 0 {
		r.flush(w.Hash())
	}
	var flags byte
	if assisted {
		flags = endingAssisted
	}
	r.write(appendRecord(nil, endRecord, []byte{flags}))
	return r.err
}
