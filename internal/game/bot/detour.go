package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// waypoint is a place to turn at, just off the corner of a wall.
type waypoint struct {
	pos world.Vec
	// way is the length of the shortest way found from it to the target, if reached is set.
	way              world.Fixed
	reached, settled bool
}

// detour is a place to fly towards to get round the walls that hide a target. Not every enemy comes to the ship.
func (b *Bot) detour(w *arena.World, me *arena.Player, at, target world.Vec) world.Vec {
	// The place is well beyond the turn, or the bot would stop short for fear of passing it.
	const beyond = 150 * world.One
	b.placeWaypoints(w, target)
	turn, shortest := target, world.Fixed(-1)
	// This is Dijkstra's search, outwards from the target.
	for from := b.nextWaypoint(); from != nil; from = b.nextWaypoint() {
		from.settled = true
		way := from.way + from.pos.Sub(at).Len()
		if (shortest < 0 || way < shortest) && canFly(w, me, at, from.pos) {
			turn, shortest = from.pos, way
		}
		for i := range b.waypoints {
			to := &b.waypoints[i]
			way := from.way + from.pos.Sub(to.pos).Len()
			if (!to.reached || way < to.way) && w.InSight(from.pos, to.pos, me.Radius) {
				to.way, to.reached = way, true
			}
		}
	}
	return at.Add(turn.Sub(at).WithLen(beyond))
}

// canFly reports whether no wall is in the ship's way. One that it is sliding along is not.
func canFly(w *arena.World, me *arena.Player, from, to world.Vec) bool {
	return w.InSight(from, to, me.Radius-world.One)
}

// placeWaypoints marks those from which the target can be seen as reached.
func (b *Bot) placeWaypoints(w *arena.World, target world.Vec) {
	const berth = 45 * world.One
	b.waypoints = b.waypoints[:0]
	stage := w.Stage()
	for _, wall := range stage.Walls {
		r := wall.Grow(berth)
		for _, pos := range [...]world.Vec{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}} {
			if stage.Bounds().Contains(pos) {
				b.waypoints = append(b.waypoints, waypoint{
					pos: pos, way: pos.Sub(target).Len(), reached: w.InSight(pos, target, 0),
				})
			}
		}
	}
}

// nextWaypoint is the nearest to the target of those that are reached and not settled, or nil.
func (b *Bot) nextWaypoint() *waypoint {
	var next *waypoint
	for i := range b.waypoints {
		if p := &b.waypoints[i]; p.reached && !p.settled && (next == nil || p.way < next.way) {
			next = p
		}
	}
	return next
}
