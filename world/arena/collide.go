package arena

import "neonbreak/world"

// Body is a circle that went from From to Pos in the last tick.
type Body struct {
	Pos, From world.Vec
	Radius    world.Fixed
	// A body that is gone touches nothing, and leaves its pool at the end of the tick.
	gone bool
}

// Travel is how far the body went in the last tick.
func (b *Body) Travel() world.Vec { return b.Pos.Sub(b.From) }

// swept is the rectangle round all that the body covered, and a margin.
func (b *Body) swept(margin world.Fixed) world.Rect {
	return world.Rect{
		Min: world.Vec{X: min(b.From.X, b.Pos.X), Y: min(b.From.Y, b.Pos.Y)},
		Max: world.Vec{X: max(b.From.X, b.Pos.X), Y: max(b.From.Y, b.Pos.Y)},
	}.Grow(b.Radius + margin)
}

type layer uint8

const (
	layerPlayer layer = iota
	layerPlayerBullet
	layerEnemy
	layerEnemyBullet
	layerPickup
	layerWall
)

const (
	// personalSpace is the gap that enemies keep, so that each can be seen.
	personalSpace = 8 * world.One
	// mostTouches bounds the work for one body in a crowd.
	mostTouches = 8
)

// contact declares that bodies of one layer meet those of another.
type contact struct {
	mover, target layer
	// respond is called for each touch, earliest first. Walls stop the mover
	// whether or not there is a response.
	respond func(*World, touch)
	// margin, if set, widens the mover.
	margin func(*World) world.Fixed
}

// contacts is the collision table, in the order it is run. Layers that are not
// paired here pass through each other.
var contacts = [...]contact{
	{mover: layerPlayer, target: layerWall},
	{mover: layerEnemy, target: layerEnemy, respond: (*World).enemyMeetsEnemy,
		margin: func(*World) world.Fixed { return personalSpace }},
	{mover: layerEnemy, target: layerWall, respond: (*World).enemyMeetsWall},
	{mover: layerPlayerBullet, target: layerWall, respond: (*World).bulletMeetsWall},
	{mover: layerPlayerBullet, target: layerEnemy, respond: (*World).bulletMeetsEnemy},
	{mover: layerEnemy, target: layerPlayer, respond: (*World).enemyMeetsPlayer},
	{mover: layerEnemyBullet, target: layerWall, respond: (*World).enemyBulletMeetsWall},
	{mover: layerEnemyBullet, target: layerPlayer, respond: (*World).enemyBulletMeetsPlayer,
		margin: func(w *World) world.Fixed { return w.Spec.Ship.Graze - w.Spec.Ship.Radius }},
	{mover: layerPickup, target: layerPlayer, respond: (*World).pickupMeetsPlayer},
}

// touch is one meeting, between bodies named by their places in their pools.
type touch struct {
	mover, target int
	// when is the fraction of the tick that had passed.
	when world.Fixed
	// stop is how far a wall moved the body back.
	stop world.Vec
}

// reflect turns a velocity away from the wall that was touched.
func (t touch) reflect(v world.Vec) world.Vec {
	if int64(t.stop.X)*int64(v.X) < 0 {
		v.X = -v.X
	}
	if int64(t.stop.Y)*int64(v.Y) < 0 {
		v.Y = -v.Y
	}
	return v
}

func (w *World) count(l layer) int {
	return [...]int{len(w.Players), len(w.Bullets), len(w.Enemies), len(w.EnemyBullets), len(w.Pickups)}[l]
}

// body is the ith body of a layer, or nil if it is out of play.
func (w *World) body(l layer, i int) *Body {
	var b *Body
	switch l {
	case layerPlayer:
		if !w.Players[i].InPlay() {
			return nil
		}
		b = &w.Players[i].Body
	case layerPlayerBullet:
		b = &w.Bullets[i].Body
	case layerEnemy:
		b = &w.Enemies[i].Body
	case layerEnemyBullet:
		b = &w.EnemyBullets[i].Body
	default:
		b = &w.Pickups[i].Body
	}
	if b.gone {
		return nil
	}
	return b
}

func (w *World) collide() {
	for i := range contacts {
		c := &contacts[i]
		if w.count(c.mover) == 0 {
			continue
		}
		if c.target == layerWall {
			w.collideWithWalls(c)
		} else if w.count(c.target) > 0 {
			w.collideWithBodies(c)
		}
	}
}

func (w *World) collideWithWalls(c *contact) {
	stage := w.Stage()
	for i := range w.count(c.mover) {
		b := w.body(c.mover, i)
		if b == nil || len(stage.Walls) == 0 && stage.Bounds().Grow(-b.Radius).Contains(b.Pos) {
			continue
		}
		wanted := b.Pos
		b.Pos = stage.Slide(b.From, wanted, b.Radius)
		if b.Pos != wanted && c.respond != nil {
			c.respond(w, touch{mover: i, stop: b.Pos.Sub(wanted)})
		}
	}
}

func (w *World) collideWithBodies(c *contact) {
	var margin world.Fixed
	if c.margin != nil {
		margin = c.margin(w)
	}
	w.grid.reset(w.Stage().Size, w.count(c.target))
	for i := range w.count(c.target) {
		if b := w.body(c.target, i); b != nil {
			w.grid.insert(i, b)
		}
	}
	w.grid.sort()
	for i := range w.count(c.mover) {
		if mover := w.body(c.mover, i); mover != nil {
			w.meet(c, i, mover, margin)
		}
	}
}

// meet responds to what one mover met, earliest first. Both bodies' paths count,
// so that nothing passes through anything between two ticks.
func (w *World) meet(c *contact, index int, mover *Body, margin world.Fixed) {
	var room [mostTouches]touch
	later := room[:0]
	budget := mostTouches
	before := len(w.grid.bodies)
	if c.mover == c.target {
		// Within one layer, each pair meets once.
		before = index
	}
	for target := range w.grid.near(mover.swept(margin), before) {
		other := w.grid.bodies[target]
		if other.gone {
			continue
		}
		when, met := world.Sweep(mover.From.Sub(other.From), mover.Pos.Sub(other.Pos), mover.Radius+margin+other.Radius)
		if !met || c.target == layerPlayer && !w.Players[target].InPlay() {
			continue
		}
		t := touch{mover: index, target: target, when: when}
		if when == 0 {
			// Nothing can be earlier, and the response often ends the search.
			c.respond(w, t)
		} else {
			later = append(later, t)
			for i := len(later) - 1; i > 0 && later[i].when < later[i-1].when; i-- {
				later[i], later[i-1] = later[i-1], later[i]
			}
		}
		budget--
		if budget == 0 || mover.gone {
			break
		}
	}
	for _, t := range later {
		if !mover.gone && w.body(c.target, t.target) != nil {
			c.respond(w, t)
		}
	}
}
