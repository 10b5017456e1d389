package progress

import (
	"slices"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// measure is a figure of one run. Those that the world keeps for all seats together are shared by a party.
type measure uint8

const (
	score measure = iota
	multiplier
	kills
	seconds
	waves
	stars
	wins
	// heatWon is the heat of a run that has been won.
	heatWon
	upgrades
	curses
	evolutions
	dashDamage
	secondsUnhit
	// killsOf counts the seat's own kills of one kind, but not those by a bomb or a hit's shockwave.
	killsOf

	// The rest are counted from events.
	dashes
	grazes
	gates
	zones
	purchases
	elites
	extraLives
	bosses
	// bossesUnhit counts the bosses that were beaten with no hit taken since they came.
	bossesUnhit
	// bombKills counts the kills of the latest bomb.
	bombKills
	measureCount
)

// tally is what one seat has done in a run that the world does not keep.
type tally struct {
	seat   int
	counts [measureCount]int64
	// kindKills is indexed like the Spec's enemies.
	kindKills []int64
	// unhitSince is the world's Time when the ship was last hit or out of play.
	unhitSince int
	// bossSince is the world's Time when the bosses now in the arena began to come.
	bossSince   int
	inBossFight bool
	// bombing is set if the ship's bomb was going off after the tick before.
	bombing bool
	// shopping is set if a shop was open after the tick before.
	shopping bool
}

// count takes in a tick.
func (t *tally) count(w *arena.World) {
	ship := &w.Players[t.seat]
	if !ship.InPlay() {
		t.unhitSince = w.Time
	}
	for _, e := range w.Events() {
		t.countShared(w, e)
		if int(e.Seat) == t.seat {
			t.countOwn(w, e)
		}
	}
	t.bombing = ship.Shockwave.FromBomb
	t.shopping = ship.Offer.Shopping
	t.watchBosses(w)
}

func (t *tally) countShared(w *arena.World, e world.Event) {
	switch {
	case e.Kind == arena.EventExtraLife:
		t.counts[extraLives]++
	case e.Kind == arena.EventCleared && w.Elite && w.Wave == w.WaveCount():
		t.counts[elites]++
	}
}

func (t *tally) countOwn(w *arena.World, e world.Event) {
	switch e.Kind {
	case arena.EventDash:
		t.counts[dashes]++
	case arena.EventGraze:
		t.counts[grazes]++
	case arena.EventZoneEntered:
		t.counts[zones]++
	case arena.EventHurt, arena.EventDeath:
		t.unhitSince = w.Time
	case arena.EventBomb:
		t.counts[bombKills] = 0
		t.bombing = true
	case arena.EventUpgrade:
		if t.shopping {
			t.counts[purchases]++
		}
	case arena.EventEnemyBlast:
		if w.Spec.Enemies[e.Subject].Link != arena.Unlinked {
			t.counts[gates]++
		}
	case arena.EventKill:
		// Only a kill that a shockwave has not made gives points.
		if e.Value > 0 {
			t.kindKills[e.Subject]++
		} else if t.bombing {
			t.counts[bombKills]++
		}
	}
}

// watchBosses counts a fight as won once no boss is left, however many bodies it had.
func (t *tally) watchBosses(w *arena.World) {
	fighting := w.Boss() != nil || t.inBossFight && w.BossDue()
	switch {
	case fighting && !t.inBossFight:
		t.bossSince = w.Time
	case !fighting && t.inBossFight:
		t.counts[bosses]++
		if t.unhitSince < t.bossSince {
			t.counts[bossesUnhit]++
		}
	}
	t.inBossFight = fighting
}

// figure is how far the run has come towards a challenge.
func (t *tally) figure(w *arena.World, c *Challenge) int64 {
	ship := &w.Players[t.seat]
	if c.with != "" && !carries(w, ship, c.with) {
		return 0
	}
	switch c.measure {
	case score:
		return w.Score
	case multiplier:
		return int64(w.Combo.Best)
	case kills:
		return int64(w.Kills)
	case seconds:
		return int64(w.Time / world.TickRate)
	case waves:
		return int64(w.TotalWaves)
	case stars:
		return int64(w.Stars())
	case wins:
		return ifWon(w, 1)
	case heatWon:
		return ifWon(w, stacks(w, ship, arena.Hardship))
	case upgrades:
		return stacks(w, ship, arena.Common, arena.Rare, arena.Cursed, arena.Evolution, arena.Tactic)
	case curses:
		return stacks(w, ship, arena.Cursed)
	case evolutions:
		return stacks(w, ship, arena.Evolution)
	case dashDamage:
		return int64(ship.Dealt[arena.ByDash])
	case secondsUnhit:
		return int64((w.Time - t.unhitSince) / world.TickRate)
	case killsOf:
		return t.killsOf(w, c.of)
	}
	return t.counts[c.measure]
}

func (t *tally) killsOf(w *arena.World, kind string) int64 {
	for row := range w.Spec.Enemies {
		if w.Spec.Enemies[row].Name == kind {
			return t.kindKills[row]
		}
	}
	return 0
}

func ifWon(w *arena.World, figure int64) int64 {
	if w.Phase != arena.Won {
		return 0
	}
	return figure
}

func carries(w *arena.World, ship *arena.Player, upgrade string) bool {
	row := w.Spec.UpgradeNamed(upgrade)
	return row >= 0 && ship.Upgrades[row] > 0
}

// stacks counts a ship's upgrades of some classes.
func stacks(w *arena.World, ship *arena.Player, classes ...arena.Class) int64 {
	var count int64
	for row := range w.Spec.Upgrades {
		if ship.Upgrades[row] > 0 && slices.Contains(classes, w.Spec.Upgrades[row].Class) {
			count += int64(ship.Upgrades[row])
		}
	}
	return count
}
