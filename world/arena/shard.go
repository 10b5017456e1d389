package arena

import "neonbreak/world"

const (
	shardRadius = 8 * world.One
	// mostShards keeps the score in range. No run comes near it.
	mostShards = 1 << 24
)

// GunStep is a lasting change to every ship, once the multiplier has reached From.
type GunStep struct {
	From      int
	Modifiers []Modifier
}

// DropsShards reports whether the multiplier is made of shards, and not of quick kills.
func (r *Rules) DropsShards() bool { return r.ShardLife > 0 }

func (w *World) dropShards(e *Enemy) {
	if !w.Spec.Rules.DropsShards() {
		return
	}
	for range w.KindOf(e).Shards + e.Fed {
		if w.Pickups.Room() > powerUpReserve {
			w.drop(Shard, e.Pos, shardRadius)
		}
	}
}

func (w *World) takeShard(p *Player, at world.Vec) {
	w.shards = min(w.shards+1, mostShards)
	w.Combo.Best = max(w.Combo.Best, w.Multiplier())
	w.emit(world.Event{Kind: EventShard, Seat: p.seat, Value: int32(w.Multiplier()), Pos: at})
}

// growGuns takes the next of the gun's steps if it is due. A step is never lost again.
func (w *World) growGuns() {
	steps := w.Spec.GunSteps
	if w.GunLevel == len(steps) || w.Multiplier() < steps[w.GunLevel].From {
		return
	}
	w.GunLevel++
	for i := range w.Players {
		w.updateStats(&w.Players[i])
	}
	w.announce(EventGunStep, w.GunLevel)
}
