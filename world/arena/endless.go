package arena

import "neonbreak/world"

const (
	// Growth stops at this wave, long after any ship can last, so that the
	// arithmetic stays in range.
	steepestWave = 500
	toughest     = 2000 * world.One
	fewestGroups = 4
	mostGroups   = 12
	largestGroup = 40
	// The gaps between the members of a trickle, of a formation that is drawn, and of one that the roster names.
	trickleInterval, formationInterval, crowdInterval = 24, 4, 1
	// Invented waves draw from this many formations. It is not FormationCount,
	// so that a new formation leaves the waves of old seeds as they were.
	inventedFormations = int(inCorners) + 1
)

// inventWave depends on the seed and the wave's number alone, so that everyone
// who plays a seed meets the same waves.
func (w *World) inventWave() {
	endless := w.Spec.Endless
	rng := w.seed.Fork(w.Wave)
	step := min(w.Wave, steepestWave) - 1
	w.speed = min(endless.MaxSpeed, world.One+endless.SpeedGrowth*world.Fixed(step))
	w.toughness = world.One
	for range step {
		w.toughness = min(toughest, w.toughness.Mul(world.One+endless.ToughnessGrowth))
	}
	if divides(endless.BossEvery, w.Wave) && len(endless.Bosses) > 0 {
		boss := endless.Bosses[(w.Wave/endless.BossEvery-1)%len(endless.Bosses)]
		w.queueGroup(Group{Kind: boss, Count: 1})
		return
	}
	groups := min(mostGroups, fewestGroups+step/2)
	share := (endless.Budget + endless.Growth*step) / groups
	for i := range groups {
		recruit := endless.pick(&rng, w.Wave, i == 0)
		group := Group{
			Time:      endless.Length * i / groups,
			Interval:  formationInterval,
			Kind:      recruit.Kind,
			Count:     max(1, min(largestGroup, share/recruit.Cost)),
			Formation: Formation(rng.Intn(inventedFormations)),
		}
		if recruit.Formed {
			group.Formation = recruit.Formation
			group.Interval = crowdInterval
		}
		if group.Formation == atRandom {
			group.Interval = trickleInterval
		}
		w.queueGroup(group)
	}
}

// pick draws from the kinds that a wave may use. A wave opens with the kind
// that is new in it, so that the player meets that one alone.
func (e *Endless) pick(rng *world.RNG, wave int, opening bool) Recruit {
	chosen := e.Roster[0]
	seen := 0
	for _, recruit := range e.Roster {
		if opening && recruit.From == wave {
			return recruit
		}
		if recruit.From <= wave {
			seen++
			if rng.Intn(seen) == 0 {
				chosen = recruit
			}
		}
	}
	return chosen
}
