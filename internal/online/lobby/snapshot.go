package lobby

import (
	"cmp"
	"errors"
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/scores"
	"neonbreak/term/plain"
)

// SavedRoom is a room as it is kept over a restart.
type SavedRoom struct {
	Code    string         `json:"code"`
	Request game.Request   `json:"request"`
	Private bool           `json:"private,omitempty"`
	Solo    bool           `json:"solo,omitempty"`
	Seats   []savedSeat    `json:"seats"`
	Game    *live.Snapshot `json:"game,omitempty"`
	Line    []savedSeat    `json:"line,omitempty"`
	Locked  bool           `json:"locked,omitempty"`
	Barred  []string       `json:"barred,omitempty"`
	Tally   []ownedMark    `json:"tally,omitempty"`
}

// Check returns an error for a room that no lobby would have saved.
func (r *SavedRoom) Check() error {
	switch {
	case !wire.IsCode(r.Code):
		return errors.New("its code is not one")
	case len(r.Seats) > replay.MaxSeats, len(r.Line) > wire.MostInLine+replay.MaxSeats, len(r.Tally) > wire.MostTallied:
		return errors.New("it has too many seats")
	case r.Game != nil:
		return errors.Join(r.Game.Check(), r.Request.Check())
	}
	return r.Request.Check()
}

// Snapshot is the rooms as they stand. It leaves out a solo game that there is nothing of to bring back.
func (l *Lobby) Snapshot() []SavedRoom {
	l.mu.Lock()
	defer l.mu.Unlock()
	var rooms []SavedRoom
	for _, r := range l.rooms {
		saved := r.saved()
		if saved.Game != nil || !r.solo {
			rooms = append(rooms, saved)
		}
	}
	return append(rooms, l.backlog.rooms...)
}

func (r *room) saved() SavedRoom {
	saved := SavedRoom{Code: r.code, Request: r.request, Private: r.private, Solo: r.solo}
	if r.game != nil {
		saved.Game = r.game.Snapshot()
	}
	saved.Seats = saveSeats(r.seats)
	if !r.solo {
		saved.Line = saveSeats(r.line)
	}
	saved.Locked = r.locked
	saved.Barred = slices.Clone(r.barred)
	saved.Tally = slices.Clone(r.tally)
	return saved
}

// savedSeat is free if it has no owner.
type savedSeat struct {
	Owner    string `json:"owner,omitempty"`
	Name     string `json:"name,omitempty"`
	Identity string `json:"identity,omitempty"`
	Host     bool   `json:"host,omitempty"`
	Watching bool   `json:"watching,omitempty"`
}

func saveSeats(seats []*seat) []savedSeat {
	var all []savedSeat
	for _, s := range seats {
		saved := savedSeat{
			Owner: s.currentOwner(), Name: s.currentName(), Identity: s.identity, Host: s.host, Watching: s.watching,
		}
		all = append(all, saved)
	}
	return all
}

func restoreSeats(all []savedSeat) []*seat {
	var seats []*seat
	for _, saved := range all {
		seats = append(seats, &seat{
			owner: saved.Owner, name: savedName(saved.Name), identity: cmp.Or(saved.Identity, saved.Owner),
			host: saved.Host, watching: saved.Watching,
		})
	}
	return seats
}

func savedName(name string) string { return plain.Text(name, scores.LongestName+len(wire.GuestMark)) }
