// Package restart keeps a lobby's rooms in a file, so that they outlast the server's process.
package restart

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"os"
	"slices"
	"time"

	"neonbreak/internal/online/lobby"
	"neonbreak/internal/save"
)

// saveEvery is how often the rooms are looked at for a change to save.
const saveEvery = 500 * time.Millisecond

// Keeper has a lobby's rooms outlast its process. A game's ticks are in its replay, so it saves only the rest.
type Keeper struct {
	Lobby *lobby.Lobby
	// Path is the file of rooms, which nobody else may be using.
	Path string
	Log  *slog.Logger
	// Files gives those of the player with an ID, or new ones for a guest.
	Files func(id string) save.Player

	// written is what the file holds, and saved the rooms in that.
	written []byte
	saved   []lobby.SavedRoom
	// unreadable is set while the file is one that must be left as it is.
	unreadable bool
	failing    bool
}

// Load reads the rooms that were saved. It must come before anything else is done with the lobby.
func (k *Keeper) Load() {
	save.RemoveDrafts(k.Path)
	var file roomsFile
	found, err := roomsFormat.Read(k.Path, &file)
	if err != nil {
		k.unreadable = true
		k.Log.Error("the rooms file has been left as it is, and no game will outlast a restart until it is moved away",
			"file", k.Path, "error", err)
		return
	}
	if found {
		k.written = save.Encode(&file)
	}
	k.saved = file.Rooms
	k.Lobby.Expect(k.saved, k.Files, k.Log)
	if len(k.saved) > 0 {
		k.Log.Info("bringing back the rooms", "rooms", len(k.saved))
	}
}

// Run saves the rooms as they change, and a last time when ctx ends. The lobby's own context must end only after Run
// has returned, since that takes the rooms apart.
func (k *Keeper) Run(ctx context.Context) {
	ticker := time.NewTicker(saveEvery)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
		k.saveAndLog()
	}
	if k.failing {
		k.saved = nil
	}
}

// saveAndLog logs only the first of the failures in a row.
func (k *Keeper) saveAndLog() {
	err := k.save()
	if err != nil && !k.failing {
		k.Log.Error("cannot save the rooms", "error", err)
	}
	if monitor := k.Lobby.Monitor; err != nil && monitor != nil {
		monitor.SaveFailures.Add(1)
	}
	k.failing = err != nil
}

func (k *Keeper) save() error {
	if k.unreadable {
		_, err := os.Lstat(k.Path)
		if !errors.Is(err, os.ErrNotExist) {
			return nil
		}
		k.unreadable = false
	}
	rooms := k.Lobby.Snapshot()
	data := save.Encode(&roomsFile{Format: roomsFormat.Newest, Rooms: rooms})
	if bytes.Equal(data, k.written) {
		return nil
	}
	// It has the codes of private rooms, and the addresses of guests.
	if err := save.WritePrivateFile(k.Path, data); err != nil {
		return err
	}
	k.written = data
	k.saved = rooms
	return nil
}

// Keeps reports whether an owner has a seat in a saved room, and whether a game is on there.
// It is for after Run has returned.
func (k *Keeper) Keeps(owner string) (seated, playing bool) {
	for _, r := range k.saved {
		for _, s := range slices.Concat(r.Seats, r.Line) {
			if s.Owner == owner {
				seated = true
				playing = playing || r.Game != nil
			}
		}
	}
	return seated, playing
}
