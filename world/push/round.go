package push

import "neonbreak/world"

func (w *World) advancePhase() {
	w.Timer--
	switch w.Phase {
	case Waiting:
		if w.Timer == 0 {
			w.Timer = w.Spec.SpreadTicks
			w.lightPits()
		}
		w.respawn()
	case Countdown:
		if w.Timer == 0 {
			w.Phase = Playing
			w.Timer = w.Spec.SpreadTicks
			w.emit(EventGo, 0, centre, 0)
		} else if w.Timer%world.TickRate == 0 {
			w.emit(EventCount, 0, centre, w.Timer/world.TickRate)
		}
	case Playing:
		if w.Timer == w.Spec.EmberTicks {
			w.placeEmbers()
		}
		if w.Timer == 0 {
			w.Timer = w.Spec.SpreadTicks
			w.spread()
		}
		w.checkRoundEnd()
	case Result:
		if w.Timer == 0 && w.Round == w.Spec.Rounds {
			w.endMatch()
		} else if w.Timer == 0 {
			w.openWaitingRoom()
		}
	}
}

func (w *World) endMatch() {
	w.Phase = Over
	w.emit(EventOver, 0, centre, 0)
}

// clearFloor benches everyone and puts out every fire.
func (w *World) clearFloor() {
	w.floor = [Size][Size]Heat{}
	w.Players[Dummy] = Player{}
	for seat := range Seats {
		if p := &w.Players[seat]; p.hasSkin() {
			p.State = Benched
			p.respawn = 0
		}
	}
}

func (w *World) openWaitingRoom() {
	w.Phase = Waiting
	w.Timer = w.Spec.SpreadTicks
	w.clearFloor()
	w.lightPits()
	w.respawn()
}

// respawn puts each player whose wait is over back on the floor of the waiting room.
func (w *World) respawn() {
	for i := range w.Players {
		p := &w.Players[i]
		if p.State == Alive || !p.hasSkin() && i != Dummy {
			continue
		}
		p.respawn--
		if p.respawn >= 0 {
			continue
		}
		for n := range Seats + 1 {
			home := centre
			if at := (i + n) % (Seats + 1); at != Dummy {
				home = spawns[at]
			}
			if w.Standing(home) < 0 {
				w.appear(i, home)
				break
			}
		}
	}
}

func (w *World) appear(index int, at Cell) {
	p := &w.Players[index]
	*p = Player{
		State: Alive, At: at, Facing: at.Towards(centre),
		Bot: p.Bot, Away: p.Away, Skin: p.Skin, Score: p.Score, Gain: p.Gain, arrived: p.arrived,
	}
	w.emit(EventAppear, index, at, 0)
}

func (w *World) beginRound() {
	w.Round++
	w.Phase = Countdown
	w.Timer = w.Spec.CountdownTicks + 1
	w.Entrants = 0
	w.clearFloor()
	w.startFire()
	// Turning the ring by whole pairs keeps rivals opposite each other.
	first := 2 * w.rng.Intn(Seats/2)
	people := 0
	for seat := range Seats {
		p := &w.Players[seat]
		p.Gain = 0
		if p.ready() && !p.Bot {
			people++
		}
		if p.ready() {
			w.appear(seat, spawns[(first+w.Entrants)%Seats])
			w.Entrants++
		}
	}
	// One person alone has only the bots to play against.
	w.peopleOnly = w.Spec.BotsYield && people > 1
}

// canWin reports whether a player is still in the running for the round's points.
func (w *World) canWin(p *Player) bool {
	yields := p.Bot && w.peopleOnly
	return p.State == Alive && !yields
}

func (w *World) survivors() (count int) {
	for seat := range Seats {
		if w.canWin(&w.Players[seat]) {
			count++
		}
	}
	return count
}

// checkRoundEnd ends the round when at most one can still win it, or the fire is out.
func (w *World) checkRoundEnd() {
	survivors := w.survivors()
	if survivors > 1 && w.Fires() > 0 {
		return
	}
	gain := 1
	if survivors == 1 {
		gain = w.Entrants - 1
	}
	last := 0
	for seat := range Seats {
		if p := &w.Players[seat]; w.canWin(p) {
			p.Score += gain
			p.Gain = gain
			last = seat
		}
	}
	w.Phase = Result
	w.Timer = w.Spec.ResultTicks
	w.emit(EventResult, last, w.Players[last].At, survivors)
}
