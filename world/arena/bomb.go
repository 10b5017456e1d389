package arena

import "neonbreak/world"

const (
	// shockwaveSpeed outruns every built-in enemy, and is slow enough to watch.
	shockwaveSpeed = 26 * world.One
	// bombMercy covers the ship until the wave has passed all that was near it.
	bombMercy = world.TickRate / 2
)

// Shockwave is a growing circle that destroys every enemy but a boss. A ship has at most one.
type Shockwave struct {
	Pos world.Vec
	// Reach is the radius at which it ends, and is zero if there is no wave.
	Radius, Reach world.Fixed
	// FromBomb is unset for the wave of a ship that has been hit.
	FromBomb bool
}

// doom says what wiped an enemy out, if it was no weapon. Neither kind leaves pieces or gives points.
type doom uint8

const (
	notDoomed doom = iota
	// doomedByBomb still drops shards.
	doomedByBomb
	doomedByHurt
)

// dropBomb does nothing while the last wave is still going out, so that a key that repeats spends one bomb.
func (w *World) dropBomb(p *Player) {
	asked := p.bombRequest
	p.bombRequest = false
	if !asked || p.Bombs == 0 || p.Shockwave.Reach > 0 {
		return
	}
	p.Bombs--
	p.Mercy = max(p.Mercy, bombMercy)
	p.Shockwave = Shockwave{Pos: p.Pos, Reach: w.Stage().Size.Len(), FromBomb: true}
	w.History.mark(w.Time).Bomb = true
	w.emitFor(p, EventBomb)
}

func (w *World) spreadShockwaves() {
	for i := range w.Players {
		p := &w.Players[i]
		wave := &p.Shockwave
		if wave.Reach == 0 {
			continue
		}
		wave.Radius = min(wave.Reach, wave.Radius+shockwaveSpeed)
		w.wipeBullets(wave.Pos, wave.Radius)
		w.doomEnemies(p, wave)
		if wave.Radius == wave.Reach {
			*wave = Shockwave{}
		}
	}
}

func (w *World) doomEnemies(by *Player, wave *Shockwave) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		away := e.Pos.Sub(wave.Pos)
		if e.gone || w.ofBoss(e) || !away.Within(wave.Radius+e.Radius) {
			continue
		}
		e.gone = true
		e.struckBy = by.seat
		e.struckAlong = away.Angle()
		e.doom = doomedByHurt
		if wave.FromBomb {
			e.doom = doomedByBomb
		}
	}
}
