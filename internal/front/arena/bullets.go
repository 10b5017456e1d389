package arena

import (
	"image"

	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/world/arena"
)

// drawBullets draws the players' bullets, each as a streak that fades behind it.
func (v *View) drawBullets(b raster.Brush, w *arena.World) {
	streak := [...]float64{fx.Low: 0.8, fx.Medium: 1.5, fx.High: 2.2}[v.Options().Effects]
	for i := range w.Bullets {
		shot := &w.Bullets[i]
		at := scene.PointOf(shot.Pos)
		velocity := scene.PointOf(shot.Vel)
		hue := neon.SeatHue(int(shot.Owner))
		head, tail := v.Camera.Pixel(at), v.Camera.Pixel(at.Plus(velocity.Times(-streak)))
		if v.ascii {
			b.Light(head, hue.At(neon.Full), raster.LineGlyph(velocity.X, velocity.Y))
			continue
		}
		length := float64(max(1, head.X-tail.X, tail.X-head.X, head.Y-tail.Y, tail.Y-head.Y))
		raster.WalkLine(head, tail, func(p image.Point, step int) {
			b.Light(p, hue.At(neon.Fade(neon.Soft, 1-float64(step)/length)), 0)
		})
		b.Light(head, hue.At(neon.Pale), 0)
	}
}

func (v *View) bulletSprite(shot *arena.EnemyBullet) (*raster.Sprite, image.Point) {
	shape := &enemyBulletShape
	diameter := 2 * scene.Units(shot.Radius) / v.Camera.Scale
	if raster.Round(diameter) <= 2 {
		shape = &smallBulletShape
	}
	s := v.sprites.Get(shape, diameter, 0, v.ascii)
	return s, v.Camera.Anchor(scene.PointOf(shot.Pos), s.Size)
}

func (v *View) drawEnemyBullets(b raster.Brush, w *arena.World) {
	for i := range w.EnemyBullets {
		s, at := v.bulletSprite(&w.EnemyBullets[i])
		if v.ascii {
			b.Set(at, neon.Orange.At(neon.Full), s.Glyph())
		} else {
			b.Sprite(s, at, raster.Tint{Hue: neon.Orange})
		}
	}
}
