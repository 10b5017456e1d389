package arena

import (
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/scene"
)

// bossWatch is how the camera shares its attention between the ship and a boss.
type bossWatch struct {
	// lean moves the focus from the ship towards the boss.
	lean scene.Point
	// at is where the boss was last seen. weight rises from 0 to 1 as it arrives,
	// and falls once it has gone, so that the camera never jumps.
	at     scene.Point
	weight float64
	// keep is what the scene's Keep points to.
	keep [2]scene.Point
}

// watchBoss eases the focus to halfway between the ship and a boss, and holds it there while the boss dies.
func (v *View) watchBoss() {
	const ease, arrivalTicks = 0.05, 30
	watch := &v.boss
	boss := v.world.Boss()
	if boss == nil && v.Ticks < v.bossGoneAt {
		return
	}
	watch.lean = watch.lean.Times(1 - ease)
	if boss == nil {
		watch.weight = max(0, watch.weight-1.0/arrivalTicks)
		return
	}
	watch.at = scene.PointOf(boss.Pos)
	watch.weight = min(1, watch.weight+1.0/arrivalTicks)
	watch.lean = watch.lean.Plus(watch.at.Minus(scene.PointOf(v.me().Pos)).Times(0.5 * ease))
}

// frame says what the camera is to show.
func (v *View) frame(s *scene.Scene, overlay *fx.Overlay) {
	// The ship never gets further than this from the middle just for the sake of leaning.
	const farthestLeanX, farthestLeanY = 160, 88
	watch := &v.boss
	ship := scene.PointOf(v.me().Pos)
	s.Size = scene.PointOf(v.world.Stage().Size)
	s.Focus = ship.Plus(scene.Pt(
		max(-farthestLeanX, min(farthestLeanX, watch.lean.X)),
		max(-farthestLeanY, min(farthestLeanY, watch.lean.Y)),
	))
	s.Close = v.Options().Follow || overlay.Backdrop
	s.Proportional = overlay.PointerFlies
	if overlay.PointerFlies {
		// Leaning would carry the ship along with the boss.
		s.Focus = ship
	}
	if watch.weight > 0 {
		watch.keep = [2]scene.Point{ship, ship.Plus(watch.at.Minus(ship).Times(watch.weight))}
		s.Keep = &watch.keep
	}
	s.BottomRows = overlay.Rows
	if !overlay.Backdrop {
		s.TopRows = 1
		s.BottomRows++
	}
}
