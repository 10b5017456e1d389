package sshserver

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"neonbreak/internal/online/wire"
	"neonbreak/sound"
)

const (
	soundPeriod = 20 * time.Millisecond
	// A listener is pinged every pingInterval, and its sound is dropped while the answer is more than maxLag late.
	pingInterval = 100 * time.Millisecond
	maxLag       = 400 * time.Millisecond
)

// soundCodeOf is always the same for a key, so that its player can keep the line that they listen with.
func (s *Server) soundCodeOf(id string) string {
	const length = 8
	if id == "" {
		return wire.NewCode(length)
	}
	digest := hmac.New(sha256.New, s.secret)
	digest.Write([]byte("sound " + id))
	return wire.CodeFrom(digest.Sum(nil)[:length])
}

// claimSound finds the newest session with a code, and keeps any second listener out.
func (s *Server) claimSound(code string) (player *Channel, release func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, session := range s.playing {
		if session.soundCode != "" && session.soundCode == strings.ToUpper(code) {
			player = session
		}
	}
	if player == nil {
		return nil, nil, errors.New("nobody here has that sound code; " +
			"start the game first, and find the code at the top of its options")
	}
	if player.hasListener {
		return nil, nil, errors.New("that player's sound is already being listened to")
	}
	player.hasListener = true
	return player, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		player.hasListener = false
	}, nil
}

// setMixer gives the session's app a mixer to play into, or with nil takes it away.
func (s *Channel) setMixer(mixer *sound.Mixer) {
	select {
	case s.listeners <- mixer:
	case <-s.ctx.Done():
	}
}

// StreamSound sends a player's live mix as WAV, until they or the listener leave.
func (s *Channel) StreamSound(code string) error {
	if s.hasPty {
		return errors.New("sound is for a pipe: leave out -t, as in ssh HOST sound CODE | neonbreak listen")
	}
	player, release, err := s.server.claimSound(code)
	if err != nil {
		return err
	}
	defer release()
	mixer := sound.NewMixer()
	player.setMixer(mixer)
	defer player.setMixer(nil)

	header, samples := sound.WAV(mixer)
	if _, err := s.stream.Write(header); err != nil {
		return err
	}
	var lastAnswer atomic.Int64
	lastAnswer.Store(time.Now().UnixNano())
	go s.guard(func() { s.ping(&lastAnswer) })
	// A ticker drops the ticks that a blocked write has missed.
	ticker := time.NewTicker(soundPeriod)
	defer ticker.Stop()
	chunk := make([]byte, sound.Bytes(soundPeriod))
	for {
		select {
		case <-player.ctx.Done():
			return nil
		case <-s.ctx.Done():
			return nil
		case <-s.closed:
			return nil
		case <-ticker.C:
		}
		if _, err := io.ReadFull(samples, chunk); err != nil {
			return err
		}
		if time.Since(time.Unix(0, lastAnswer.Load())) >= pingInterval+maxLag {
			continue
		}
		if _, err := s.stream.Write(chunk); err != nil {
			return err
		}
	}
}

// ping keeps lastAnswer at the time, in Unix nanoseconds, when the client last answered. A ping queues behind the
// sound, so a late answer means that the sound is late too.
func (s *Channel) ping(lastAnswer *atomic.Int64) {
	for s.ctx.Err() == nil {
		if _, err := s.stream.SendRequest(keepaliveRequest, true, nil); err != nil {
			return
		}
		lastAnswer.Store(time.Now().UnixNano())
		time.Sleep(pingInterval)
	}
}
