// Package arena holds the rules of the twin-stick shooter.
//
// A World's exported fields are there to be read by views and bots. Only Step
// may change them.
package arena

import "neonbreak/world"

// RulesVersion numbers the rules in this package. A replay records it, and
// docs/contributing.md says when it must change.
const RulesVersion = 1

// Phase is the part of a game that is under way.
type Phase uint8

// The phases of a game.
const (
	Playing Phase = iota
	// Cleared is the moment after a stage, in which scrap flies home.
	Cleared
	// Choosing waits until every player has picked an upgrade.
	Choosing
	Won
	Lost
)

func (p Phase) String() string {
	return [...]string{"playing", "cleared", "choosing", "won", "lost"}[p]
}

// Progress is the part of a World's state that is not a list of things.
type Progress struct {
	Tick int
	// Time is the ticks spent fighting, which leaves out choosing.
	Time  int
	Phase Phase
	Score int64
	Kills int
	Combo Combo
	// StageIndex counts from zero. Wave counts from one within the stage, and
	// TotalWaves over the whole game.
	StageIndex, Wave, TotalWaves int
	// Variant tells which of the stage's arenas is being played. An odd one also swaps the enemies that a seed
	// chooses between.
	Variant int
	// Freeze is the number of ticks for which the world will stand still.
	Freeze int
	// GunLevel is the number of the Spec's GunSteps that have been reached.
	GunLevel int
	// Question is what is being chosen, and Bonus counts the picks that are still to follow this one.
	Question Question
	Bonus    int
	// Elite is set from entering a stage by the elite route until its last pick.
	Elite bool
	// Bounty is what the last boss paid. It is there to be shown, and so is left out of the hash.
	Bounty Bounty

	// clock is the time into the wave, negative while waiting for it, or the
	// time since the stage was cleared.
	clock            int
	speed, toughness world.Fixed
	// bossToughness, if set, takes the place of toughness for bosses and their parts.
	bossToughness world.Fixed
	lastID        int
	seed, rng     world.RNG
	// summonsPaid counts this wave's summons towards Rules.PaidSummons.
	summonsPaid int
	// shards counts those that have been taken, less any that were lost.
	shards                   int
	livesEarned, bombsEarned int
	direction                direction
	// stopped is set from a stop, such as a shop, until the next fight.
	stopped bool
	// fork has the routes that are open where the map branches, and taken is the place among them of the one chosen.
	fork  [forkSize]Route
	taken int
}

// World is a game of the shooter. It implements world.World.
type World struct {
	Spec *Spec
	Progress
	Players      []Player
	Enemies      world.Pool[Enemy]
	Warnings     world.Pool[Warning]
	Bullets      world.Pool[Bullet]
	EnemyBullets world.Pool[EnemyBullet]
	Pickups      world.Pool[Pickup]
	Zones        world.Pool[Zone]
	Fields       world.Pool[Field]
	Hazards      world.Pool[Hazard]
	groups       world.Pool[pendingGroup]
	History      History

	// The rest is worked out from the above, and is neither copied nor hashed.
	events []world.Event
	grid   grid
	paths  paths
	flock  flock
	prey   prey
	// firings is empty between ticks.
	firings    world.Pool[firing]
	triggersOn [OccasionCount][]int
}

// New starts a game for the given number of seats.
func New(spec *Spec, seed uint64, seats int) *World {
	w := empty(spec, seats)
	w.seed, w.rng = world.RNG(seed), world.RNG(seed)
	for i := range w.Players {
		p := &w.Players[i]
		p.seat = uint8(i)
		p.Spare = i >= seats-spec.SpareSeats
		p.Radius = spec.Ship.Radius
		p.Bombs = spec.Ship.Bombs
		p.reload = world.One
		w.fit(p, spec.startingKit(i))
		p.HP = p.Stats.Count(StatHP)
	}
	if spec.Resume != nil {
		w.resume(spec.Resume)
	} else {
		w.enterStage(0, w.drawVariant(0, 0))
	}
	return w
}

