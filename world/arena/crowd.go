package arena

import "neonbreak/world"

// This file has the formations that stand on the floor, where the others follow the edge.

// placeTries is how many places a formation may try for one enemy before the edge is used instead.
const placeTries = 12

// placeOnFloor finds a place that is safe for the next enemy of a group, and reports whether there was one.
func (w *World) placeOnFloor(g *pendingGroup, e edge) (world.Vec, bool) {
	formation := &formations[g.Formation]
	radius := w.Spec.Enemies[g.Kind].Radius
	if g.sent == 0 && formation.origin != nil {
		g.origin = formation.origin(w, e)
	}
	for try := range placeTries {
		at := formation.onFloor(w, g, e, try)
		if at == e.floor.Clamp(at) && w.clearance(at, radius) >= w.Spec.Rules.SafeDistance {
			return at, true
		}
	}
	return world.Vec{}, false
}

// pickCorner draws one of the corners that are well away from every player, or else takes the farthest.
func (w *World) pickCorner(e edge) world.Vec {
	f := e.floor
	corners := [...]world.Vec{f.Min, {X: f.Max.X, Y: f.Min.Y}, f.Max, {X: f.Min.X, Y: f.Max.Y}}
	return w.drawFarthest(corners, func(corner world.Vec) world.Fixed {
		return w.nearestPlayer(corner).Pos.Sub(corner).Len() * 2 / 3
	})
}

// pickSide draws the middle of a side that no player is near, or else of the one that they are farthest from.
func (w *World) pickSide(e edge) world.Vec {
	f, middle := e.floor, e.floor.Centre()
	sides := [...]world.Vec{
		{X: middle.X, Y: f.Min.Y}, {X: f.Max.X, Y: middle.Y}, {X: middle.X, Y: f.Max.Y}, {X: f.Min.X, Y: middle.Y},
	}
	return w.drawFarthest(sides, func(side world.Vec) world.Fixed {
		inwards := middle.Sub(side).WithLen(world.One)
		nearest := everywhere
		for i := range w.Players {
			if p := &w.Players[i]; p.InPlay() {
				nearest = min(nearest, world.Fixed(p.Pos.Sub(side).Dot(inwards)/int64(world.One)))
			}
		}
		return nearest
	})
}

// drawFarthest draws one of the places that have a safe distance of room, or else takes the one with the most.
func (w *World) drawFarthest(places [4]world.Vec, room func(world.Vec) world.Fixed) world.Vec {
	first := w.rng.Intn(len(places))
	best, most := places[first], world.Fixed(-1)
	for n := range places {
		place := places[(first+n)%len(places)]
		has := min(room(place), w.Spec.Rules.SafeDistance)
		if has > most {
			best, most = place, has
		}
	}
	return best
}

// pickShip is where one of the ships is.
func (w *World) pickShip(e edge) world.Vec {
	return w.nearestPlayer(w.anywhere(e)).Pos
}

func (w *World) anywhere(e edge) world.Vec {
	return world.Vec{X: w.rng.Between(e.floor.Min.X, e.floor.Max.X), Y: w.rng.Between(e.floor.Min.Y, e.floor.Max.Y)}
}

// placeInFlood pours enemies out of a corner, through a square a few of them wide.
func (w *World) placeInFlood(g *pendingGroup, e edge, try int) world.Vec {
	const side = 4
	place := (g.sent + try) % (side * side)
	offset := world.Vec{X: world.Fixed(place%side) * e.spacing, Y: world.Fixed(place/side) * e.spacing}
	middle := e.floor.Centre()
	if g.origin.X > middle.X {
		offset.X = -offset.X
	}
	if g.origin.Y > middle.Y {
		offset.Y = -offset.Y
	}
	return g.origin.Add(offset)
}

// placeInWall lines the whole of one side. Those that do not fit wait in the same places, and come as a second rank.
func (w *World) placeInWall(g *pendingGroup, e edge, _ int) world.Vec {
	side, places := g.wall(e)
	return g.origin.Add(side.Scale(world.Ratio(2*(g.sent%places)+1, 2*places) - world.One/2))
}

// wall is the side that a group lines, from end to end, and the number of places in one rank.
func (g *pendingGroup) wall(e edge) (side world.Vec, places int) {
	side = world.Vec{X: e.width}
	if g.origin.X == e.floor.Min.X || g.origin.X == e.floor.Max.X {
		side = world.Vec{Y: e.height}
	}
	return side, max(1, min(g.Count, int(side.Len()/e.spacing)))
}

// rankDelay holds back the later ranks of a wall, so that no enemy hides under another.
func (w *World) rankDelay(g *pendingGroup) int {
	const rankGap = world.TickRate / 2
	if g.Formation != inWall {
		return 0
	}
	_, places := g.wall(w.edgeFor(g))
	return g.sent / places * max(0, rankGap-places*g.Interval)
}

// placeInNoose rings a ship. A place beyond a wall moves round to where there is floor, one ring further out.
func (w *World) placeInNoose(g *pendingGroup, e edge, try int) world.Vec {
	const stride = world.FullTurn * 382 / 1000
	around := world.Angle(world.Ratio(g.sent, g.Count).Times(world.FullTurn) + try*stride)
	reach := w.Spec.Rules.SafeDistance + e.spacing*world.Fixed(1+min(1, try))
	return g.origin.Add(around.Vec(reach))
}

// placeScattered keeps clear of the walls, so that a ship can fly round what it places.
func (w *World) placeScattered(_ *pendingGroup, e edge, _ int) world.Vec {
	const inset = world.One / 8
	return w.anywhere(e).Lerp(e.floor.Centre(), inset)
}
