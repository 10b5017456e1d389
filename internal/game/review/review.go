// Package review sums up a run from its replay: where its hits, bombs and bosses were, and its best moment.
package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Marks is a set of the things that are worth finding in a replay.
type Marks uint8

// The marks. A boss is marked where it comes.
const (
	Hit Marks = 1 << iota
	Bomb
	Boss
)

// Action is counted in kills. These are what rarer things are worth.
const (
	bombAction      = 10
	bossPhaseAction = 40
	bossKillAction  = 200
)

// Second is one second of a run.
type Second struct {
	Marks Marks
	// Points were scored in it.
	Points int64
	// action is how much there is to see.
	action int
}

// Review is a run, second by second. The zero value has seen nothing of it.
type Review struct {
	Seconds []Second
	// Status is as of the last tick seen. Tally is set by Of.
	Status world.Status
	Tally  game.Tally

	ticks       int
	inBossFight bool
}

// Of plays a whole replay, and reports the fraction done.
func Of(ctx context.Context, recording *replay.Replay, report func(done float64)) (*Review, error) {
	r := &Review{}
	cursor := recording.Start()
	for ctx.Err() == nil && cursor.Step() {
		r.Observe(cursor.World)
		report(float64(cursor.Tick) / float64(recording.Ticks()))
	}
	r.Tally = recording.Game().Tally(&recording.Setup, cursor.World)
	return r, cmp.Or(ctx.Err(), cursor.Err)
}

// Observe must be called after every tick, from the first.
func (r *Review) Observe(played world.World) {
	if r.ticks%world.TickRate == 0 {
		r.Seconds = append(r.Seconds, Second{})
	}
	r.ticks++
	second := &r.Seconds[len(r.Seconds)-1]
	status := played.Status()
	second.Points += max(0, status.Score-r.Status.Score)
	r.Status = status

	w, isShooter := played.(*arena.World)
	if !isShooter {
		// A party game is at its best when the most is going on.
		second.action += len(played.Events())
		return
	}
	for _, e := range w.Events() {
		second.count(e)
	}
	// A fight with several bodies, or with a pause between them, is one fight.
	fighting := w.Boss() != nil || r.inBossFight && w.BossDue()
	switch {
	case fighting && !r.inBossFight:
		second.Marks |= Boss
	case !fighting && r.inBossFight:
		second.action += bossKillAction
	}
	r.inBossFight = fighting
}

func (s *Second) count(e world.Event) {
	switch e.Kind {
	case arena.EventHurt, arena.EventDeath:
		s.Marks |= Hit
	case arena.EventBomb:
		s.Marks |= Bomb
		s.action += bombAction
	case arena.EventBossPhase:
		s.action += bossPhaseAction
	case arena.EventKill:
		// The shockwave of a hit or a bomb kills for no points, and is none of the player's skill.
		if e.Value > 0 {
			s.action++
		}
	}
}

// BestMoment is the first tick of the stretch of some seconds that has the most action. Of equal stretches it takes
// the last. The action in a stretch's first and last seconds does not count, so that a clip leads into it and out.
func (r *Review) BestMoment(seconds int) (tick int) {
	const leadIn, leadOut = 1, 2
	most := 0
	// A stretch may run past the end, where the game's ending is shown.
	for start := 0; start+seconds-leadOut <= len(r.Seconds); start++ {
		action := 0
		for _, second := range r.Seconds[start+leadIn : start+seconds-leadOut] {
			action += second.action
		}
		if action >= most {
			most = action
			tick = start * world.TickRate
		}
	}
	return tick
}

// Skyline is a row of bars, each as high as the points that were scored in its part of the run.
func (r *Review) Skyline(mostBars int) string {
	heights := []rune("▁▂▃▄▅▆▇█")
	points := make([]int64, min(mostBars, len(r.Seconds)))
	for i := range points {
		// Parts differ in length by a second, so each bar is a rate.
		part := r.Seconds[i*len(r.Seconds)/len(points) : (i+1)*len(r.Seconds)/len(points)]
		for _, second := range part {
			points[i] += second.Points
		}
		points[i] /= int64(len(part))
	}
	highest := slices.Max(append(points, 1))
	var bars []rune
	for _, scored := range points {
		share := float64(scored) / float64(highest)
		bars = append(bars, heights[int(math.Round(share*float64(len(heights)-1)))])
	}
	return string(bars)
}
