package lobby

import (
	"cmp"
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/online/wire"
)

// ownedMark is a Mark with the identity of its person, which nobody is shown.
type ownedMark struct {
	wire.Mark
	Identity string `json:"identity"`
}

// addToTally counts a finished game for those who ended it in a seat.
func (r *room) addToTally(results []game.SeatTally) {
	for index, s := range r.seats {
		result := results[index]
		if s.free() || !result.Played {
			continue
		}
		mark := r.markOf(s.identity)
		mark.Name = s.currentName()
		mark.Games++
		mark.Kills += result.Kills
		if result.Won {
			mark.Wins++
		}
	}
	slices.SortStableFunc(r.tally, func(a, b ownedMark) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Kills, a.Kills))
	})
	r.tally = r.tally[:min(len(r.tally), wire.MostTallied)]
}

func (r *room) markOf(identity string) *ownedMark {
	index := slices.IndexFunc(r.tally, func(mark ownedMark) bool { return mark.Identity == identity })
	if index < 0 {
		index = len(r.tally)
		r.tally = append(r.tally, ownedMark{Identity: identity})
	}
	return &r.tally[index]
}

// marks is the tally, with the names that people have now.
func (r *room) marks() []wire.Mark {
	var marks []wire.Mark
	for _, mark := range r.tally {
		if s := r.find(func(s *seat) bool { return s.identity == mark.Identity }); s != nil {
			mark.Name = s.currentName()
		}
		marks = append(marks, mark.Mark)
	}
	return marks
}

// rotate has those who did worst in a finished game make way for those who wait. The winner stays on.
func (r *room) rotate(results []game.SeatTally) {
	var ranked []int
	for index, s := range r.seats {
		if !s.free() && results[index].Played {
			ranked = append(ranked, index)
		}
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(results[a].Points, results[b].Points) })
	waiting := len(slices.DeleteFunc(slices.Clone(r.line), func(s *seat) bool { return !s.contends() }))
	wanted := waiting - (r.request.Mode.Facts().MaxPlayers - r.people())
	for _, index := range ranked[:max(0, min(wanted, len(ranked)-1))] {
		loser := r.seats[index]
		r.report(loser.currentName() + " makes way")
		loser.ready = false
		r.line = append(r.line, loser)
		r.seats[index] = &seat{}
	}
}
