package arena

import (
	"math"

	"neonbreak/internal/draw/scene"
)

// expectedAngles is how many ways each expected enemy is shown to face.
const expectedAngles = 48

// describeExpected names an enemy that the level will soon send. From tick to tick it goes through all those, and
// through the ways that each may face.
func (v *View) describeExpected(s *scene.Scene) {
	kind, round, found := v.expectedKind()
	if !found {
		return
	}
	look := &v.kinds[kind]
	s.Expected = scene.Item{Shape: look.shape, Hue: look.hue, Radius: scene.Units(v.world.Spec.Enemies[kind].Radius)}
	if look.shape.Rotation != scene.NoRotation || look.shape.IdleSpin != 0 {
		s.Expected.Angle = 2 * math.Pi * float64(round) / expectedAngles
	}
}

// expectedKind takes the groups of the next wave in turn, or else the director's crowds. It also counts the rounds.
func (v *View) expectedKind() (kind, round int, found bool) {
	w := v.world
	if waves := w.Stage().Waves; w.Wave < len(waves) && len(waves[w.Wave].Groups) > 0 {
		groups := waves[w.Wave].Groups
		return groups[w.Tick%len(groups)].Kind, w.Tick / len(groups), true
	}
	if director := w.Spec.Director; director != nil && len(director.Crowds) > 0 {
		crowds := director.Crowds
		return crowds[w.Tick%len(crowds)].Kind, w.Tick / len(crowds), true
	}
	return 0, 0, false
}
