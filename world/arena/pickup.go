package arena

import "neonbreak/world"

// The Kinds of the pickups that are not power-ups.
const (
	Scrap = -1
	Shard = -2
)

const (
	scrapRadius   = 6 * world.One
	powerUpRadius = 18 * world.One
	scatterSpeed  = 3 * world.One
	pickupDrag    = world.One * 9 / 10
	magnetSpeed   = 14 * world.One
	magnetGrip    = world.One / 5
	// powerUpReserve is the number of places in the pool of pickups that scrap
	// leaves free for power-ups.
	powerUpReserve = 16
)

// Pickup is scrap, a shard, or a power-up by its row.
type Pickup struct {
	Body
	Kind int
	Life int

	vel world.Vec
}

func (w *World) dropLoot(by *Player, e *Enemy) {
	if !w.Spec.Rules.Drops {
		return
	}
	for range w.KindOf(e).Scrap {
		// With no room on the floor, scrap goes straight to the player.
		if w.Pickups.Room() <= powerUpReserve {
			by.Scrap++
		} else {
			w.drop(Scrap, e.Pos, scrapRadius)
		}
	}
	if w.rng.Chance(by.Stats[StatLuck]) {
		w.dropPowerUp(e.Pos)
	}
}

func (w *World) dropPowerUp(at world.Vec) {
	chosen, total := 0, 0
	for i := range w.Spec.PowerUps {
		weight := w.Spec.PowerUps[i].Weight
		total += weight
		if weight > 0 && w.rng.Intn(total) < weight {
			chosen = i
		}
	}
	if w.Spec.Rules.Drops && total > 0 {
		w.drop(chosen, at, powerUpRadius)
	}
}

// drop adds a pickup, unless the pool is full.
func (w *World) drop(kind int, at world.Vec, radius world.Fixed) {
	life := w.Spec.Rules.PickupLife
	if kind == Shard {
		life = w.Spec.Rules.ShardLife
	}
	w.Pickups.Add(Pickup{
		Body: Body{Pos: at, From: at, Radius: radius},
		Kind: kind, Life: life,
		vel: w.rng.Angle().Vec(w.rng.Between(0, scatterSpeed)),
	})
}

// movePickups draws scrap to a ship, even through walls: from nearby during a
// wave, and from anywhere between waves. Shards must be fetched: they come only
// from nearby, and never into a zone.
func (w *World) movePickups() {
	stage := w.Stage()
	betweenWaves := w.Phase == Cleared || w.clock < 0
	for i := range w.Pickups {
		item := &w.Pickups[i]
		p := w.nearestPlayer(item.Pos)
		toward := p.Pos.Sub(item.Pos)
		item.From = item.Pos
		near := toward.Within(p.Stats[StatMagnet])
		if item.Kind == Scrap && (betweenWaves || near) || item.Kind == Shard && near && !w.Sheltered(p) {
			item.vel = item.vel.Lerp(toward.WithLen(magnetSpeed), magnetGrip)
			item.Pos = item.Pos.Add(item.vel)
			continue
		}
		item.vel = item.vel.Scale(pickupDrag)
		item.Pos = stage.Slide(item.Pos, item.Pos.Add(item.vel), item.Radius)
		item.gone = countDown(&item.Life)
	}
}

func (w *World) pickupMeetsPlayer(t touch) {
	item, p := &w.Pickups[t.mover], &w.Players[t.target]
	item.gone = true
	if item.Kind == Scrap {
		p.Scrap++
		w.emitFor(p, EventScrap)
		w.raiseAtShip(p, OnScrap)
		return
	}
	if item.Kind == Shard {
		w.takeShard(p, item.Pos)
		return
	}
	power := &w.Spec.PowerUps[item.Kind]
	w.emit(world.Event{Kind: EventPowerUp, Seat: p.seat, Subject: int32(item.Kind), Pos: item.Pos})
	p.Boosts[item.Kind] = power.Ticks
	w.updateStats(p)
	p.heal(power.Heal)
	if power.Bomb > 0 {
		w.emitFor(p, EventBomb)
		w.wipeBullets(p.Pos, everywhere)
		w.explode(blow{p, power.Bomb, ByArena}, p.Pos, everywhere)
	}
}
