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
	// escortDelay lets a boss be seen alone before what it brings.
	escortDelay = 6 * world.TickRate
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
	w.toughness = compound(endless.ToughnessGrowth, step)
	if endless.LimitBosses {
		w.bossToughness = compound(endless.BossToughnessGrowth, step)
	}
	budget := endless.Budget + endless.Growth*step
	if !divides(endless.BossEvery, w.Wave) || len(endless.Bosses) == 0 {
		w.inventGroups(&rng, budget, 0, endless.Length)
		return
	}
	turn := w.Wave/endless.BossEvery - 1
	w.queueGroup(Group{Kind: endless.boss(&rng, turn), Count: 1})
	if endless.SecondBossFrom > 0 && w.Wave >= endless.SecondBossFrom {
		w.queueGroup(Group{Time: escortDelay, Kind: endless.boss(&rng, max(0, turn-1)), Count: 1})
	}
	if endless.EscortFrom > 0 && w.Wave >= endless.EscortFrom {
		// A boss lasts longer than a usual wave.
		w.inventGroups(&rng, endless.EscortShare.Times(budget), escortDelay, 2*endless.Length)
	}
}

// compound is a multiplier that has grown by a share so many times.
func compound(growth world.Fixed, times int) world.Fixed {
	multiplier := world.One
	for range times {
		multiplier = min(toughest, multiplier.Mul(world.One+growth))
	}
	return multiplier
}

// boss draws from the set of bosses whose turn it is.
func (e *Endless) boss(rng *world.RNG, turn int) int {
	choices := max(1, e.BossChoices)
	return e.Bosses[(turn*choices+rng.Intn(choices))%len(e.Bosses)]
}

// inventGroups spends a budget on groups that arrive over length ticks from start.
func (w *World) inventGroups(rng *world.RNG, budget, start, length int) {
	endless := w.Spec.Endless
	groups := min(mostGroups, fewestGroups+(w.Wave-1)/2)
	share := budget / groups
	for i := range groups {
		recruit := endless.pick(rng, w.Wave, i == 0)
		group := Group{
			Time:      start + length*i/groups,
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