func empty(spec *Spec, seats int) *World {
	const usualEvents = 256
	rules := &spec.Rules
	return &World{
		Spec:         spec,
		Players:      make([]Player, seats),
		Enemies:      world.NewPool[Enemy](rules.MaxEnemies),
		Warnings:     world.NewPool[Warning](rules.MaxEnemies),
		Bullets:      world.NewPool[Bullet](rules.MaxBullets),
		EnemyBullets: world.NewPool[EnemyBullet](rules.MaxEnemyBullets),
		Pickups:      world.NewPool[Pickup](rules.MaxPickups),
		Zones:        world.NewPool[Zone](rules.Zones),
		Fields:       world.NewPool[Field](mostFields),
		Hazards:      world.NewPool[Hazard](mostHazards),
		prey:         prey{enemies: make([]*Enemy, 0, rules.MaxEnemies)},
		firings:      world.NewPool[firing](mostFirings),
		triggersOn:   triggersByOccasion(spec),
		History:      newHistory(),
		groups:       world.NewPool[pendingGroup](MaxGroups),
		events:       make([]world.Event, 0, usualEvents),
	}
}

// Step advances one tick. After the game has ended it does nothing.
func (w *World) Step(commands []world.Command) {
	w.events = w.events[:0]
	if w.Over() {
		return
	}
	w.Tick++
	if w.Phase == Choosing {
		w.takeChoices(commands)
		return
	}
	w.Time++
	w.takeCommands(commands)
	if w.Freeze > 0 || w.Waiting() {
		countDown(&w.Freeze)
		return
	}
	w.direct()
	w.runSchedule()
	w.spawnWarnedEnemies()
	w.updateZones()
	w.movePlayers()
	w.admitLatecomers(w.inLull())
	w.moveEnemies()
	w.updateParts()
	w.moveBullets()
	w.moveEnemyBullets()
	w.movePickups()
	w.updateFields()
	w.guardZones()
	w.spreadShockwaves()
	w.collide()
	w.crossLinks()
	w.moveHazards()
	w.watchCamps()
	w.scoreKills()
	w.runEffects()
	w.removeDead()
	w.Combo.decay()
	w.growGuns()
	w.passMilestones()
	w.keepHistory()
	w.advanceGame()
}

// Events lists what the last Step did.
func (w *World) Events() []world.Event { return w.events }

// Over reports whether the game has been won or lost.
func (w *World) Over() bool { return w.Phase == Won || w.Phase == Lost }

// Stage is the arena being played.
func (w *World) Stage() *Stage { return w.Spec.Stages[w.StageIndex].variant(w.Variant) }

// Status sums up the game so far.
func (w *World) Status() world.Status {
	outcomes := [...]world.Outcome{Won: world.Won, Lost: world.Lost}
	return world.Status{Outcome: outcomes[w.Phase], Score: w.Score, Wave: w.TotalWaves, Tick: w.Tick}
}

// CopyTo makes dst an independent copy and returns it.
func (w *World) CopyTo(dst world.World) world.World {
	twin, reusable := dst.(*World)
	if !reusable {
		twin = empty(w.Spec, len(w.Players))
	}
	twin.Progress = w.Progress
	copy(twin.Players, w.Players)
	twin.Enemies.CopyFrom(w.Enemies)
	twin.Warnings.CopyFrom(w.Warnings)
	twin.Bullets.CopyFrom(w.Bullets)
	twin.EnemyBullets.CopyFrom(w.EnemyBullets)
	twin.Pickups.CopyFrom(w.Pickups)
	twin.Zones.CopyFrom(w.Zones)
	twin.Fields.CopyFrom(w.Fields)
	twin.Hazards.CopyFrom(w.Hazards)
	twin.groups.CopyFrom(w.groups)
	twin.History.copyFrom(&w.History)
	return twin
}

// NewSnapshot makes a world for CopyTo to fill and for a view to read. It takes only the memory that
// the copies need, and so must not be stepped.
func (w *World) NewSnapshot() world.World {
	return &World{Spec: w.Spec, Players: make([]Player, len(w.Players))}
}

// freeze holds a solo game still. In a party it would jolt those not concerned.
func (w *World) freeze(ticks int) {
	if len(w.Players) == 1 {
		w.Freeze = max(w.Freeze, ticks)
	}
}

// countDown takes one from a timer, and reports whether that ended it.
func countDown(timer *int) bool {
	if *timer <= 0 {
		return false
	}
	*timer--
	return *timer == 0
}
