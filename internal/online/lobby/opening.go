package room

import (
	"context"
	"slices"

	"neonbreak/world"
)

// leader is the seat that must be the first to arrive in the room's next game, or Spectator if that does not matter.
// A game that people drop into to play each other has a waiting room, which whoever has been there longest runs.
func (r *room) leader() int {
	facts := r.request.Mode.Facts()
	if r.solo || !facts.Versus || !facts.DropIn {
		return Spectator
	}
	return slices.IndexFunc(r.seats, func(s *seat) bool { return s.host })
}

// startLedBy starts a game whose first tick has only one seat's player in it. Otherwise the first to arrive would be
// whoever has the fastest link.
func (g *Game) startLedBy(ctx context.Context, leader int) {
	commands := slices.Repeat([]world.Command{{Buttons: world.Away}}, g.plan.Seats)
	commands[leader] = world.Command{}
	g.match.Open(commands)
	g.run(ctx, func() bool {
		g.observe(g.world, commands)
		return true
	})
}
