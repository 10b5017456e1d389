package arena

import (
	"math"

	"neonbreak/world"
)

// MaxBombs is the most that a ship can hold.
const MaxBombs = 9

// NextLife is the score that earns the next life, or zero if none does.
func (w *World) NextLife() int64 { return w.milestone(w.Spec.Rules.FirstLife, w.livesEarned) }

// NextBomb is the score that earns the next bomb, or zero if none does.
func (w *World) NextBomb() int64 { return w.milestone(w.Spec.Rules.FirstBomb, w.bombsEarned) }

// milestone compounds, as the score does, or a good run would never end.
func (w *World) milestone(first int64, passed int) int64 {
	growth := int64(w.Spec.Rules.MilestoneGrowth)
	score := first
	for range passed {
		if score > math.MaxInt64/growth {
			return 0
		}
		score *= growth
	}
	return score
}

// passMilestones gives every ship what the score has earned. A life also brings back a fallen one.
func (w *World) passMilestones() {
	if next := w.NextLife(); next > 0 && w.Score >= next && w.nearestPlayer(world.Vec{}).InPlay() {
		w.livesEarned++
		for i := range w.Players {
			p := &w.Players[i]
			if !p.Alive() && !p.Spare {
				w.revive(p, 0)
			}
			w.updateStats(p)
			p.heal(1)
		}
		w.announce(EventExtraLife, 0)
	}
	if next := w.NextBomb(); next > 0 && w.Score >= next {
		w.bombsEarned++
		for i := range w.Players {
			w.Players[i].Bombs = min(MaxBombs, w.Players[i].Bombs+1)
		}
		w.announce(EventExtraBomb, 0)
	}
}
