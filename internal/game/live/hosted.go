package live

import (
	"context"
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// This file is what a server's lobby does to a game. Any goroutine may call these.

// ID tells the game from a server's others. It is zero for a local game.
func (g *Game) ID() int {
	if g.plan.Server == nil {
		return 0
	}
	return g.plan.Server.GameID
}

// Header is what the game's replay says of it.
func (g *Game) Header() replay.Header { return g.plan.Header }

// RunLedBy starts a game whose first tick has only one seat's player in it. Otherwise the first to arrive would be
// whoever has the fastest link.
func (g *Game) RunLedBy(ctx context.Context, leader int) {
	commands := slices.Repeat([]world.Command{{Buttons: world.Away}}, g.plan.Seats)
	commands[leader] = world.Command{}
	g.match.Open(commands)
	g.run(ctx, func() bool {
		g.observe(g.world, commands)
		return true
	})
}

// SeatLatecomer gives a seat to a latecomer.
func (g *Game) SeatLatecomer(seat int, player replay.Player) {
	g.credits.admit(latecomer{Player: player, Seat: seat, From: g.match.Ticks()})
	g.retire(seat)
	g.autofireMu.Lock()
	defer g.autofireMu.Unlock()
	delete(g.autofire, seat)
}

// Players lists those whom the saved run counts for. Call it only once the game is Done.
func (g *Game) Players() []replay.Player {
	if !g.plan.Shared {
		return g.plan.Players
	}
	var players []replay.Player
	for _, part := range g.recording.room.Parts {
		players = append(players, part.Player)
	}
	return players
}

// Drop takes a seat from whoever sits in it, and keeps it for their return.
func (g *Game) Drop(seat int) { g.match.Evict(seat) }

// Vacate takes a seat from whoever sits in it, for good.
func (g *Game) Vacate(seat int) {
	g.match.Evict(seat)
	g.match.Vacate(seat)
}

// SetFiles has a seat's progress saved to other files from now on. A guest who comes back has new ones.
func (g *Game) SetFiles(seat int, files save.Player) {
	if tracker := g.trackerOf(seat); tracker != nil {
		tracker.setFiles(files)
	}
}

// NoteVisitors must be told who is in the game's room whenever that may have changed, and whether the room is private.
func (g *Game) NoteVisitors(owners []string, private bool) {
	const mostVisitors = 256
	r := &g.recording
	r.mu.Lock()
	defer r.mu.Unlock()
	r.room.Private = r.room.Private || private
	for _, owner := range owners {
		if !slices.Contains(r.room.Visitors, owner) && len(r.room.Visitors) < mostVisitors {
			r.room.Visitors = append(r.room.Visitors, owner)
		}
	}
}

// Stop ends the game as it stands, and has it saved.
func (g *Game) Stop() {
	g.ending.Store(true)
	g.stop()
}

// Ending reports whether it is too late to take a seat.
func (g *Game) Ending() bool { return g.ending.Load() }

// Entry is the run as it was saved, or empty until it has been.
func (g *Game) Entry() scores.Entry { return g.recording.savedEntry() }

// Results is by seat, and is nil unless a party played the game to its end. Call it only once the game is Done.
func (g *Game) Results() []game.SeatTally { return g.results }
