package push

import "neonbreak/world"

// The choices of a Command.
const (
	// ChooseNext and ChoosePrevious move along the row of skins, and ChooseSkin takes one.
	ChooseNext = iota + 1
	ChoosePrevious
	ChooseSkin
	// ChooseAgain goes back to the row of skins, in the waiting room.
	ChooseAgain
	// The rest are for the host, in the waiting room.
	ChooseStart
	ChooseAddBot
	ChooseDropBot
	// ChooseEnd ends a match that has no set number of rounds.
	ChooseEnd
)

// updateSeat seats a player who has arrived, and clears away one who has left.
func (w *World) updateSeat(seat int, c world.Command) {
	p := &w.Players[seat]
	p.Away = c.Buttons&world.Away != 0
	switch {
	case p.Away && c.Buttons&world.Expected == 0:
		*p = Player{}
	case !p.Away && p.State == Absent:
		*p = Player{State: Picking, Skin: w.freeSkin(seat*Skins/Seats, 1), arrived: w.Tick}
	case p.State == Picking:
		p.Skin = w.freeSkin(p.Skin, 1)
	}
}

// Host is the seat of the person who has been here longest, or else -1.
func (w *World) Host() int {
	host := -1
	for seat := range Seats {
		p := &w.Players[seat]
		present := p.State != Absent && !p.Bot && !p.Away
		if present && (host < 0 || p.arrived < w.Players[host].arrived) {
			host = seat
		}
	}
	return host
}

// CanStart reports whether enough are ready for a round.
func (w *World) CanStart() bool {
	const fewest = 2
	return w.Ready() >= fewest
}

// CanEnd reports whether the host may end the match now.
func (w *World) CanEnd() bool { return w.Spec.Rounds == 0 && w.Round > 0 && w.Phase == Waiting }

// Ready counts those who would be in a round that began now.
func (w *World) Ready() (count int) {
	for seat := range Seats {
		if w.Players[seat].ready() {
			count++
		}
	}
	return count
}

func (p *Player) ready() bool { return p.hasSkin() && !p.Away }

// Leads reports whether nobody has scored more than a seat.
func (w *World) Leads(seat int) bool {
	for other := range Seats {
		if w.Players[other].Score > w.Players[seat].Score {
			return false
		}
	}
	return w.Players[seat].State != Absent
}

// Taken reports whether anyone has a skin.
func (w *World) Taken(skin int) bool {
	for seat := range Seats {
		if p := &w.Players[seat]; p.hasSkin() && p.Skin == skin {
			return true
		}
	}
	return false
}

// freeSkin is the first that nobody has, going one way along the row.
func (w *World) freeSkin(from, step int) int {
	skin := (from + Skins) % Skins
	for w.Taken(skin) {
		skin = (skin + step + Skins) % Skins
	}
	return skin
}

func (w *World) choose(seat int, choice uint8) {
	p := &w.Players[seat]
	if p.State == Picking {
		w.pick(seat, choice)
		return
	}
	if choice == 0 || w.Phase != Waiting || p.State == Absent {
		return
	}
	if choice == ChooseAgain {
		p.State = Picking
		return
	}
	if seat != w.Host() {
		return
	}
	switch {
	case choice == ChooseStart && w.CanStart():
		w.beginRound()
	case choice == ChooseAddBot:
		w.addBot()
	case choice == ChooseDropBot:
		w.dropBot()
	case choice == ChooseEnd && w.CanEnd():
		w.endMatch()
	}
}

func (w *World) pick(seat int, choice uint8) {
	p := &w.Players[seat]
	switch choice {
	case ChooseNext:
		p.Skin = w.freeSkin(p.Skin+1, 1)
		w.emit(EventScroll, seat, centre, 0)
	case ChoosePrevious:
		p.Skin = w.freeSkin(p.Skin-1, -1)
		w.emit(EventScroll, seat, centre, 0)
	case ChooseSkin:
		// Another may have taken it on this very tick.
		if !w.Taken(p.Skin) {
			p.State = Benched
			p.respawn = 0
		}
	}
}

// addBot fills seats from the last, since people fill them from the first.
func (w *World) addBot() {
	for seat := Seats - 1; seat > 0; seat-- {
		if w.Players[seat].State == Absent {
			w.Players[seat] = Player{State: Benched, Bot: true, Skin: w.freeSkin(1+w.rng.Intn(Skins-1), 1)}
			return
		}
	}
}

func (w *World) dropBot() {
	for seat := range Seats {
		if w.Players[seat].Bot {
			w.Players[seat] = Player{}
			return
		}
	}
}
