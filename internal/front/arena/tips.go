package arena

import "neonbreak/world/arena"

// tipsFor is four lines of advice that fit a level's rules.
func tipsFor(w *arena.World) []string {
	rules := &w.Spec.Rules
	tips := survivalTips(rules)
	if rules.DropsShards() {
		return append(tips,
			"Kills drop shards, which soon fade. Each one that you",
			"fetch adds one to your multiplier.")
	}
	return append(tips,
		"Quick kills, and bullets that just miss, multiply",
		"your score. A hit or a lull resets the multiplier.")
}

func survivalTips(rules *arena.Rules) []string {
	switch {
	case rules.Unarmed:
		return []string{
			"You have no gun. Lead the crowd to a gate, and fly",
			"through its middle to blast all that is near.",
		}
	case rules.Zones > 0:
		return []string{
			"Your gun works only in a zone, where enemies cannot",
			"follow. It shrinks once you are in: plan the next.",
		}
	case rules.EndlessLives && rules.ShardsLost > 0:
		return []string{
			"Lives are endless, but a hit costs part of your",
			"multiplier. Nothing can hurt you in a dash.",
		}
	case rules.FirstLife > 0 && rules.FirstBomb > 0:
		return []string{
			"Nothing can hurt you in a dash. A bomb clears the",
			"arena for no points. Score earns lives and bombs.",
		}
	}
	return []string{
		"Nothing can hurt you in a dash. A ring is an enemy",
		"arriving; an arrow at the edge, one out of view.",
	}
}
