package arena

import "neonbreak/world"

// Behaviour is a way of moving, by its row in the table of behaviours.
type Behaviour uint8

// The behaviours. docs/reference/levels.md says what each does.
const (
	Seek Behaviour = iota
	Pursue
	Bounce
	Weave
	Home
	Circle
	Dodge
	Charge
	Hover
	Wander
	March
	Flee
	Flock
	Pull
	Follow
	Twirl
	Straddle
	Ram //nolint:revive // It is the animal, and no initialism.
	Orbit
	Trail
	Perch
	Slither
	Encircle
	Tour
	Rook
	Rampage
	BehaviourCount
)

var behaviours = [BehaviourCount]struct {
	name  string
	steer func(*World, steering)
	// bounces reflects the heading at a wall.
	bounces bool
	chases  bool
}{
	Seek:   {name: "seek", steer: (*World).seek, chases: true},
	Pursue: {name: "pursue", steer: (*World).pursue, chases: true},
	Bounce: {name: "bounce", steer: (*World).bounce, bounces: true},
	Weave:  {name: "weave", steer: (*World).weave},
	Home:   {name: "home", steer: (*World).homeIn, bounces: true},
	Circle: {name: "circle", steer: (*World).circle},
	Dodge:  {name: "dodge", steer: (*World).dodge},
	Charge: {name: "charge", steer: (*World).charge},
	Hover:  {name: "hover", steer: (*World).hover},

	Wander:   {name: "wander", steer: (*World).wander, bounces: true},
	March:    {name: "march", steer: (*World).march, bounces: true},
	Flee:     {name: "flee", steer: (*World).flee, bounces: true},
	Flock:    {name: "flock", steer: (*World).flyInFlock, bounces: true},
	Pull:     {name: "pull", steer: (*World).pull},
	Follow:   {name: "follow", steer: (*World).follow},
	Twirl:    {name: "twirl", steer: (*World).twirl},
	Straddle: {name: "straddle", steer: (*World).straddle},
	Ram:      {name: "ram", steer: (*World).ram},

	Orbit:    {name: "orbit", steer: (*World).orbit},
	Trail:    {name: "trail", steer: (*World).trail},
	Perch:    {name: "perch", steer: (*World).perch},
	Slither:  {name: "slither", steer: (*World).slither},
	Encircle: {name: "encircle", steer: (*World).encircle},
	Tour:     {name: "tour", steer: (*World).tour},
	Rook:     {name: "rook", steer: (*World).rook},
	Rampage:  {name: "rampage", steer: (*World).rampage},
}

// String is the behaviour's name in a level file.
func (b Behaviour) String() string { return behaviours[b].name }

// Chases reports whether the behaviour does nothing but come straight for a ship.
func (b Behaviour) Chases() bool { return behaviours[b].chases }

// steering is the input of a behaviour, which must set the enemy's Vel and Heading.
type steering struct {
	*Enemy
	phase  *EnemyPhase
	target *Player
	speed  world.Fixed
	// index is the enemy's place in the pool.
	index int
}

// ease turns the enemy's velocity part of the way to the one wanted, which
// gives it weight and lets a player outturn it.
func (m steering) ease(wanted world.Vec) {
	const agility = world.One / 10
	m.Vel = m.Vel.Lerp(wanted, agility)
	if m.Vel != (world.Vec{}) {
		m.Heading = m.Vel.Angle()
	}
}

// side is 1 for half of all enemies and -1 for the rest.
func (m steering) side() world.Fixed { return world.Int(m.ID%2*2 - 1) }

// approach is the velocity that takes the enemy to the player, round any wall.
func (w *World) approach(m steering) world.Vec {
	return w.wayTo(m.Pos, m.target.Pos, m.Radius).WithLen(m.speed)
}

func (w *World) seek(m steering) { m.ease(w.approach(m)) }

// pursue heads for where the player will be, looking up to Period ahead.
func (w *World) pursue(m steering) {
	const farthestLead = 2 * world.TickRate
	if !w.InSight(m.Pos, m.target.Pos, 0) {
		w.seek(m)
		return
	}
	lead := min(m.phase.Period, farthestLead, int(m.target.Pos.Sub(m.Pos).Len()/max(m.speed, 1)))
	ahead := m.target.Pos.Add(m.target.Travel().Scale(world.Int(lead)))
	m.ease(w.wayTo(m.Pos, w.Stage().Bounds().Grow(-m.Radius).Clamp(ahead), m.Radius).WithLen(m.speed))
}

// bounce sets off on the diagonal nearest to the player, and never steers.
func (w *World) bounce(m steering) {
	if m.Age == 1 {
		m.Heading = m.Heading/world.QuarterTurn*world.QuarterTurn + world.EighthTurn
	}
	m.Vel = m.Heading.Vec(m.speed)
}

