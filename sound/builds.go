package sound

import "neonbreak/world/arena"

// effectCues are how triggers sound. The other effects have events of their own, or are too slight to be heard.
var effectCues = map[arena.Effect]Cue{
	arena.Blast: cueBlast, arena.Nova: cueNova, arena.Missiles: cueMissiles, arena.Mines: Lob,
	arena.Spear: cueSpear, arena.Ignite: cueIgnite, arena.Freeze: cueFreeze, arena.Flames: cueFlames,
	arena.Vortex: cueVortex, arena.Turret: cueTurret, arena.Boost: cueBoost, arena.Heal: cueHeal,
	arena.Salvage: cueScrap, arena.Spite: cueVolley,
}

// heatPitch raises a beam by an octave as it heats, on notes that suit the music.
func heatPitch(p *arena.Player) int {
	steps := [...]int{0, 3, 5, 7, 10, 12}
	return steps[p.Heat*(len(steps)-1)/arena.FullHeat]
}

func dashCue(p *arena.Player) Cue {
	switch {
	case p.DashStyle == arena.Blink:
		return cueBlink
	case p.DashStyle == arena.Parry:
		return cueParry
	case p.Stats[arena.StatDashDamage] > 0:
		return cueRamming
	}
	return cueDash
}
