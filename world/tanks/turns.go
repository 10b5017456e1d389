package tanks

import "neonbreak/world"

const (
	// afterShot lets a blast be seen before the next turn.
	afterShot = world.TickRate / 2
	// HurrySeconds are the last of a timed turn, which are counted out.
	HurrySeconds = 5
)

// WinsNeeded is the rounds that win a match.
func (w *World) WinsNeeded() int { return w.Spec.BestOf/2 + 1 }

// Timed reports whether Timer limits the turn.
func (w *World) Timed() bool { return w.Phase == Aiming && w.Spec.Rival == Online }

func (w *World) beginMatch() {
	for i := range w.Tanks {
		t := &w.Tanks[i]
		t.Wins = 0
		clear(t.Stock[:])
		for weapon := Heavy; weapon < WeaponCount && w.Spec.Arsenal; weapon++ {
			t.Stock[weapon] = w.Spec.Weapons[weapon].Stock
		}
	}
	w.beginRound()
}

// beginRound gives the first shot to each tank by turns.
func (w *World) beginRound() {
	const angle, power = 55, 60
	for i := range w.Tanks {
		t := &w.Tanks[i]
		*t = Tank{Dials: Dials{Angle: angle, Power: power, Colour: t.Colour}, Wins: t.Wins, Stock: t.Stock}
	}
	w.Crates.Clear()
	w.makeLand()
	if w.Spec.Wind {
		w.Wind = w.rng.Between(-w.Spec.MostWind, w.Spec.MostWind)
	}
	w.Round++
	w.emit(EventRound, 0, world.Vec{}, 0)
	w.beginTurn(1 - w.Round%2)
}

func (w *World) beginTurn(tank int) {
	w.Phase = Aiming
	w.Turn = tank
	w.Timer = w.Spec.TurnTicks
	w.Turns++
	if w.Spec.Wind {
		w.Wind = (w.Wind + w.rng.Between(-w.Spec.Gust, w.Spec.Gust)).Clamp(-w.Spec.MostWind, w.Spec.MostWind)
	}
	w.dropCrate()
	w.emit(EventTurn, tank, w.Tanks[tank].Pos, 0)
}

func (w *World) advancePhase(falling bool) {
	if w.Phase == Aiming && !w.Timed() || w.Phase == Flying && (falling || len(w.Shells) > 0) {
		return
	}
	w.Timer--
	if w.Timer > 0 {
		if w.Timed() && w.Timer <= HurrySeconds*world.TickRate && w.Timer%world.TickRate == 0 {
			w.emit(EventHurry, w.Turn, w.Tanks[w.Turn].Pos, 0)
		}
		return
	}
	switch {
	case w.Phase == Aiming:
		w.emit(EventTimeUp, w.Turn, w.Tanks[w.Turn].Pos, 0)
		w.beginTurn(1 - w.Turn)
	case w.Phase == Result:
		w.afterRound()
	case w.Tanks[0].Destroyed || w.Tanks[1].Destroyed:
		w.endRound()
	default:
		w.beginTurn(1 - w.Turn)
	}
}

func (w *World) endRound() {
	w.Phase = Result
	w.Timer = w.Spec.ResultTicks
	w.Winner = Nobody
	for i := range w.Tanks {
		if t := &w.Tanks[i]; !t.Destroyed {
			w.Winner = i
			t.Wins++
		}
	}
	if w.Winner != Nobody && w.Tanks[w.Winner].Wins == w.WinsNeeded() && !w.climbs() {
		w.end()
		return
	}
	w.emit(EventResult, 0, world.Vec{}, 0)
}

// climbs reports whether the match just won leads to another on the ladder.
func (w *World) climbs() bool {
	return w.Spec.Rival == Ladder && w.Tanks[0].Wins == w.WinsNeeded() && w.Rung < Rungs-1
}

func (w *World) afterRound() {
	if w.climbs() {
		w.Rung++
		w.beginMatch()
	} else {
		w.beginRound()
	}
}

func (w *World) forfeit(tank int) {
	w.Winner = 1 - tank
	w.Forfeit = true
	w.end()
}

func (w *World) end() {
	w.Phase = Over
	w.emit(EventOver, 0, world.Vec{}, 0)
}
