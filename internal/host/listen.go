package host

import (
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"neonbreak/sound"
)

const (
	soundPeriod = 20 * time.Millisecond
	// Sound is dropped while a client is more than mostBehind in answering, which
	// it is asked to do every askEvery.
	mostBehind, askEvery = 400 * time.Millisecond, 100 * time.Millisecond
)

// claimSound finds the player with a code, and keeps any second listener out.
func (s *Server) claimSound(code string) (player *Session, release func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch player = s.playing[strings.ToUpper(code)]; {
	case player == nil:
		return nil, nil, errors.New("nobody here has that sound code; it is at the top of the game's options, and changes each time you connect")
	case player.listened:
		return nil, nil, errors.New("that player's sound is already being listened to")
	}
	player.listened = true
	return player, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		player.listened = false
	}, nil
}

func (s *Session) hand(mixer *sound.Mixer) {
	select {
	case s.listeners <- mixer:
	case <-s.ctx.Done():
	}
}

// StreamSound sends a player's live mix as WAV, until they or the listener leave.
func (s *Session) StreamSound(code string) error {
	if s.hasPty {
		return errors.New("sound is for a pipe: leave out -t, as in ssh HOST sound CODE | neonbreak listen")
	}
	player, release, err := s.server.claimSound(code)
	if err != nil {
		return err
	}
	defer release()
	mixer := sound.NewMixer()
	player.hand(mixer)
	defer player.hand(nil)

	header, samples := sound.WAV(mixer)
	if _, err := s.channel.Write(header); err != nil {
		return err
	}
	var heard atomic.Int64
	heard.Store(time.Now().UnixNano())
	go s.guard(func() { s.keepAsking(&heard) })
	// A ticker drops the ticks that a blocked write has missed.
	beat, chunk := time.NewTicker(soundPeriod), make([]byte, sound.Bytes(soundPeriod))
	defer beat.Stop()
	for err == nil {
		select {
		case <-player.ctx.Done():
			return nil
		case <-s.closed:
			return nil
		case <-beat.C:
		}
		if _, err = io.ReadFull(samples, chunk); err == nil && time.Since(time.Unix(0, heard.Load())) < mostBehind+askEvery {
			_, err = s.channel.Write(chunk)
		}
	}
	return err
}

// keepAsking notes when the client last answered. A question queues behind the
// sound, so a late answer means that the sound is late.
func (s *Session) keepAsking(heard *atomic.Int64) {
	for s.ctx.Err() == nil {
		if _, err := s.channel.SendRequest(keepalive, true, nil); err != nil {
			return
		}
		heard.Store(time.Now().UnixNano())
		time.Sleep(askEvery)
	}
}
