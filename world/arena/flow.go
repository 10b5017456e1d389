package arena

import "neonbreak/world"

// startSpacing is the distance between ships as a stage begins.
const startSpacing = 40

func (w *World) enterStage(index, variant int) {
	w.StageIndex, w.Variant = index, variant
	w.Wave = 0
	w.gatherShips()
	w.announce(EventStage, index)
	w.queueWave(w.Spec.Rules.LeadIn)
}

// gatherShips empties the floor, and puts the ships in the middle of the stage.
func (w *World) gatherShips() {
	w.Fields.Clear()
	w.Bullets.Clear()
	w.Pickups.Clear()
	w.Zones.Clear()
	stage := w.Stage()
	middle := stage.Bounds().Centre()
	for i := range w.Players {
		p := &w.Players[i]
		offset := world.V((2*i-w.Ships()+1)*startSpacing/2, 0)
		p.Pos = stage.Slide(middle, middle.Add(offset), p.Radius)
		p.From = p.Pos
		p.Mercy = 0
		p.Dash = 0
		p.Cooldown = 0
		p.dashRequest = 0
		p.Shockwave = Shockwave{}
	}
}

// queueWave loads the next wave, to begin after a wait.
func (w *World) queueWave(wait int) {
	w.Phase = Playing
	w.Question = AskUpgrade
	w.clock = -wait
	w.Wave++
	w.TotalWaves++
	w.summonsPaid = 0
	for i := range w.Players {
		w.Players[i].revivals = 0
	}
	if w.Directed() {
		w.speed, w.toughness = world.One, world.One
		return
	}
	waves := w.Stage().Waves
	if w.Wave > len(waves) && w.inventsWaves() {
		w.inventWave()
		return
	}
	wave := &waves[(w.Wave-1)%len(waves)]
	w.speed, w.toughness = wave.Speed, wave.Toughness
	for _, group := range wave.Groups {
		w.queueGroup(group)
	}
	if w.Elite {
		w.queueEliteGroups()
	}
}

func (w *World) lastStage() bool { return w.StageIndex == len(w.Spec.Stages)-1 }

func (w *World) inventsWaves() bool { return w.Spec.Endless != nil && w.lastStage() }

// WaveCount is the number of waves in this stage, or zero if they never end.
func (w *World) WaveCount() int {
	if w.inventsWaves() || w.Spec.Rules.Repeat || w.Spec.Director != nil && w.lastStage() {
		return 0
	}
	return len(w.Stage().Waves)
}

// advanceGame moves the game on when a wave, a stage or the party is finished.
func (w *World) advanceGame() {
	if w.Waiting() {
		return
	}
	switch {
	case !w.nearestPlayer(world.Vec{}).InPlay():
		w.Phase = Lost
		w.announce(EventLost, 0)
	case w.Spec.Rules.TimeLimit > 0 && w.TimeLeft() == 0:
		w.win()
	case w.Phase == Cleared && w.clock >= w.Spec.Rules.Outro:
		w.offerUpgrades(AskUpgrade)
	case w.Phase == Playing && !w.Directed() && w.Hostiles() == 0:
		w.endWave()
	}
}

func (w *World) endWave() {
	// The next wave is sized for the party as it is queued.
	w.admitLatecomers(w.Wave != w.WaveCount() || !w.lastStage())
	w.wipeBullets(world.Vec{}, everywhere)
	w.Hazards.Clear()
	stageDone := w.Wave == w.WaveCount()
	switch {
	case stageDone && w.lastStage():
		w.win()
	case stageDone || w.Spec.Rules.PickEachWave || w.inventsWaves() && divides(w.Spec.Endless.UpgradeEvery, w.Wave):
		if stageDone && w.Elite {
			w.Bonus++
		}
		w.Phase = Cleared
		w.clock = 0
		w.Enemies.Clear()
		for i := range w.Players {
			p := &w.Players[i]
			p.HP = max(1, p.HP)
			p.heal(p.Stats.Count(StatMend))
		}
		w.announce(EventCleared, 0)
	default:
		w.queueWave(w.Spec.Rules.Rest)
	}
}

func (w *World) win() {
	w.Phase = Won
	w.announce(EventWon, 0)
}

// TimeLeft is the ticks until the time limit, or zero if there is none.
func (w *World) TimeLeft() int { return max(0, w.Spec.Rules.TimeLimit-w.Time) }

// Winnable reports whether the game can end in anything but death.
func (s *Spec) Winnable() bool { return s.Rules.TimeLimit > 0 || s.Endless == nil && s.Director == nil }

// divides reports whether n is a multiple of every. Zero divides nothing.
func divides(every, n int) bool { return every > 0 && n%every == 0 }
