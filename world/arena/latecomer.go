package arena

import "neonbreak/world"

// Ships is the size of the party: the seats that are not spare.
func (w *World) Ships() int {
	ships := 0
	for i := range w.Players {
		if !w.Players[i].Spare {
			ships++
		}
	}
	return ships
}

// inLull reports whether the fight is between two waves, or between two of the director's rounds.
func (w *World) inLull() bool {
	if w.Directed() && w.direction.resting {
		return w.direction.wait <= w.Spec.Director.Lull
	}
	return w.Phase == Cleared || w.clock < 0
}

// admitLatecomers launches a ship in each spare seat that has been taken, if the moment is fair. Until then the
// seat rides along with a partner, so that its player watches the fight.
func (w *World) admitLatecomers(fair bool) {
	for i := range w.Players {
		p := &w.Players[i]
		if !p.Spare {
			continue
		}
		partner := w.nearestPlayer(p.Pos)
		p.Pos, p.From = partner.Pos, partner.From
		if fair && partner.InPlay() && p.Command.Buttons&world.Away == 0 {
			w.launchBeside(p, partner)
		}
	}
}

// launchBeside gives a latecomer the partner's build, so that they can keep up, and no more lives or bombs than the
// partner has left.
func (w *World) launchBeside(p, partner *Player) {
	p.Spare = false
	p.Upgrades = partner.Upgrades
	p.Bombs = partner.Bombs
	p.bombRequest = false
	p.dashRequest = 0
	w.updateStats(p)
	beside := w.Stage().Bounds().Grow(-p.Radius).Clamp(partner.Pos.Add(world.V(startSpacing, 0)))
	p.Pos = w.Stage().Slide(partner.Pos, beside, p.Radius)
	p.From = p.Pos
	w.revive(p, min(partner.HP, p.Stats.Count(StatHP)))
}
