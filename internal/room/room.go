package room

import (
	"errors"
	"fmt"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/progress"
	"neonbreak/internal/replay"
)

// room is some people who play together, and their game if one is on.
type room struct {
	code    string
	request game.Request
	private bool
	// A solo room holds one player's game so that it can be watched and returned to.
	solo bool
	// seats keep their places while there is a game. The first is the host's.
	seats []*seat
	game  *Game
	chat  []Line
}

// seat is taken if it has a member, kept if it has only an owner, and otherwise free.
type seat struct {
	member *Member
	ready  bool
	// name is that of the last member to have left the seat.
	name string

	// owner may take the seat back until expiry fires.
	owner     string
	expiry    *time.Timer
	droppedAt time.Time
	// ownerArrival is the arrival number of the connection that was dropped.
	ownerArrival int
}

func (s *seat) free() bool { return s.member == nil && s.owner == "" }

// stopKeeping ends a dropped player's claim on the seat.
func (s *seat) stopKeeping() {
	s.owner = ""
	if s.expiry != nil {
		s.expiry.Stop()
	}
}

// vacate tells the game, if there is one, that nobody is expected in a seat.
func (r *room) vacate(index int) {
	if r.game != nil {
		r.game.match.Vacate(index)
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
	return !r.solo && (r.game == nil || facts.DropIn) && r.people() < facts.MaxPlayers
}

// plan is the game that the room would start now, or why it cannot.
func (r *room) plan(seed uint64) (Plan, error) {
	facts := r.request.Mode.Facts()
	if len(r.seats) < facts.MinPlayers {
		return Plan{}, errors.New("wait for a partner, or give one the code " + r.code)
	}
	if len(r.seats) > facts.MaxPlayers {
		return Plan{}, fmt.Errorf("%s is for at most %d players", r.request.Mode.Name, facts.MaxPlayers)
	}
	request := r.request
	var records []progress.Store
	for _, s := range r.seats {
		if s.member == nil {
			return Plan{}, errors.New(s.name + " is not back yet")
		}
		request.Loadouts = append(request.Loadouts, s.member.loadout)
		records = append(records, s.member.progress)
	}
	setup, err := request.Setup(seed, time.Now())
	if err != nil {
		return Plan{}, err
	}
	header := replay.Header{Setup: setup, Seats: facts.Seats(len(r.seats)), Shared: true}
	for i, s := range r.seats {
		if i > 0 && !s.ready {
			return Plan{}, errors.New(s.member.player.Name + " is not ready")
		}
		header.Players = append(header.Players, s.member.player)
	}
	return Plan{Header: header, Progress: records}, nil
}
