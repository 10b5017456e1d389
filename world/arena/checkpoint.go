package arena

import (
	"slices"

	"neonbreak/world"
)

// Checkpoint is what a solo run carries from one stage to the next. Upgrades go
// by name, so that it outlives changes to their table.
type Checkpoint struct {
	// Stage counts from zero. If Cleared, it is over and its upgrade is due.
	Stage   int  `json:"stage"`
	Cleared bool `json:"cleared"`
	// Variant is the World's.
	Variant int `json:"variant,omitempty"`

	Ticks     int   `json:"ticks"`
	Kills     int   `json:"kills"`
	BestCombo int   `json:"best_combo"`
	Score     int64 `json:"score"`
	HP        int   `json:"hp"`
	Scrap     int   `json:"scrap"`
	// Upgrades names each once for every stack.
	Upgrades []string `json:"upgrades"`

	// Routed is set if the run had routes. One that did not had fewer picks, and is given the difference.
	Routed bool `json:"routed,omitempty"`
	// Elite and Bonus are the World's.
	Elite bool `json:"elite,omitempty"`
	Bonus int  `json:"bonus,omitempty"`
}

// Valid reports whether a game could have left these numbers.
func (c *Checkpoint) Valid() bool {
	const mostCounted, mostScored = 1 << 30, 1 << 60
	return c.HP > 0 && c.Score >= 0 && c.Score < mostScored &&
		min(c.Stage, c.Variant, c.Ticks, c.Kills, c.BestCombo, c.Scrap, c.Bonus) >= 0 && c.Bonus <= MaxUpgrades &&
		max(c.Stage, c.Variant, c.Ticks, c.Kills, c.BestCombo, c.Scrap, c.HP) < mostCounted
}

// AtCheckpoint reports whether a stage has just begun, or has just ended and offered a pick.
func (w *World) AtCheckpoint() bool {
	return slices.ContainsFunc(w.events, func(e world.Event) bool {
		offered := e.Kind == EventOffer && w.Question == AskUpgrade && w.Wave == w.WaveCount() && !w.stopped
		return offered || e.Kind == EventStage
	})
}

// Checkpoint records the first seat's run. It is for the moments that AtCheckpoint reports.
func (w *World) Checkpoint() Checkpoint {
	p := &w.Players[0]
	point := Checkpoint{
		Stage: w.StageIndex, Cleared: w.Phase == Choosing, Variant: w.Variant,
		Ticks: w.Time, Kills: w.Kills, BestCombo: w.Combo.Best, Score: w.Score, HP: p.HP, Scrap: p.Scrap,
		Routed: w.Spec.Rules.Routes, Elite: w.Elite, Bonus: w.Bonus,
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
		p.HP = max(1, point.HP)
		p.Scrap = point.Scrap
		w.fit(p, point.Upgrades)
	}
	stage := max(0, min(point.Stage, len(w.Spec.Stages)-1))
	for i := range stage {
		w.TotalWaves += len(w.Spec.Stages[i].Waves)
	}
	w.Elite = point.Elite
	w.Bonus = point.Bonus
	if w.Spec.Rules.Routes && !point.Routed {
		w.Bonus = w.TotalWaves - stage
	}
	w.enterStage(stage, point.Variant)
	if point.Cleared && !w.lastStage() {
		w.groups.Clear()
		w.Wave = w.WaveCount()
		w.TotalWaves += w.Wave - 1
		w.offerUpgrades(AskUpgrade)
	} else if w.Bonus > 0 && w.WaveCount() > 0 {
		// The bonus picks are made before the first wave, which is then queued again.
		w.groups.Clear()
		w.Wave--
		w.TotalWaves--
		w.Bonus--
		w.offerUpgrades(AskUpgrade)
	}
}
