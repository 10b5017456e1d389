package netplay

import (
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"neonbreak/internal/game/replay"
	"neonbreak/world"
)

const (
	// mostResyncs bounds the times that one game is fetched again because the worlds have differed.
	mostResyncs = 3
	// mostEvents bounds what waits for a screen that has stopped reading.
	mostEvents = 8192
)

// incomingTape is how much of the server's tape a session has had.
type incomingTape struct {
	reader   *replay.TapeReader
	size     int
	checksum uint32
	// While catchingUp is set, the session is behind the tape as it was when asked for, which had wanted bytes.
	catchingUp bool
	wanted     int
	// broken is set from a hash that differs until the tape starts again. resyncs counts those times.
	broken  bool
	resyncs int
	// waiting is the ticks that a spectator has not been shown yet.
	waiting []replay.Tick
}

// place is how the session asks for the rest of its tape.
func (s *Session) place() sit {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tape.broken {
		return sit{Game: s.info.GameID}
	}
	return sit{Game: s.info.GameID, Seat: s.info.Seat, Have: s.tape.size, Checksum: s.tape.checksum}
}

// begin gets ready for the tape, from its start or from where the session's part ends.
func (s *Session) begin(game gameStart) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case game.From == 0 && (s.timeline == nil || s.tape.size > 0):
		s.timeline = newTimeline(s.start, s.info.Seat)
		s.tape = incomingTape{reader: replay.NewTapeReader(s.info.Seats), resyncs: s.tape.resyncs}
	case game.From != s.tape.size:
		return fmt.Errorf("%w: a game goes on from the wrong place", errMalformed)
	}
	s.tape.catchingUp = true
	s.tape.wanted = game.Size
	s.noteCaughtUp()
	return nil
}

// noteCaughtUp needs the caller to hold s.mu.
func (s *Session) noteCaughtUp() {
	if !s.tape.catchingUp || s.tape.broken || s.tape.size < s.tape.wanted {
		return
	}
	s.tape.catchingUp = false
	s.timeline.events = s.timeline.events[:0]
	// A new link starts with no commands, so all that are not confirmed are sent again.
	s.linked = true
	s.sentTick = 0
	s.resting = false
	s.heardAt = time.Now()
	s.clock.reset()
	if s.autofire != nil || s.solo() {
		s.sendSeat()
	}
	wake(s.resumed)
}

func (s *Session) caughtUp() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.tape.catchingUp
}

// takeTicks plays a piece of the tape. It holds the lock for one tick at a time, so that screens stay alive.
func (s *Session) takeTicks(piece *ticks) error {
	s.feed(piece)
	for {
		more, err := s.takeTick()
		if !more || err != nil {
			return err
		}
	}
}

func (s *Session) feed(piece *ticks) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.heardAt = time.Now()
	switch {
	case piece.stamp == 0:
	case piece.clock == 0:
		s.clock.reset()
	default:
		s.clock.add(piece.clock - piece.stamp)
	}
	if !s.tape.broken {
		s.tape.size += len(piece.tape)
		s.tape.checksum = crc32.Update(s.tape.checksum, crc32.IEEETable, piece.tape)
		s.tape.reader.Feed(piece.tape)
	}
}

func (s *Session) takeTick() (more bool, err error) {
	// A spectator who is further behind than this skips ahead.
	const mostWaiting = 2 * world.TickRate
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tape.broken || closed(s.left) || s.client.ctx.Err() != nil {
		return false, nil
	}
	tick, found, err := s.tape.reader.Next()
	if err != nil {
		return false, fmt.Errorf("%w: %w", errMalformed, err)
	}
	if !found {
		s.noteCaughtUp()
		return false, nil
	}
	s.tape.waiting = append(s.tape.waiting, tick)
	kept := 0
	if s.spectating() && !s.tape.catchingUp {
		kept = mostWaiting
	}
	for len(s.tape.waiting) > kept {
		s.confirmNext()
	}
	return true, nil
}

// confirmNext plays the oldest waiting tick. If the world then differs from the server's, it asks for the whole
// game again. The caller must hold s.mu.
func (s *Session) confirmNext() {
	agrees := s.timeline.confirm(&s.tape.waiting[0])
	s.tape.waiting = slices.Delete(s.tape.waiting, 0, 1)
	if len(s.timeline.events) > mostEvents {
		s.timeline.events = s.timeline.events[:0]
	}
	if agrees {
		return
	}
	s.tape.broken = true
	s.tape.catchingUp = true
	s.tape.waiting = nil
	s.tape.resyncs++
	if s.tape.resyncs > mostResyncs {
		s.client.fail(fmt.Errorf("%w: its game keeps coming out differently here", ErrIncompatible))
		return
	}
	s.client.send(jsonFrame(sitFrame, sit{Game: s.info.GameID}))
}
