package tanks

import "neonbreak/world"

const (
	// CrateSize is the side of a crate.
	CrateSize  = 4 * world.One
	mostCrates = 2
	// A crate comes down on a parachute from dropHeight, at dropSpeed m/s.
	dropHeight = 70 * world.One
	dropSpeed  = 18 * world.One
)

// Crate holds one more of a weapon for whoever hits it.
type Crate struct {
	// Pos is the middle of its underside.
	Pos    world.Vec
	Weapon Weapon
}

func (c *Crate) box() world.Rect { return boxOn(c.Pos, CrateSize, CrateSize) }

// dropCrate keeps to the middle of the field, away from both tanks.
func (w *World) dropCrate() {
	if w.Spec.Crates && w.rng.Chance(w.Spec.CrateChance) {
		w.Crates.Add(Crate{
			Pos:    world.Vec{X: w.rng.Between(Width*3/10, Width*7/10), Y: dropHeight},
			Weapon: Heavy + Weapon(w.rng.Intn(int(originalWeapons-Heavy))),
		})
	}
}

func (w *World) lowerCrates() {
	for i := range w.Crates {
		c := &w.Crates[i]
		c.Pos.Y = max(c.Pos.Y-dropSpeed/world.TickRate, w.support(c.Pos.X, CrateSize/2))
	}
}

func (w *World) winCrates(blast world.Vec, radius world.Fixed) {
	w.Crates.Keep(func(c *Crate) bool {
		won := touches(c.box(), blast, radius)
		if won {
			w.Tanks[w.Turn].Stock[c.Weapon]++
			w.emit(EventCrate, w.Turn, c.Pos, int(c.Weapon))
		}
		return !won
	})
}
