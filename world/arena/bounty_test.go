package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

const king = quiet + "enemy.king = {like = 'post', boss = true, score = 1000}\n"

// killKing returns the points for a boss that lives for some seconds, in which a deed is done.
func killKing(r *rig, seconds int, meanwhile ...deed) int64 {
	boss := r.Place("king", world.V(100, 100))
	r.do(meanwhile...)
	boss.Age = seconds * second
	r.Freeze = 0
	r.Slay(boss)
	r.run(1, idle)
	return r.Score
}

func TestABossPaysMoreForSpeedAndForNoHits(t *testing.T) {
	const paying = king + "rules = {boss_bounty = 5, boss_par = 100}"
	equal(t, "with no bounty", killKing(level(t, king), 20), 1000)
	equal(t, "quick and unhurt", killKing(level(t, paying), 20), 5000+4000+5000)
	equal(t, "slow and unhurt", killKing(level(t, paying), 300), 5000+5000)
	equal(t, "quick and hurt", killKing(level(t, paying), 20, hurt), 5000+4000)
	equal(t, "hit on a shield", killKing(level(t, paying), 20, give("shield"), wait(1), hurt), 5000+4000+5000)

	r := level(t, paying)
	r.Hurt()
	equal(t, "hurt before it came", killKing(r, 20), 5000+4000+5000)
}

func TestEachShipThatIsNotHitEarnsItsShare(t *testing.T) {
	w := arena.New(level(t, king+"rules.boss_bounty = 4").Spec, 1, 4)
	boss := w.Place("king", world.V(100, 100))
	w.Hurt()
	w.Slay(boss)
	w.Step(make([]world.Command, 4))
	equal(t, "ships unhurt", w.Bounty.ShipsUnhurt, 3)
	equal(t, "the bonus", w.Bounty.Unhurt, 3000)
	equal(t, "the score", w.Score, w.Bounty.Total())
}
