package room

import (
	"cmp"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/term/plain"
)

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

func savedName(name string) string { return plain.Text(name, scores.LongestName+len(GuestMark)) }

func (l latecomer) misplaced() bool { return l.Seat < 0 || l.Seat >= replay.MaxSeats }
