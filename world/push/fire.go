package push

import "slices"

// Heat is the state of a cell of the floor.
type Heat uint8

// The heats. An Ember is harmless, and catches at the next spread.
const (
	Cold Heat = iota
	Ember
	Burning
)

// clearance is the fewest steps from any spawn cell to where a fire starts.
const clearance = 4

var sides = [...]Cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// pits are the top left corners of the waiting room's fires, which are two cells square.
var pits = [...]Cell{{8, 8}, {15, 8}, {8, 15}, {15, 15}}

// HeatAt is Cold for a wall.
func (w *World) HeatAt(c Cell) Heat {
	if !c.OnFloor() {
		return Cold
	}
	return w.floor[c.Y][c.X]
}

// Fires counts the burning cells.
func (w *World) Fires() (count int) {
	for c := range Cells {
		if w.HeatAt(c) == Burning {
			count++
		}
	}
	return count
}

func (w *World) setHeat(c Cell, heat Heat) { w.floor[c.Y][c.X] = heat }

func (w *World) lightPits() {
	for _, corner := range pits {
		for _, offset := range [...]Cell{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			w.setHeat(corner.Add(offset), Burning)
		}
	}
	w.burnThoseStanding()
}

// startFire keeps near the middle, where it is as near to one player as another.
func (w *World) startFire() {
	const reach = 3
	for {
		c := centre.Add(Cell{w.rng.Intn(2*reach+1) - reach, w.rng.Intn(2*reach+1) - reach})
		if !slices.ContainsFunc(spawns[:], func(spawn Cell) bool { return spawn.Steps(c) < clearance }) {
			w.setHeat(c, Burning)
			return
		}
	}
}

// placeEmbers decides the next spread ahead of time, so that players can see it coming.
func (w *World) placeEmbers() {
	for c := range Cells {
		if w.HeatAt(c) != Burning {
			continue
		}
		for _, side := range sides {
			if next := c.Add(side); next.OnFloor() && w.HeatAt(next) == Cold && w.rng.Chance(w.Spec.SpreadChance) {
				w.setHeat(next, Ember)
			}
		}
	}
}

func (w *World) spread() {
	for c := range Cells {
		if w.HeatAt(c) == Ember {
			w.setHeat(c, Burning)
		}
	}
	w.emit(EventSpread, 0, centre, 0)
	w.burnThoseStanding()
}

func (w *World) burnThoseStanding() {
	for i := range w.Players {
		if p := &w.Players[i]; p.standing() && w.HeatAt(p.At) == Burning {
			w.kill(i, EventBurnt)
		}
	}
}

// douse puts out a cell, and each ember beside it that has no other burning neighbour.
func (w *World) douse(seat int, c Cell) {
	w.setHeat(c, Cold)
	for _, side := range sides {
		ember := c.Add(side)
		fed := slices.ContainsFunc(sides[:], func(side Cell) bool { return w.HeatAt(ember.Add(side)) == Burning })
		if w.HeatAt(ember) == Ember && !fed {
			w.setHeat(ember, Cold)
		}
	}
	w.emit(EventDouse, seat, c, 0)
}
