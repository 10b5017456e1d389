package push

import "neonbreak/world"

// State is what has become of a seat's player.
type State uint8

// The states. A Benched player has a skin, and waits for the round to end.
const (
	Absent State = iota
	Picking
	Benched
	Alive
	Ghost
)

func (s State) String() string {
	return [...]string{"absent", "picking", "benched", "alive", "ghost"}[s]
}

// Player is one seat, or the practice bot.
type Player struct {
	State State
	// Bot is set if the host filled the seat, and Away while its person is cut off.
	Bot, Away bool
	// While the player is Picking, Skin is the one under the cursor and is not yet theirs.
	Skin int
	// Gain is the part of Score that the latest round gave.
	Score, Gain int
	At, Facing  Cell
	// Flight is the cells still to be flown along course.
	Flight int
	course Cell
	// These count down to the next cell walked or flown, the next punch, and a
	// new life in the waiting room.
	Rest, Recoil, respawn int

	steps, arrived int
	// held is the last move commanded, and queued one that came too soon.
	held, queued Cell
}

// hasSkin reports whether the player has a skin of their own.
func (p *Player) hasSkin() bool { return p.State == Benched || p.OnFloor() }

// OnFloor reports whether the player has a body or a ghost.
func (p *Player) OnFloor() bool { return p.State == Alive || p.State == Ghost }

func (p *Player) standing() bool { return p.State == Alive && p.Flight == 0 }

// Power is that of the player's next punch.
func (w *World) Power(p *Player) int {
	return min(w.Spec.MostPower, w.Spec.Power+p.steps/w.Spec.RunUp)
}

// Standing is the index of the living player who stands on a cell, or else -1.
func (w *World) Standing(c Cell) int {
	for i := range w.Players {
		if p := &w.Players[i]; p.standing() && p.At == c {
			return i
		}
	}
	return -1
}

func (w *World) turn(commands *[Seats + 1]world.Command) {
	for i := range w.Players {
		if p := &w.Players[i]; p.OnFloor() && commands[i].Buttons&world.Away == 0 {
			p.Facing = Nearest(commands[i].Aim.Angle())
		}
	}
}

// punch decides every punch before anyone flies, so that no seat strikes first.
func (w *World) punch(commands *[Seats + 1]world.Command) {
	type throw struct {
		course Cell
		cells  int
	}
	var throws [Seats + 1]throw
	for n := range w.Players {
		i := w.nthToAct(n)
		p := &w.Players[i]
		p.Recoil = max(0, p.Recoil-1)
		if commands[i].Buttons&world.Fire == 0 || !p.OnFloor() || p.Flight > 0 || p.Recoil > 0 {
			continue
		}
		target := p.At.Add(p.Facing)
		power := w.Power(p)
		p.Recoil = w.Spec.PunchTicks
		p.steps = 0
		w.emit(EventPunch, i, target, power)
		switch victim := w.Standing(target); {
		case !target.OnFloor():
			throws[i] = throw{p.Facing.back(), power}
			w.emit(EventBounce, i, p.At, power)
		case p.State == Ghost && w.HeatAt(target) == Burning:
			w.douse(i, target)
		case p.State == Alive && victim >= 0:
			throws[victim] = throw{p.Facing, power}
			w.emit(EventPushed, i, target, power)
		}
	}
	for i, t := range throws {
		if t.cells > 0 {
			w.throw(&w.Players[i], t.course, t.cells)
		}
	}
}

// nthToAct is the nth player to act. The first changes on every tick.
func (w *World) nthToAct(n int) int { return (n + w.Tick) % len(w.Players) }

func (w *World) throw(p *Player, course Cell, cells int) {
	p.course = course
	p.Flight = cells
	p.Rest = w.Spec.FlightTicks
	p.queued = Cell{}
}

func (w *World) move(commands *[Seats + 1]world.Command) {
	for n := range w.Players {
		i := w.nthToAct(n)
		p := &w.Players[i]
		p.press(Cell{sign(int(commands[i].MoveX)), sign(int(commands[i].MoveY))})
		p.Rest = max(0, p.Rest-1)
		if !p.OnFloor() || p.Rest > 0 {
			continue
		}
		if p.Flight > 0 {
			w.fly(i)
		} else if p.held != (Cell{}) {
			w.walk(i, p.held)
		} else if p.queued != (Cell{}) {
			w.walk(i, p.queued)
		}
	}
}

// press keeps a new key for the next step, so that quick taps are not lost.
// Letting go of half a diagonal is no new key.
func (p *Player) press(move Cell) {
	if p.Flight == 0 && (move.X != 0 && move.X != p.held.X || move.Y != 0 && move.Y != p.held.Y) {
		p.queued = move
	}
	p.held = move
}

func (w *World) walk(index int, way Cell) {
	p := &w.Players[index]
	next := p.At.Add(way)
	p.queued = Cell{}
	switch {
	case !next.OnFloor():
		w.throw(p, way.back(), 1)
		w.emit(EventBounce, index, p.At, 1)
	case p.State == Ghost || w.Standing(next) < 0:
		w.emit(EventStep, index, p.At, 0)
		p.At = next
		p.Rest = w.Spec.StepTicks
		p.steps = min(p.steps+1, w.Spec.RunUp*w.Spec.MostPower)
		if p.State == Alive && w.HeatAt(next) == Burning {
			w.kill(index, EventBurnt)
		}
	}
}

func (w *World) fly(index int) {
	p := &w.Players[index]
	next, course := p.At.Fly(p.course)
	if course != p.course {
		w.emit(EventBounce, index, p.At, p.Flight)
	}
	w.emit(EventFly, index, p.At, 0)
	underneath := w.Standing(next)
	p.At = next
	p.course = course
	p.Rest = w.Spec.FlightTicks
	p.Flight--
	if p.Flight > 0 {
		return
	}
	p.Rest = w.Spec.StepTicks
	if p.State != Alive {
		return
	}
	w.emit(EventLand, index, next, 0)
	if underneath >= 0 {
		w.kill(underneath, EventCrushed)
	}
	if w.HeatAt(next) == Burning {
		w.kill(index, EventBurnt)
	}
}

// kill does nothing once a round has been decided.
func (w *World) kill(index int, how world.EventKind) {
	if w.Phase == Result {
		return
	}
	p := &w.Players[index]
	p.State = Ghost
	p.respawn = w.Spec.RespawnTicks
	if index == Dummy {
		p.State = Absent
	}
	w.emit(how, index, p.At, 0)
}
