package arena

import "neonbreak/world"

// Formation is the way a group is laid out as it arrives.
type Formation uint8

// The formations. docs/reference/levels.md says what each does.
const (
	atRandom Formation = iota
	inLine
	inVee
	inRing
	inCorners
	inFlood
	inWall
	inNoose
	scattered
	FormationCount
)

// A formation places a group's next enemy. Most say how far along the edge, and how far in from it.
// The others choose an origin for the group, and then offer places on the floor until one is safe.
var formations = [FormationCount]struct {
	name    string
	place   func(w *World, g *pendingGroup, e edge) (along, in world.Fixed)
	origin  func(w *World, e edge) world.Vec
	onFloor func(w *World, g *pendingGroup, e edge, try int) world.Vec
}{
	atRandom: {name: "random", place: func(w *World, _ *pendingGroup, e edge) (along, in world.Fixed) {
		return w.rng.Between(0, e.length()), 0
	}},
	inLine: {name: "line", place: func(_ *World, g *pendingGroup, e edge) (along, in world.Fixed) {
		return g.anchor + e.rank(g.sent)*e.spacing, 0
	}},
	inVee: {name: "v", place: func(_ *World, g *pendingGroup, e edge) (along, in world.Fixed) {
		const deepest = 4
		rank := e.rank(g.sent)
		depth := max(0, min(deepest, world.Fixed(g.Count/2))-rank.Abs())
		return g.anchor + rank*e.spacing, depth * e.spacing * 2 / 3
	}},
	inRing: {name: "ring", place: func(_ *World, g *pendingGroup, e edge) (along, in world.Fixed) {
		return e.length().Mul(world.Ratio(2*g.sent+1, 2*g.Count)), 0
	}},
	inCorners: {name: "corners", place: func(_ *World, g *pendingGroup, e edge) (along, in world.Fixed) {
		corners := [...]world.Fixed{0, e.width + e.height, e.width, 2*e.width + e.height}
		return corners[g.sent%len(corners)] + e.rank(g.sent/len(corners))*e.spacing, 0
	}},
	inFlood:   {name: "flood", origin: (*World).pickCorner, onFloor: (*World).placeInFlood},
	inWall:    {name: "wall", origin: (*World).pickSide, onFloor: (*World).placeInWall},
	inNoose:   {name: "noose", origin: (*World).pickShip, onFloor: (*World).placeInNoose},
	scattered: {name: "scatter", onFloor: (*World).placeScattered},
}

// String is the formation's name in a level file.
func (f Formation) String() string { return formations[f].name }

// edge is the track, just inside the walls, on which enemies of one size appear.
type edge struct {
	floor                  world.Rect
	width, height, spacing world.Fixed
}

func (e edge) length() world.Fixed { return 2 * (e.width + e.height) }

// rank numbers places from the middle outwards: 0, 1, -1, 2, -2. It starts
// again once the edge is full.
func (e edge) rank(n int) world.Fixed {
	n %= max(1, int(e.length()/e.spacing))
	return world.Fixed((n + 1) / 2 * (n%2*2 - 1))
}

// point goes clockwise from the top left corner.
func (e edge) point(along, in world.Fixed) world.Vec {
	along = (along%e.length() + e.length()) % e.length()
	var p world.Vec
	switch {
	case along < e.width:
		p = world.Vec{X: along, Y: in}
	case along < e.width+e.height:
		p = world.Vec{X: e.width - in, Y: along - e.width}
	case along < 2*e.width+e.height:
		p = world.Vec{X: 2*e.width + e.height - along, Y: e.height - in}
	default:
		p = world.Vec{X: in, Y: e.length() - along}
	}
	return e.floor.Clamp(e.floor.Min.Add(p))
}

func (w *World) edgeFor(g *pendingGroup) edge {
	radius := w.Spec.Enemies[g.Kind].Radius
	floor := w.Stage().Bounds().Grow(-radius)
	size := floor.Max.Sub(floor.Min)
	return edge{floor, size.X, size.Y, 2 * (radius + personalSpace)}
}

func (w *World) placeInFormation(g *pendingGroup) world.Vec {
	radius := w.Spec.Enemies[g.Kind].Radius
	e := w.edgeFor(g)
	formation := &formations[g.Formation]
	if formation.onFloor != nil {
		at, found := w.placeOnFloor(g, e)
		if found {
			return at
		}
		formation = &formations[atRandom]
	}
	if g.sent == 0 {
		// Room for the whole group keeps a formation in one piece.
		breadth := e.rank(g.Count-1).Abs() * e.spacing
		g.anchor = w.safePlace(e, w.rng.Between(0, e.length()), radius, w.Spec.Rules.SafeDistance+breadth/2)
	}
	along, in := formation.place(w, g, e)
	if at := e.point(along, in); w.clearance(at, radius) >= w.Spec.Rules.SafeDistance {
		return at
	}
	at := e.point(w.safePlace(e, along, radius, w.Spec.Rules.SafeDistance), 0)
	if w.clearance(at, radius) > 0 || len(w.Stage().Walls) == 0 {
		return at
	}
	// So little of the edge is open that the search has missed it.
	w.updatePaths()
	return e.floor.Clamp(w.paths.centre(w.paths.farthest))
}

// safePlace is the place on the edge nearest to along that is at least distance
// from every player. If there is none, it is the farthest from them.
func (w *World) safePlace(e edge, along, radius, distance world.Fixed) world.Fixed {
	const places = 64
	along %= e.length()
	best, most := along, world.Fixed(-1)
	for n := range places {
		place := along + e.length()/places*world.Fixed((n+1)/2*(n%2*2-1))
		clearance := w.clearance(e.point(place, 0), radius)
		if clearance >= distance {
			return place % e.length()
		}
		if clearance > most {
			best, most = place, clearance
		}
	}
	return best % e.length()
}

// clearance is the distance to the nearest player, or zero if an enemy at p
// would be in a wall or shut off by one.
func (w *World) clearance(p world.Vec, radius world.Fixed) world.Fixed {
	if w.Stage().blocked(p, radius) || !w.reachable(p) {
		return 0
	}
	return w.nearestPlayer(p).Pos.Sub(p).Len()
}
