package arena

// Combo is the run of quick kills and grazes that multiplies the score.
type Combo struct {
	// Timer is the number of ticks until the combo is lost, out of Span.
	Timer, Span int
	// Best is the highest multiplier so far.
	Best  int
	chain int
}

// Multiplier is what the next kill's score is multiplied by.
func (w *World) Multiplier() int {
	if w.Spec.Rules.DropsShards() {
		return 1 + w.shards
	}
	return min(1+w.Combo.chain/w.Spec.Rules.ComboStep, w.Spec.Rules.ComboMax)
}

func (w *World) feedCombo(p *Player, links int) {
	rules := &w.Spec.Rules
	if rules.DropsShards() {
		return
	}
	before := w.Multiplier()
	w.Combo.chain = min(w.Combo.chain+links, rules.ComboStep*rules.ComboMax)
	w.Combo.Span = p.Stats.Ticks(StatComboTime)
	w.Combo.Timer = w.Combo.Span
	now := w.Multiplier()
	w.Combo.Best = max(w.Combo.Best, now)
	if now > before {
		w.announce(EventCombo, now)
	}
}

func (c *Combo) decay() {
	expired := countDown(&c.Timer)
	if expired {
		c.drop()
	}
}

func (c *Combo) drop() {
	c.chain = 0
	c.Timer = 0
}

// Stars rates the game from none to three by its score. Where a game can be
// won, the third star needs the win.
func (w *World) Stars() int {
	stars := &w.Spec.Rules.Stars
	switch {
	case w.Score < w.Spec.Rules.FirstStar:
		return 0
	case w.Score >= stars[1] && (w.Phase == Won || !w.Spec.Winnable()):
		return 3
	case w.Score >= stars[0]:
		return 2
	}
	return 1
}
