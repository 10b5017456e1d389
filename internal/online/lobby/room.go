package lobby

import (
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
)

// room is some people who play together, and their game if one is on.
type room struct {
	code    string
	request game.Request
	private bool
	// A solo room holds one player's game so that it can be watched and returned to.
	solo bool
	// seats keep their places while there is a game.
	seats []*seat
	// line has those who wait for a seat, the next first, and those who only watch.
	line []*seat
	game *live.Game
	// hold is why a game that was brought back after a restart is not running yet.
	hold wire.Hold
	chat []chatLine

	locked bool
	// barred has the owners whom the host has put out.
	barred []string
	tally  []ownedMark
	// numbered is the last id that a seat was given.
	numbered int
	// activeAt is when a game was last on, or anyone last did anything. idleCheck is nil if there is no limit on that.
	activeAt  time.Time
	idleCheck *time.Timer
}

// seat is one person's place in a room, which moves with them between the seats and the line.
// It is taken if it has a member, kept if it has only an owner, and otherwise free.
type seat struct {
	member *Member
	ready  bool
	// id is how the host names the person, and identity is what the tally knows them by.
	id       int
	identity string
	host     bool
	// watching is set for someone in the line who wants no seat.
	watching bool
	// name is that of the last member to have left the seat.
	name string

	// owner may take the seat back until expiry fires.
	owner     string
	expiry    *time.Timer
	droppedAt time.Time
	// ownerArrival is the arrival number of the connection that was dropped.
	ownerArrival int
	// quit is set if the owner was not dropped, but closed the game.
	quit bool
}

func (s *seat) free() bool { return s.member == nil && s.owner == "" }

// stopKeeping ends a dropped player's claim on the seat.
func (s *seat) stopKeeping() {
	s.owner = ""
	s.quit = false
	if s.expiry != nil {
		s.expiry.Stop()
	}
}

// people counts those who have a seat or are coming back to one.
func (r *room) people() int {
	count := 0
	for _, s := range r.seats {
		if !s.free() {
			count++
		}
	}
	return count
}

func (r *room) hasSpace() bool {
	facts := r.request.Mode.Facts()
	joinable := r.game == nil || facts.DropIn && !r.game.Ending()
	return !r.solo && joinable && r.people() < facts.MaxPlayers
}

// plan is the game that the room would start now with a party.
func (r *room) plan(party []*seat, seed uint64) (live.Plan, error) {
	facts := r.request.Mode.Facts()
	request := r.request
	plan := live.Plan{Header: replay.Header{Seats: facts.MaxPlayers, Shared: true}}
	for _, s := range party {
		request.Loadouts = append(request.Loadouts, s.member.loadout)
		plan.Files = append(plan.Files, s.member.files)
		plan.Players = append(plan.Players, s.member.player)
	}
	var err error
	plan.Setup, err = request.Setup(seed, time.Now())
	plan.SpareSeats = plan.Seats - facts.Seats(len(party))
	return plan, err
}
