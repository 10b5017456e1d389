// Package tanks is the rules of Tanks: turn-based artillery. Lengths are metres,
// and y is the height above the bottom of the field.
package tanks

import "neonbreak/world"

const (
	// RulesVersion is raised by any change that would make a replay play differently.
	RulesVersion = 1
	// Rungs is the number of bots on the ladder.
	Rungs = 3
)

// Rival is who has the second tank.
type Rival uint8

// The rivals. A Friend shares the first seat, and the others have the second.
const (
	Bot Rival = iota
	Friend
	Ladder
	Online
	RivalCount
)

func (r Rival) String() string { return [...]string{"bot", "friend", "ladder", "online"}[r] }

// Spec is the numbers and options of a match. Times are ticks.
type Spec struct {
	// RulesVersion is the version of the rules that the game is played by. It is
	// the package's RulesVersion, except when an older replay is played.
	RulesVersion int

	// Gravity and MostWind are in m/s², and Gust is the most that the wind changes in a turn.
	Gravity, MostWind, Gust world.Fixed
	Weapons                 [WeaponCount]WeaponSpec
	// TurnTicks limits a turn against an Online rival.
	TurnTicks, ResultTicks int
	CrateChance            world.Fixed

	Rival Rival
	// Skill is that of a Bot, from 0 to Rungs - 1.
	Skill  int
	BestOf int
	// Land is the generator to use, or AnyLand.
	Land                           Land
	Wind, Craters, Arsenal, Crates bool
}

// Phase is what the match is doing.
type Phase uint8

// The phases. Flying lasts until every shell has burst and all that fell has landed.
const (
	Aiming Phase = iota
	Flying
	Result
	Over
)

func (p Phase) String() string { return [...]string{"aiming", "flying", "result", "over"}[p] }

// Nobody is the Winner of a draw.
const Nobody = -1

// World is a match of Tanks.
type World struct {
	Spec  Spec
	Tick  int
	Phase Phase
	// Timer counts down to the end of a timed turn, a pause after a shot, or a result.
	Timer int
	// Round and Turns count those begun. Rung counts the bots beaten on a ladder.
	Round, Turns, Rung int
	// Turn is the tank that plays, and Winner the one that won the latest round.
	Turn, Winner int
	// Forfeit is set if the match ended because the other left.
	Forfeit bool
	Wind    world.Fixed
	Land    Land
	Ground  [Columns]Column
	Tanks   [2]Tank
	Shells  world.Pool[Shell]
	Crates  world.Pool[Crate]

	rng    world.RNG
	events []world.Event
}

// New begins the first round.
func New(spec Spec, seed uint64) *World {
	w := &World{
		Spec:   spec,
		Shells: world.NewPool[Shell](MostBomblets),
		Crates: world.NewPool[Crate](mostCrates),
		rng:    world.RNG(seed),
	}
	w.Tanks[1].Colour = 1
	w.beginMatch()
	return w
}

// Step advances one tick. A seat with no command is empty.
func (w *World) Step(commands []world.Command) {
	w.events = w.events[:0]
	if w.Phase == Over {
		return
	}
	w.Tick++
	if w.Tick == 1 {
		w.emit(EventRound, 0, world.Vec{}, 0)
	}
	for tank := range w.Tanks {
		c := world.Command{Buttons: world.Away}
		if seat := w.seatOf(tank); seat < len(commands) {
			c = commands[seat]
		}
		w.Tanks[tank].Away = c.Buttons&world.Away != 0
		if w.Tanks[tank].Away && c.Buttons&world.Expected == 0 {
			w.forfeit(tank)
			return
		}
		if w.TankOf(w.seatOf(tank)) == tank {
			w.applyCommand(tank, c)
		}
	}
	w.flyShells()
	falling := w.fall()
	w.advancePhase(falling)
}

// seatOf is the seat that commands a tank.
func (w *World) seatOf(tank int) int {
	if w.Spec.Rival == Friend {
		return 0
	}
	return tank
}

// TankOf is the tank that a seat commands just now.
func (w *World) TankOf(seat int) int {
	if w.Spec.Rival == Friend {
		return w.Turn
	}
	return seat
}

// IsBot reports whether a bot has a tank.
func (w *World) IsBot(tank int) bool {
	return tank == 1 && (w.Spec.Rival == Bot || w.Spec.Rival == Ladder)
}

// BotSkill is that of the bot being played, from 0 to Rungs - 1.
func (w *World) BotSkill() int {
	if w.Spec.Rival == Ladder {
		return w.Rung
	}
	return w.Spec.Skill
}

// Events lists what the last Step did.
func (w *World) Events() []world.Event { return w.events }

// Status is the match as the first tank sees it. Its score is the rounds it has won.
func (w *World) Status() world.Status {
	status := world.Status{Score: int64(w.Rung*w.WinsNeeded() + w.Tanks[0].Wins), Wave: w.Round, Tick: w.Tick}
	if w.Phase == Over {
		status.Outcome = world.Lost
		if w.Winner == 0 {
			status.Outcome = world.Won
		}
	}
	return status
}

// CopyTo makes dst an independent copy and returns it.
func (w *World) CopyTo(dst world.World) world.World {
	to, _ := dst.(*World)
	if to == nil {
		to = &World{Shells: world.NewPool[Shell](MostBomblets), Crates: world.NewPool[Crate](mostCrates)}
	}
	shells := append(to.Shells[:0], w.Shells...)
	crates := append(to.Crates[:0], w.Crates...)
	events := append(to.events[:0], w.events...)
	*to = *w
	to.Shells = shells
	to.Crates = crates
	to.events = events
	return to
}

// Hash digests all the state that can affect a later Step.
func (w *World) Hash() uint64 {
	var h world.Hash
	h.Add(int64(w.rng), int64(w.Wind))
	h.AddInts(w.Tick, int(w.Phase), w.Timer, w.Round, w.Turns, w.Rung, w.Turn, w.Winner, int(w.Land))
	h.AddInts(len(w.Shells), len(w.Crates))
	h.AddFlags(w.Forfeit)
	for _, c := range w.Ground {
		h.Add(int64(c.Height), int64(c.Gap), int64(c.Loose), int64(c.speed))
	}
	for i := range w.Tanks {
		t := &w.Tanks[i]
		h.AddInts(t.Angle, t.Power, int(t.Weapon), t.Colour, t.Wins, t.Shots, t.Trace.Count)
		hashStock(&h, t.Stock[:])
		h.AddVecs(t.Pos, t.Landed)
		h.AddVecs(t.Trace.Dots[:t.Trace.Count]...)
		h.Add(int64(t.speed))
		h.AddFlags(t.Destroyed, t.Away)
	}
	for _, s := range w.Shells {
		h.AddVecs(s.Pos, s.Velocity)
		h.AddInts(int(s.Weapon), s.age, s.bounces, int(s.dug))
		h.AddFlags(s.clear, s.split, s.traced)
	}
	for _, c := range w.Crates {
		h.AddVecs(c.Pos)
		h.AddInts(int(c.Weapon))
	}
	return uint64(h)
}

// hashStock mixes in a weapon that is not an original one only while the tank has some.
func hashStock(h *world.Hash, stock []int) {
	h.AddInts(stock[:originalWeapons]...)
	for weapon := int(originalWeapons); weapon < len(stock); weapon++ {
		if stock[weapon] != 0 {
			h.AddInts(weapon, stock[weapon])
		}
	}
}
