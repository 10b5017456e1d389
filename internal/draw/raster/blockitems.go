package raster

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// drawItem draws any item that lies in the world.
func (p *Blocks) drawItem(b Brush, s *scene.Scene, item *scene.Item) {
	const shieldGap = 2
	camera := &s.Camera
	at := camera.Dot(item.At)
	switch item.Kind {
	case scene.Body:
		body := p.spriteOf(b, camera, item)
		b.Sprite(body.Sprite, body.at, Tint{Hue: item.Hue, Brighten: int(item.Brighten)})
	case scene.Ghost:
		b.silhouette(p.spriteOf(b, camera, item).Sprite, at, item.Ink())
	case scene.Shield:
		body := p.spriteOf(b, camera, item)
		b.Ring(body.at, float64(body.Size/2+shieldGap), item.Ink())
	case scene.Muzzle:
		drawMuzzle(b, p.spriteOf(b, camera, item), item)
	case scene.Shot:
		drawShot(b, s, item)
	case scene.Line:
		b.Line(at, camera.Dot(item.To), item.Ink(), 1+int(item.Gap))
	case scene.Ring:
		b.Ring(at, item.Radius/camera.Scale.X+float64(item.Gap), item.Ink())
	case scene.Shockwave:
		radius := item.WaveRadius() / camera.Scale.X
		b.Ring(at, radius, item.Ink())
		if s.Detail == scene.High && radius > 2 {
			b.Ring(at, radius-1, item.Hue.At(item.FadedLevel()/2))
		}
	case scene.Fireball:
		drawFireball(b, at, item.Radius/camera.Scale.X, item)
	case scene.Cross:
		b.Light(at, item.Ink(), '+')
	case scene.Dot:
		if p.dots.Admits(at) {
			b.Set(at, item.Ink(), 'o')
		}
	case scene.Tank, scene.Hulk:
		drawTank(b, camera, item)
	case scene.Shell:
		drawShell(b, at, item)
	}
}

func drawMuzzle(b Brush, ship placedSprite, flash *scene.Item) {
	offset := scene.Polar(flash.Angle, float64(ship.Size)/2+1)
	at := ship.at.Add(image.Pt(Round(offset.X), Round(offset.Y)))
	b.Light(at, flash.Ink(), '*')
	if b.Canvas.ASCII {
		return
	}
	for _, side := range neighbours() {
		b.Light(at.Add(side), flash.Hue.At(flash.Level-neon.Half), 0)
	}
}

// drawShot is a streak that fades behind its head.
func drawShot(b Brush, s *scene.Scene, shot *scene.Item) {
	tailTicks := [...]float64{scene.Low: 0.8, scene.Medium: 1.3, scene.High: 1.8}[s.Detail]
	head := s.Camera.Dot(shot.At)
	if b.Canvas.ASCII {
		b.Light(head, shot.Hue.At(neon.Full), lineGlyph(shot.To.X, shot.To.Y))
		return
	}
	tail := s.Camera.Dot(shot.At.Plus(shot.To.Times(-tailTicks)))
	brightest := neon.Soft
	if shot.Hot() {
		brightest = neon.Pale
	}
	length := float64(max(1, head.X-tail.X, tail.X-head.X, head.Y-tail.Y, tail.Y-head.Y))
	walkLine(head, tail, func(p image.Point, step int) {
		b.Light(p, shot.Hue.At(neon.Fade(brightest, 1-float64(step)/length)), 0)
	})
	b.Light(head, shot.Hue.At(neon.Pale), 0)
}

// drawFireball draws discs from the outermost in. The hottest are the first to vanish.
func drawFireball(b Brush, at image.Point, radius float64, ball *scene.Item) {
	inks := [...]term.Ink{
		neon.Red.At(neon.Half), neon.Orange.At(neon.Full), ball.Hue.At(neon.Full), neon.White.At(neon.Pale),
	}
	for n := range 1 + int(ball.Remaining*float64(len(inks)-1)+0.3) {
		b.disc(at, radius*(1-float64(n)/float64(len(inks)+1))*min(1, 3*ball.Remaining), inks[n], "%#@@"[n])
	}
}

func drawReticle(b Brush, camera *scene.Camera, reticle *scene.Item) {
	// Where a pixel covers less than closeUp world units, there is room for longer arms.
	const closeUp = 5
	at := ClampPoint(camera.Dot(reticle.At).Sub(camera.Shake), b.Clip)
	if b.Canvas.ASCII {
		b.Set(at, neon.White.At(neon.Full), '+')
		return
	}
	arm := 2
	if camera.Scale.X < closeUp {
		arm++
	}
	for _, side := range neighbours() {
		b.Light(at.Add(side.Mul(arm)), neon.White.At(neon.Full), 0)
		b.Light(at.Add(side.Mul(arm+1)), reticle.Hue.At(neon.Dim), 0)
	}
}

// drawMarker is an arrowhead on the edge, which grows as its threat comes near.
func drawMarker(b Brush, camera *scene.Camera, marker *scene.Item) {
	const near = 140
	at := camera.Dot(marker.At)
	tip := ClampPoint(at, b.Clip)
	out := at.Sub(tip)
	if out == (image.Point{}) {
		return
	}
	inward := image.Pt(-Sign(out.X), 0)
	glyph := "<>"[(Sign(out.X)+1)/2]
	if max(out.Y, -out.Y) > max(out.X, -out.X) {
		inward = image.Pt(0, -Sign(out.Y))
		glyph = "^v"[(Sign(out.Y)+1)/2]
	}
	if math.Hypot(float64(out.X), float64(out.Y))*camera.Scale.X >= near {
		b.Set(tip, marker.Hue.At(max(neon.Half, marker.Level-1)), glyph)
		return
	}
	b.Set(tip, marker.Ink(), glyph)
	if b.Canvas.ASCII {
		return
	}
	sideways := image.Pt(inward.Y, inward.X)
	for n := -1; n <= 1; n++ {
		b.Light(tip.Add(inward).Add(sideways.Mul(n)), marker.Hue.At(marker.Level-1), 0)
	}
}
