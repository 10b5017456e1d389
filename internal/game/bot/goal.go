package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// How much a goal draws the bot, against the cost of danger on the way.
const (
	idlePull, engagePull = 1, 2
	scrapPull, shardPull = 3, 4
	prizePull, zonePull  = 6, 7
)

// goal is where the bot would like to be, and how much.
func (b *Bot) goal(w *arena.World, me *arena.Player, at world.Vec) (goal world.Vec, pull int) {
	const scrapReach = 170 * world.One
	goal, pull = w.Stage().Bounds().Centre(), idlePull
	if e := b.pickTarget(w, at); e != nil {
		goal, pull = e.Pos.Add(at.Sub(e.Pos).WithLen(standOff(me, e))), engagePull
		tooFar := !e.Pos.Sub(at).Within(standOff(me, e))
		if !w.InSight(at, e.Pos, 0) || tooFar && !canFly(w, me, at, goal) {
			goal = b.detour(w, me, at, e.Pos)
		}
	}
	if shard, found := nearestShard(w, at); found {
		goal, pull = shard, shardPull
	}
	for i := range w.Pickups {
		item := &w.Pickups[i]
		worth := prizePull
		if item.Kind == arena.Scrap {
			worth = scrapPull
		}
		inReach := worth == prizePull || item.Pos.Sub(at).Within(scrapReach)
		if item.Kind != arena.Shard && worth > pull && inReach && w.InSight(at, item.Pos, me.Radius) {
			goal, pull = item.Pos, worth
		}
	}
	if way, found := throughGate(w, at); found && (!w.Armed(me) && pull < shardPull || crowded(w, way)) {
		goal, pull = way, prizePull
	}
	if zone := nearestZone(w, at); zone != nil && (pull < shardPull || crowded(w, at)) {
		goal, pull = zone.Pos, zonePull
	}
	return goal, pull
}

// nearestShard is the nearest one that will still be there when the ship arrives.
func nearestShard(w *arena.World, at world.Vec) (place world.Vec, found bool) {
	const reach = 300 * world.One
	speed := max(1, w.Spec.Ship.Stats.PerTick(arena.StatSpeed))
	least := reach
	for i := range w.Pickups {
		item := &w.Pickups[i]
		if item.Kind != arena.Shard || !item.Pos.Sub(at).Within(least) {
			continue
		}
		// One that is already flying to the ship needs no fetching.
		distance := item.Pos.Sub(at).Len()
		if int(distance/speed) < item.Life && distance > w.Spec.Ship.Stats[arena.StatMagnet]/2 {
			place, least, found = item.Pos, distance, true
		}
	}
	return place, found
}

// throughGate is a place just beyond the middle of the nearest gate.
func throughGate(w *arena.World, at world.Vec) (place world.Vec, found bool) {
	const beyond = 40 * world.One
	var nearest world.Vec
	for i := range w.Enemies {
		e, twin := &w.Enemies[i], w.LeaderOf(i)
		if twin == nil || w.KindOf(e).Link != arena.GateLink || e.Age < arena.LinkTell {
			continue
		}
		way := e.Pos.Lerp(twin.Pos, world.One/2).Sub(at)
		if !found || way.Dot(way) < nearest.Dot(nearest) {
			nearest, found = way, true
		}
	}
	return at.Add(nearest).Add(nearest.WithLen(beyond)), found
}

// crowded reports whether a good many enemies are near a place.
func crowded(w *arena.World, at world.Vec) bool {
	const near, many = 200 * world.One, 8
	count := 0
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Pos.Sub(at).Within(near) && !w.KindOf(e).Optional {
			count++
		}
	}
	return count >= many
}

// nearestZone leaves out those that are about to close.
func nearestZone(w *arena.World, at world.Vec) *arena.Zone {
	const closing = world.TickRate * 2 / 3
	var best *arena.Zone
	for i := range w.Zones {
		zone := &w.Zones[i]
		if zone.Life > closing && (best == nil || zone.Pos.Sub(at).Within(best.Pos.Sub(at).Len())) {
			best = zone
		}
	}
	return best
}
