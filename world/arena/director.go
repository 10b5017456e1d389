package arena

import (
	"slices"

	"neonbreak/world"
)

const (
	minute = 60 * world.TickRate
	// The director's growth stops here, long after any ship can last, so that the arithmetic stays in range.
	longestGrowth = 60 * minute
)

// Director sends crowds without a pause, once a level's written waves have run out.
// It works in rounds: crowds build up, a surge follows, and then there is a lull.
//
// It keeps a clock of its own, which runs faster for a player who clears faster. Every growth is
// for a minute of that clock.
type Director struct {
	Crowds []Crowd
	// Rate is the cost that it spends in a second.
	Rate, RateGrowth world.Fixed
	// While fewer than Sparse enemies are alive or due, it sends crowds Hurry times as fast.
	Sparse, SparseGrowth int
	Hurry                int
	// SizeGrowth adds to the multiplier of each crowd's count, and SpeedGrowth to that of every enemy's speed.
	SizeGrowth, SpeedGrowth world.Fixed
	// Build is the time from a lull to the next surge, and Lull the time after a surge.
	Build, Lull int
}

// After makes a director that begins with the pace and the crowds that this one would have grown to.
func (d Director) After(minutes int) *Director {
	d.Crowds = slices.Clone(d.Crowds)
	skipped := minutes * 60 * world.TickRate
	d.Rate += d.RateGrowth * world.Fixed(minutes)
	d.Sparse += d.SparseGrowth * minutes
	for i := range d.Crowds {
		crowd := &d.Crowds[i]
		crowd.From = max(0, crowd.From-skipped)
		if crowd.Until > 0 {
			crowd.Until = max(1, crowd.Until-skipped)
		}
	}
	return &d
}

// Crowd is a group that the director may send. The Time of its Group is not used.
type Crowd struct {
	Group
	// It is sent from From until Until on the director's clock. An Until of zero is for ever.
	From, Until int
	// Weight is its share of the draws, and Cost what each of its enemies takes from the director's rate.
	Weight int
	Cost   world.Fixed
	// If Limit is set, the crowd does not grow, and never brings its kind past that many.
	Limit int
	// A Surge crowd is drawn only at the height of a round.
	Surge bool
	// If Every is set, the crowd is not drawn but comes on time, and costs nothing.
	Every int
}

// direction is the director's state.
type direction struct {
	clock int
	// wait is the time until the next crowd, and built the time that the round has been building.
	wait, built int
	// drawn counts the crowds that have been drawn, and lastDebut is the turn of the last to be introduced.
	drawn, lastDebut int
	resting          bool
}

// Directed reports whether the director has taken over from written waves.
func (w *World) Directed() bool {
	return w.Spec.Director != nil && w.lastStage() && w.Wave > len(w.Stage().Waves)
}

// direct queues the crowds that are due.
func (w *World) direct() {
	if !w.Directed() || w.clock < 0 {
		return
	}
	director, state := w.Spec.Director, &w.direction
	minutes := world.Ratio(min(state.clock, longestGrowth), minute)
	w.speed = world.One + director.SpeedGrowth.Mul(minutes)
	w.sendTimedCrowds(minutes)

	state.clock++
	pace := 1
	if w.Hostiles() < w.partyScale().Times(director.Sparse+minutes.Times(director.SparseGrowth)) {
		pace = director.Hurry
		// The clock gains half a tick, so that a good player meets the later crowds sooner, but not at once.
		state.clock += w.clock % 2
	}
	if !state.resting {
		state.built++
	}
	state.wait -= pace
	if state.wait > 0 {
		return
	}
	if state.resting {
		state.resting = false
		w.Wave++
		w.TotalWaves++
		w.summonsPaid = 0
	}
	w.sendDrawnCrowd(minutes)
}

func (w *World) sendTimedCrowds(minutes world.Fixed) {
	for i := range w.Spec.Director.Crowds {
		crowd := &w.Spec.Director.Crowds[i]
		if divides(crowd.Every, w.clock) && w.mayCome(crowd) {
			w.sendCrowd(crowd, minutes)
		}
	}
}

func (w *World) sendDrawnCrowd(minutes world.Fixed) {
	const longestWait = 30 * world.TickRate
	director, state := w.Spec.Director, &w.direction
	surging := state.built >= director.Build
	crowd := w.drawCrowd(surging)
	if surging {
		state.built = 0
		state.resting = true
		state.wait = director.Lull
	}
	if crowd == nil {
		state.wait = max(state.wait, world.TickRate/2)
		return
	}
	count := w.sendCrowd(crowd, minutes)
	if surging {
		state.wait += count * crowd.Interval
		w.emit(world.Event{Kind: EventSurge, Subject: int32(crowd.Kind), Pos: w.Stage().Bounds().Centre()})
		return
	}
	rate := director.Rate + director.RateGrowth.Mul(minutes)
	state.wait = int(min(longestWait, int64(count)*int64(crowd.Cost)*world.TickRate/int64(rate)))
}

// drawCrowd returns nil if no crowd may come. One whose time has just begun goes first, so that
// every run introduces the enemies in the same order.
func (w *World) drawCrowd(surge bool) *Crowd {
	const label = 1 << 24
	state := &w.direction
	rng := w.seed.Fork(label + state.drawn)
	state.drawn++
	var chosen, debut *Crowd
	total, debutTurn := 0, 0
	crowds := w.Spec.Director.Crowds
	for i := range crowds {
		crowd := &crowds[i]
		if crowd.Every > 0 || crowd.Surge != surge || !w.mayCome(crowd) {
			continue
		}
		// Crowds whose time begins together take their turns in the order written.
		turn := crowd.From*len(crowds) + i
		if !surge && crowd.From > 0 && turn > state.lastDebut && (debut == nil || turn < debutTurn) {
			debut, debutTurn = crowd, turn
		}
		total += crowd.Weight
		if rng.Intn(total) < crowd.Weight {
			chosen = crowd
		}
	}
	if debut != nil {
		state.lastDebut = debutTurn
		return debut
	}
	return chosen
}

func (w *World) mayCome(crowd *Crowd) bool {
	clock := w.direction.clock
	inSeason := clock >= crowd.From && (crowd.Until == 0 || clock < crowd.Until)
	if !inSeason || w.Hostiles() >= w.Spec.Rules.MaxEnemies {
		return false
	}
	return crowd.Limit == 0 || w.countKind(crowd.Kind)+crowd.Count <= crowd.Limit
}

// sendCrowd returns the crowd's size for one player.
func (w *World) sendCrowd(crowd *Crowd, minutes world.Fixed) int {
	group := crowd.Group
	group.Time = w.clock
	if crowd.Limit > 0 {
		w.groups.Add(pendingGroup{Group: group})
		return group.Count
	}
	size := world.One + w.Spec.Director.SizeGrowth.Mul(minutes)
	group.Count = min(size.Times(group.Count), w.Spec.Rules.MaxEnemies)
	w.queueGroup(group)
	return group.Count
}

// countKind counts the enemies of one kind that are alive or due. A pair is one.
func (w *World) countKind(kind int) int {
	count := 0
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Kind == kind && e.leader == 0 {
			count++
		}
	}
	for i := range w.Warnings {
		if w.Warnings[i].Kind == kind {
			count++
		}
	}
	for i := range w.groups {
		if group := &w.groups[i]; group.Kind == kind {
			count += group.Count - group.sent
		}
	}
	return count
}
