package room

import (
	"log/slog"
	"time"

	"neonbreak/internal/match"
	"neonbreak/internal/replay"
	"neonbreak/internal/scores"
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
	g.match.Restore(cursor.World)
	g.report(g.recording.resume(b.played))
	for _, e := range g.earners {
		if e.judge != nil {
			e.save()
		}
	}
	// The game may have ended a moment before the process did.
	if cursor.World.Status().Over() {
		g.report(g.campaign.save(cursor.World))
	}
	g.rebuilding.Store(false)
	b.log.Info("brought back a game", "ticks", cursor.Tick, "took", time.Since(began).Round(time.Millisecond))
	return true
}

func (b *rebuild) playSecond(cursor *replay.Cursor) {
	if !b.game.wanted.Load() {
		b.turns <- struct{}{}
		defer func() { <-b.turns }()
	}
	for range min(world.TickRate, b.played.Ticks()-cursor.Tick) {
		// A far client runs a solo game's bots too, and its copies of them have seen every tick.
		if !b.played.Shared {
			showTo(b.game.standIns[1:], cursor.World)
		}
		cursor.Step()
		if cursor.Err != nil {
			return
		}
		for _, e := range b.game.earners {
			e.observe(cursor.World)
		}
	}
}

func showTo(bots []match.Bot, w world.World) {
	for _, bot := range bots {
		if bot != nil {
			bot.Command(w)
		}
	}
}

// fail needs the caller to hold the lobby's lock.
func (b *rebuild) fail(cause error) {
	b.log.Error("cannot bring back a game", "error", cause)
	b.lobby.noteLostGame(b.room)
}
