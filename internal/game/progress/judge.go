package progress

import (
	"slices"

	"neonbreak/internal/game"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Gains is what one run has added to a player's record that is worth telling them of.
type Gains struct {
	// Challenges names those that were met for the first time, in order.
	Challenges []string `json:"challenges,omitempty"`
	// Heat is the step that the run has opened, or zero.
	Heat int `json:"heat,omitempty"`
}

// Record has the gains and nothing else.
func (g Gains) Record() Record { return Record{Challenges: g.Challenges, Heat: g.Heat} }

// Judge follows one seat through one run. It only reads the world.
type Judge struct {
	mode game.Mode
	// openHeat is as it was before the run.
	openHeat int
	tally    tally
	// attempts are the challenges that count in the mode and had not been met.
	attempts []attempt
	gains    Gains
	// The rest are indexed like the rows of the spec, which is nil before the first tick.
	spec                    *arena.Spec
	metEnemies, metUpgrades []bool
}

type attempt struct {
	Challenge
	best int64
}

// Counts reports whether runs of a mode add to a player's record.
func Counts(mode game.Mode) bool { return mode.Game == game.Arena && !mode.FromFile }

// NewJudge makes a judge for a mode that Counts, and a player with a record.
func NewJudge(mode game.Mode, seat int, before Record) *Judge {
	j := &Judge{mode: mode, openHeat: before.Heat, tally: tally{seat: seat}}
	for _, challenge := range challenges {
		if challenge.countsIn(mode) && !before.HasMet(challenge) {
			j.attempts = append(j.attempts, attempt{Challenge: challenge})
		}
	}
	return j
}

// Observe must be called after every tick. It reports whether the Gains have grown.
func (j *Judge) Observe(played world.World) (gained bool) {
	w := played.(*arena.World)
	if j.spec == nil {
		j.begin(w)
	}
	j.tally.count(w)
	// What a party does while a player is gone is not theirs.
	if w.Players[j.tally.seat].Away() {
		return false
	}
	j.meet(w)
	for i := range j.attempts {
		a := &j.attempts[i]
		if a.best == a.Goal {
			continue
		}
		a.best = max(a.best, min(a.Goal, j.tally.figure(w, &a.Challenge)))
		if a.best == a.Goal {
			j.gains.Challenges = append(j.gains.Challenges, a.Name)
			gained = true
		}
	}
	opened := j.openNextHeat(w)
	return gained || opened
}

func (j *Judge) begin(w *arena.World) {
	j.spec = w.Spec
	j.metEnemies = make([]bool, len(w.Spec.Enemies))
	j.metUpgrades = make([]bool, len(w.Spec.Upgrades))
	j.tally.kindKills = make([]int64, len(w.Spec.Enemies))
	// One tick has been played already.
	j.tally.unhitSince = w.Time - 1
}

// meet notes the enemies that are in the arena, and the upgrades that the ship has or is offered.
func (j *Judge) meet(w *arena.World) {
	for i := range w.Enemies {
		j.metEnemies[w.Enemies[i].Kind] = true
	}
	ship := &w.Players[j.tally.seat]
	for row := range j.metUpgrades {
		if ship.Upgrades[row] > 0 {
			j.metUpgrades[row] = true
		}
	}
	for _, row := range ship.Offer.Upgrades[:ship.Offer.Count] {
		j.metUpgrades[row] = true
	}
}

func (j *Judge) openNextHeat(w *arena.World) (opened bool) {
	if w.Phase != arena.Won || !j.mode.Builds {
		return false
	}
	next := 1 + int(stacks(w, &w.Players[j.tally.seat], arena.Hardship))
	if next <= j.openHeat || next > len(game.Hardships()) {
		return false
	}
	j.gains.Heat = next
	return true
}

// Gains is what the run has gained so far.
func (j *Judge) Gains() Gains {
	return Gains{Challenges: slices.Clone(j.gains.Challenges), Heat: j.gains.Heat}
}

// Record is all that the run has come to so far, to be merged into the player's.
func (j *Judge) Record() Record {
	record := j.Gains().Record()
	record.Best = map[string]int64{}
	for _, a := range j.attempts {
		if a.best > 0 {
			record.Best[a.Name] = a.best
		}
	}
	for row, met := range j.metEnemies {
		if met {
			record.Enemies = append(record.Enemies, j.spec.Enemies[row].Name)
		}
	}
	for row, met := range j.metUpgrades {
		if met {
			record.Upgrades = append(record.Upgrades, j.spec.Upgrades[row].Name)
		}
	}
	return record
}
