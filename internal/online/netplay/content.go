package netplay

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"sync"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/levels"
)

// content is a server's built-in games. They are data, so a client can run most that differ from its own, but not one
// that needs a shape, a behaviour or a key that it lacks. It finds that out by loading them.
type content struct {
	Fingerprint string `json:"fingerprint"`
	// Games has a replay with no ticks for each mode.
	Games map[string][]byte `json:"games"`
}

// builtinGames has a game of each mode. The seed and the date do not change what a mode's level says.
func builtinGames() []replay.Header {
	var games []replay.Header
	for _, mode := range game.Modes() {
		setup := mode.Setup(levels.Normal, time.Time{})
		games = append(games, replay.Header{Setup: setup, Seats: setup.SoloSeats()})
	}
	return games
}

func fingerprintOf(games []replay.Header) string {
	const length = 12
	digest := sha256.New()
	for _, header := range games {
		digest.Write(header.Level.Tuning)
		digest.Write(header.Level.Text)
	}
	return hex.EncodeToString(digest.Sum(nil)[:length])
}

func contentOf(games []replay.Header) content {
	c := content{Fingerprint: fingerprintOf(games), Games: map[string][]byte{}}
	for _, header := range games {
		c.Games[header.Mode.Name] = replay.Blank(header)
	}
	return c
}

var (
	ownFingerprint  = sync.OnceValue(func() string { return fingerprintOf(builtinGames()) })
	ownContentFrame = sync.OnceValue(func() []byte { return jsonFrame(contentFrame, contentOf(builtinGames())) })
)

// takeContent refuses a server that has a game which this client cannot load.
func (c *Client) takeContent(offered content) error {
	for _, mode := range game.Modes() {
		blank, found := offered.Games[mode.Name]
		if !found {
			continue
		}
		if _, err := replay.Read(bytes.NewReader(blank)); err != nil {
			return fmt.Errorf("%w: it has newer enemies or rules for %s; update neonbreak", ErrIncompatible, mode.Name)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.checkedContent = offered.Fingerprint
	return nil
}
