package wire

import (
	"errors"
	"time"
)

// Connection is how a player's own connection is doing.
type Connection struct {
	// Direct is set for a player who runs the game themselves, with their own screen and sound.
	Direct    bool
	Lost      bool
	RoundTrip time.Duration
	// GameKept is set while the link is lost to a server that has said that the player's game will be waiting.
	GameKept bool
}

// Commands are lines for a player to paste into a shell. Any but Join may be empty.
type Commands struct {
	// Replay fetches a replay, once the ID of its entry is added.
	Replay string
	// Join takes a friend to a room, once its code is added.
	Join string
	// Sound plays the player's sound, and Connect would have them run the game themselves.
	Sound, Connect string
}

// ErrGameKept is part of what a player is told as a server stops, if their game has been saved to be played on.
var ErrGameKept = errors.New("your game will be waiting")
