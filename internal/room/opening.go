package room

import (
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

// startLedBy is startWith for a game whose first tick has only one seat's player in it. Otherwise the first to arrive
// would be whoever has the fastest link.
func (p Plan) startLedBy(leader int, l *Lobby, w world.World) *Game {
	commands := slices.Repeat([]world.Command{{Buttons: world.Away}}, p.Seats)
	commands[leader] = world.Command{}
	w.Step(commands)
	g := p.newGame(w, l.Guard)
	g.vacateUntaken()
	g.run(l.Context, w, func() bool {
		g.observe(w, commands)
		return true
	})
	return g
}
