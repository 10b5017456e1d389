package sound

import (
	"neonbreak/world"
	"neonbreak/world/push"
)

var pushCues = map[world.EventKind]Cue{
	push.EventStep: cueStep, push.EventLand: cueLand, push.EventPunch: cuePunch, push.EventPushed: cuePushed,
	push.EventBounce: cueBounce, push.EventBurnt: cueBurnt, push.EventCrushed: cueCrushed, push.EventDouse: cueDouse,
	push.EventSpread: cueSpread, push.EventScroll: MenuMove, push.EventAppear: cueWarning, push.EventCount: cueTick,
	push.EventGo: cueWave, push.EventResult: cueCleared, push.EventOver: cueWon,
}

// HearPush plays the events of Push. The music grows with the fire.
func (m *Mixer) HearPush(w *push.World, events []world.Event) {
	if m == nil {
		return
	}
	for _, e := range events {
		pitch := 0
		if e.Kind == push.EventPushed {
			pitch = 2 * (w.Spec.Power - int(e.Value))
		}
		m.Play(pushCues[e.Kind], panAt(e.Pos.X, world.Int(push.Size-1)), pitch)
	}
	const firesPerLayer = 40
	switch w.Phase {
	case push.Over:
		m.SetMusic("", Calm)
	case push.Playing:
		m.SetMusic("push", Busy+Intensity(min(1, w.Fires()/firesPerLayer)))
	default:
		m.SetMusic("push", Steady)
	}
}
