// Package push is the rules of Push: be the last one standing while the fire spreads.
package push

import "neonbreak/world"

const (
	// RulesVersion is raised by any change that would make a replay play differently.
	RulesVersion = 1
	// Seats is the most players there can be.
	Seats = 8
	// Dummy is the index in Players of the waiting room's practice bot.
	Dummy = Seats
	// Skins is how many there are to choose from.
	Skins = 16
)

// Spec is the numbers of a match. Times are ticks.
type Spec struct {
	// RulesVersion is the version of the rules that the game is played by. It is
	// the package's RulesVersion, except when an older replay is played.
	RulesVersion int

	// StepTicks, PunchTicks and FlightTicks are the least time between steps,
	// between punches, and the time to fly one cell.
	StepTicks, PunchTicks, FlightTicks int
	// A punch has Power, and one more for each RunUp steps, up to MostPower.
	Power, RunUp, MostPower int
	// Fire spreads every SpreadTicks. Where it will go glows for EmberTicks before.
	SpreadTicks, EmberTicks int
	SpreadChance            world.Fixed

	DummyTicks, RespawnTicks, CountdownTicks, ResultTicks int
	// Rounds is the length of the match, or zero if it goes on until the host ends
	// it. Bots is how many it starts with.
	Rounds, Bots int
	// With BotsYield, bots can neither win nor score in a round that has several people.
	BotsYield bool
}

// Phase is what the table is doing.
type Phase uint8

// The phases, in the order they come.
const (
	Waiting Phase = iota
	Countdown
	Playing
	Result
	Over
)

func (p Phase) String() string {
	return [...]string{"waiting", "countdown", "playing", "result", "over"}[p]
}

// World is a match of Push.
type World struct {
	Spec  Spec
	Tick  int
	Phase Phase
	// Timer counts down to the end of a countdown or a result, or else to the next spread.
	Timer int
	// Round counts those begun, and Entrants is how many began the latest.
	Round, Entrants int
	Players         [Seats + 1]Player

	// peopleOnly is set while the bots yield the latest round.
	peopleOnly bool

	floor  [Size][Size]Heat
	rng    world.RNG
	events []world.Event
}

// New opens the waiting room. A player arrives with their seat's first command.
func New(spec Spec, seed uint64) *World {
	w := &World{Spec: spec, rng: world.RNG(seed)}
	for range spec.Bots {
		w.addBot()
	}
	w.openWaitingRoom()
	return w
}

// Step advances one tick. A seat with no command is empty.
func (w *World) Step(commands []world.Command) {
	w.events = w.events[:0]
	if w.Phase == Over {
		return
	}
	w.Tick++
	var all [Seats + 1]world.Command
	for seat := range Seats {
		all[seat].Buttons = world.Away
		if seat < len(commands) {
			all[seat] = commands[seat]
		}
		w.updateSeat(seat, all[seat])
	}
	for seat := range Seats {
		w.choose(seat, all[seat].Choice)
	}
	all[Dummy] = w.dummyCommand()
	w.turn(&all)
	if w.Phase != Countdown {
		w.punch(&all)
		w.move(&all)
	}
	w.advancePhase()
}

// Events lists what the last Step did.
func (w *World) Events() []world.Event { return w.events }

// Status is the match as the first seat sees it, where a tie for the lead is a win.
func (w *World) Status() world.Status {
	status := world.Status{Score: int64(w.Players[0].Score), Wave: w.Round, Tick: w.Tick}
	if w.Phase == Over {
		status.Outcome = world.Lost
		if w.Leads(0) {
			status.Outcome = world.Won
		}
	}
	return status
}

// CopyTo makes dst an independent copy and returns it.
func (w *World) CopyTo(dst world.World) world.World {
	to, _ := dst.(*World)
	if to == nil {
		to = &World{}
	}
	events := append(to.events[:0], w.events...)
	*to = *w
	to.events = events
	return to
}

// Hash digests all the state that can affect a later Step.
func (w *World) Hash() uint64 {
	var h world.Hash
	h.Add(int64(w.rng))
	h.AddInts(w.Tick, int(w.Phase), w.Timer, w.Round, w.Entrants)
	// The first release did not have this, so it is mixed in only when set.
	if w.peopleOnly {
		h.AddFlags(w.peopleOnly)
	}
	for i := range w.Players {
		p := &w.Players[i]
		h.AddInts(int(p.State), p.Skin, p.Score, p.Gain, p.Flight, p.Rest, p.Recoil, p.respawn, p.steps, p.arrived)
		h.AddVecs(p.At.vec(), p.Facing.vec(), p.course.vec(), p.held.vec(), p.queued.vec())
		h.AddFlags(p.Bot, p.Away)
	}
	for c := range Cells {
		h.AddInts(int(w.HeatAt(c)))
	}
	return uint64(h)
}
