package room

import (
	"log/slog"
	"time"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// rebuild plays an interrupted game's replay through, to get its world back.
type rebuild struct {
	lobby  *Lobby
	room   *room
	game   *Game
	played *scores.Interrupted
	log    *slog.Logger
	// turns has room for each game that may be rebuilt at once while nobody is waiting for it.
	turns chan struct{}
}

// run reports whether the game can be played on. If not, its replay is left as it is. A game that has been given up
// is still rebuilt, since it has a score to save.
func (b *rebuild) run() (playable bool) {
	began := time.Now()
	g := b.game
	defer func() {
		if !playable {
			b.played.Release()
		}
	}()
	cursor := b.played.Start()
	for cursor.Tick < b.played.Ticks() && cursor.Err == nil {
		if b.lobby.Context.Err() != nil {
			return false
		}
		b.playSecond(cursor)
	}
	if cursor.Err != nil {
		b.lobby.mu.Lock()
		defer b.lobby.mu.Unlock()
		b.fail(cursor.Err)
		return false
	}
	g.resume(b.played, cursor.World)
	b.log.Info("brought back a game", "ticks", cursor.Tick, "took", time.Since(began).Round(time.Millisecond))
	return true
}

func (b *rebuild) playSecond(cursor *replay.Cursor) {
	if !b.game.wanted.Load() {
		b.turns <- struct{}{}
		defer func() { <-b.turns }()
	}
	b.game.catchUp(cursor, min(world.TickRate, b.played.Ticks()-cursor.Tick))
}

// fail needs the caller to hold the lobby's lock.
func (b *rebuild) fail(cause error) {
	b.log.Error("cannot bring back a game", "error", cause)
	b.lobby.noteLostGame(b.room)
}
