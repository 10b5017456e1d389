package blocks

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// drawItem draws any item but an arrow.
func (p *Painter) drawItem(b Brush, s *scene.Scene, item *scene.Item) {
	const bubbleGap = 2
	camera := &s.Camera
	at := camera.Dot(item.At)
	switch item.Kind {
	case scene.Body:
		body := p.spriteOf(b, camera, item)
		b.Sprite(body.Sprite, body.at, tint{Hue: item.Hue, Brighten: int(item.Brighten)})
	case scene.Ghost:
		b.silhouette(p.spriteOf(b, camera, item).Sprite, at, item.Ink())
	case scene.Bubble:
		body := p.spriteOf(b, camera, item)
		b.Ring(body.at, float64(body.Size/2+bubbleGap), item.Ink())
	case scene.Flare:
		drawFlare(b, p.spriteOf(b, camera, item), item)
	case scene.Streak:
		drawStreak(b, s, item)
	case scene.Line:
		b.Line(at, camera.Dot(item.To), item.Ink(), 1+int(item.Gap))
	case scene.Ring:
		radius := item.Radius/camera.Scale.X + float64(item.Gap)
		b.Ring(at, radius, item.Ink())
		if item.Bold && s.Detail == scene.High && radius > 2 {
			b.Ring(at, radius-1, item.Hue.At(item.FadedLevel()/2))
		}
	case scene.Box:
		b.Fill(image.Rectangle{Min: at, Max: camera.Dot(item.To)}, item.Ink(), item.Glyph)
	case scene.Fireball:
		drawFireball(b, at, item.Radius/camera.Scale.X, item)
	case scene.Pointer:
		drawPointer(Brush{b.Canvas, camera.Viewport}, camera, item)
	case scene.Cross:
		b.Light(at, item.Ink(), '+')
	case scene.Dot:
		b.Set(at, item.Ink(), 'o')
	case scene.Ball:
		drawBall(b, at, item)
	}
}

func drawFlare(b Brush, body placedSprite, flash *scene.Item) {
	offset := scene.Polar(flash.Angle, float64(body.Size)/2+1)
	at := body.at.Add(image.Pt(scene.Round(offset.X), scene.Round(offset.Y)))
	b.Light(at, flash.Ink(), '*')
	if b.Canvas.ASCII {
		return
	}
	for _, side := range painter.Neighbours() {
		b.Light(at.Add(side), flash.Hue.At(flash.Level-neon.Half), 0)
	}
}

// drawStreak fades behind its head.
func drawStreak(b Brush, s *scene.Scene, streak *scene.Item) {
	tailTicks := [...]float64{scene.Low: 0.8, scene.Medium: 1.3, scene.High: 1.8}[s.Detail]
	head := s.Camera.Dot(streak.At)
	if b.Canvas.ASCII {
		b.Light(head, streak.Hue.At(neon.Full), lineGlyph(streak.To.X, streak.To.Y))
		return
	}
	tail := s.Camera.Dot(streak.At.Plus(streak.To.Times(-tailTicks)))
	brightest := neon.Soft
	if streak.Hot() {
		brightest = neon.Pale
	}
	length := float64(max(1, head.X-tail.X, tail.X-head.X, head.Y-tail.Y, tail.Y-head.Y))
	walkLine(head, tail, func(p image.Point, step int) {
		b.Light(p, streak.Hue.At(neon.Fade(brightest, 1-float64(step)/length)), 0)
	})
	b.Light(head, streak.Hue.At(neon.Pale), 0)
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

func drawPointer(b Brush, camera *scene.Camera, pointer *scene.Item) {
	// Where a pixel covers less than closeUp world units, there is room for longer arms.
	const closeUp = 5
	at := painter.Clamp(camera.Dot(pointer.At).Sub(camera.Shake), b.Clip)
	if b.Canvas.ASCII {
		b.Set(at, neon.White.At(neon.Full), '+')
		return
	}
	arm := 2
	if camera.Scale.X < closeUp {
		arm++
	}
	for _, side := range painter.Neighbours() {
		b.Light(at.Add(side.Mul(arm)), neon.White.At(neon.Full), 0)
		b.Light(at.Add(side.Mul(arm+1)), pointer.Hue.At(neon.Dim), 0)
	}
}

func drawBall(b Brush, at image.Point, item *scene.Item) {
	if !b.Canvas.ASCII {
		for _, side := range painter.Neighbours() {
			b.Light(at.Add(side), item.Ink(), 0)
		}
	}
	b.Set(at, neon.White.At(neon.Pale), '@')
}