// weave approaches along a sine, Range to each side and Period long.
func (w *World) weave(m steering) {
	const twoPi = world.One * 710 / 113
	forward := w.approach(m)
	peak := min(maxSpeed, m.phase.Range.Mul(twoPi)/world.Fixed(m.phase.Period))
	swing := cycle(m.Age, m.phase.Period).Cos().Mul(peak).Mul(m.side())
	m.Vel = forward.Add(forward.Perp().WithLen(swing))
	m.Heading = m.Vel.Angle()
}

// homeIn turns towards the player at a limited rate. Having just missed, it flies
// on until it has room to come round, or it would orbit a still ship for ever.
func (w *World) homeIn(m steering) {
	const abeam, radian = world.FullTurn / 5, world.FullTurn * 113 / 710
	wanted := w.approach(m).Angle()
	off := m.Heading.To(wanted)
	turningCircle := world.Fixed(min(int64(everywhere), 2*int64(m.speed)*radian/int64(max(1, m.phase.Turn))))
	if max(off, -off) < abeam || !m.target.Pos.Sub(m.Pos).Within(turningCircle) {
		m.Heading = m.Heading.Towards(wanted, m.phase.Turn)
	}
	m.Vel = m.Heading.Vec(m.speed)
}

// circle keeps Range from the player and strafes, turning back each Period.
func (w *World) circle(m steering) {
	const slack = 40 * world.One
	toward := m.target.Pos.Sub(m.Pos)
	switch {
	case !toward.Within(m.phase.Range+slack) || !w.InSight(m.Pos, m.target.Pos, 0):
		m.ease(w.approach(m))
	case toward.Within(max(0, m.phase.Range-slack)):
		m.ease(toward.WithLen(-m.speed))
	default:
		way := m.side() * world.Fixed(m.Age/m.phase.Period%2*2-1)
		m.ease(toward.Perp().WithLen(m.speed.Mul(way) / 2))
	}
	m.Heading = toward.Angle()
}

// dodge seeks, but jumps aside from a bullet within Range, once each Period.
func (w *World) dodge(m steering) {
	const jump, margin = 13 * world.One, 10 * world.One
	w.seek(m)
	countDown(&m.timer)
	if m.timer > 0 {
		return
	}
	for i := range w.Bullets {
		b := &w.Bullets[i]
		offset := m.Pos.Sub(b.Pos)
		if !offset.Within(m.phase.Range) || offset.Dot(b.Vel) <= 0 {
			continue
		}
		aside := b.Vel.Perp().WithLen(world.One)
		miss := world.Fixed(offset.Dot(aside) / int64(world.One))
		if miss.Abs() > m.Radius+margin {
			continue
		}
		m.timer = m.phase.Period
		m.Push = aside.Scale(jump)
		if miss < 0 {
			m.Push = aside.Scale(-jump)
		}
		return
	}
}

// The timing of a charge. The tell is long enough to see and step aside.
const (
	ChargeTell  = 48
	chargeTicks = 34
	ChargeSpeed = 11 * world.One
	// ChargeReach is how far a charge carries.
	ChargeReach = ChargeSpeed * chargeTicks
)

// charge seeks until it sees the player within Range, stops to take aim, lunges
// in a straight line, and then needs Period to recover.
func (w *World) charge(m steering) {
	toward := m.target.Pos.Sub(m.Pos)
	switch {
	case w.continueCharge(m):
	case m.timer == 0 && toward.Within(m.phase.Range) && w.InSight(m.Pos, m.target.Pos, m.Radius):
		w.announceCharge(m)
	default:
		w.seek(m)
	}
}

func (w *World) announceCharge(m steering) {
	m.Windup = ChargeTell
	m.Heading = m.target.Pos.Sub(m.Pos).Angle()
	w.emitAbout(m.Enemy, EventTell)
}

// continueCharge runs the timers of a charge, and reports whether it is being announced or made.
func (w *World) continueCharge(m steering) bool {
	countDown(&m.timer)
	switch {
	case m.Windup > 0:
		m.Vel = world.Vec{}
		countDown(&m.Windup)
		if m.Windup == 0 {
			m.timer = m.phase.Period + chargeTicks
		}
	case m.timer >= m.phase.Period:
		m.Vel = m.Heading.Vec(ChargeSpeed)
		w.layWake(m)
	default:
		return false
	}
	return true
}

// hover flies a figure of eight about the arena's middle, Range to each side.
func (w *World) hover(m steering) {
	round := cycle(m.Age, m.phase.Period)
	offset := world.Vec{X: round.Sin().Mul(m.phase.Range), Y: (2 * round).Sin().Mul(m.phase.Range / 4)}
	m.flyTo(w.Stage().Bounds().Centre().Add(offset))
}

// cycle is how far round a cycle of the given period a clock has come.
func cycle(clock, period int) world.Angle {
	return world.Angle(int64(clock%period) * world.FullTurn / int64(period))
}
