package arena

import "slices"

// Checkpoint is what a solo run carries from one stage to the next. Upgrades go
// by name, so that it outlives changes to their table.
type Checkpoint struct {
	// Stage counts from zero. If Cleared, it is over and its upgrade is due.
	Stage   int  `json:"stage"`
	Cleared bool `json:"cleared"`

	Ticks     int   `json:"ticks"`
	Kills     int   `json:"kills"`
	BestCombo int   `json:"best_combo"`
	Score     int64 `json:"score"`
	HP        int   `json:"hp"`
	Scrap     int   `json:"scrap"`
	// Upgrades names each once for every stack.
	Upgrades []string `json:"upgrades"`
}

// Valid reports whether a game could have left these numbers.
func (c *Checkpoint) Valid() bool {
	const mostCounted, mostScored = 1 << 30, 1 << 60
	return c.HP > 0 && c.Score >= 0 && c.Score < mostScored &&
		min(c.Stage, c.Ticks, c.Kills, c.BestCombo, c.Scrap) >= 0 &&
		max(c.Stage, c.Ticks, c.Kills, c.BestCombo, c.Scrap, c.HP) < mostCounted
}

// Checkpoint records the first seat's run. It is for the moments when a stage
// has just begun or its upgrades have just been offered.
func (w *World) Checkpoint() Checkpoint {
	p := &w.Players[0]
	point := Checkpoint{
		Stage: w.StageIndex, Cleared: w.Phase == Choosing,
		Ticks: w.Time, Kills: w.Kills, BestCombo: w.Combo.Best, Score: w.Score, HP: p.HP, Scrap: p.Scrap,
	}
	for i := range w.Spec.Upgrades {
		for range p.Upgrades[i] {
			point.Upgrades = append(point.Upgrades, w.Spec.Upgrades[i].Name)
		}
	}
	return point
}

func (w *World) resume(point *Checkpoint) {
	w.Time = point.Ticks
	w.Kills = point.Kills
	w.Combo.Best = point.BestCombo
	w.Score = point.Score
	for i := range w.Players {
		p := &w.Players[i]
		for _, name := range point.Upgrades {
			named := func(u Upgrade) bool { return u.Name == name }
			row := slices.IndexFunc(w.Spec.Upgrades, named)
			if row >= 0 && int(p.Upgrades[row]) < w.Spec.Upgrades[row].Limit {
				p.Upgrades[row]++
			}
		}
		p.HP = max(1, point.HP)
		p.Scrap = point.Scrap
		w.updateStats(p)
	}
	stage := max(0, min(point.Stage, len(w.Spec.Stages)-1))
	for i := range stage {
		w.TotalWaves += len(w.Spec.Stages[i].Waves)
	}
	w.enterStage(stage)
	if point.Cleared && !w.lastStage() {
		w.groups.Clear()
		w.Wave = w.WaveCount()
		w.TotalWaves += w.Wave - 1
		w.offerUpgrades()
	}
}
