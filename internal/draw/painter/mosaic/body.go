package mosaic

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// spriteOf returns the sprite of an item that has a Shape.
func (p *Painter) spriteOf(item *scene.Item) *sprite {
	// A beacon is solid, which nothing else of its size is. Its bubble and flare must measure the same sprite.
	solid := item.Kind == scene.Beacon || item.Kind == scene.Bubble || item.Kind == scene.Flare
	return p.sprites.get(p.kind, item.Shape, 2*p.length(item.Radius), item.Angle, solid)
}

// place returns a sprite's pieces when it is centred on a point, and the cell that they count from.
func (p *Painter) place(s *sprite, centre scene.Point) ([]piece, image.Point) {
	exact := p.camera.Exact(centre)
	corner := image.Pt(round(exact.X-float64(s.size.X)/2), round(exact.Y-float64(s.size.Y)/2))
	first := p.kind.cellOf(corner)
	within := corner.Sub(p.kind.firstDot(first))
	return s.pieces[within.Y][within.X], first
}

// drawOutline draws the lit dots of a body in one ink.
func (p *Painter) drawOutline(body *scene.Item, with pen) {
	pieces, first := p.place(p.spriteOf(body), body.At)
	for _, piece := range pieces {
		if piece.dots != 0 {
			p.buffer.addAt(piece.from(first), piece.dots, with)
		}
	}
}

// inkOf is the colour of one of the scene.Art characters in a body. Every palette shows it.
func inkOf(body *scene.Item, art byte) term.Ink {
	level := int(neon.Full)
	switch art {
	case scene.ArtCore:
		return neon.White.At(neon.Full)
	case scene.ArtHighlight:
		level = int(neon.Pale)
	case scene.ArtShade:
		level = int(neon.Soft)
	}
	level = max(int(neon.Half), min(int(neon.Pale), level+int(body.Brighten)))
	return body.Hue.At(neon.Level(level))
}

// drawBody takes the cells within a body as well as those of its outline, so that no effect shows through it.
func (p *Painter) drawBody(body *scene.Item, r rank) {
	// Below this width in dots, a hazard is a ball whatever its shape.
	const smallestOutline = 6
	if r == hazardRank && 2*p.length(body.Radius) < smallestOutline {
		with := pen{rank: r, ink: body.Hue.At(neon.Full)}
		if p.detail == scene.High {
			with.glow = body.Hue.At(neon.Faint)
		}
		p.drawBall(body, with)
		return
	}
	pieces, first := p.place(p.spriteOf(body), body.At)
	for _, piece := range pieces {
		with := pen{rank: r, ink: inkOf(body, piece.art)}
		if piece.inside && p.detail > scene.Low {
			with.glow = body.Hue.At(neon.Glow)
		} else if p.detail == scene.High {
			with.glow = body.Hue.At(neon.Faint)
		}
		p.buffer.addAt(piece.from(first), piece.dots, with)
	}
}

// drawBall draws a solid ball of an item's radius.
func (p *Painter) drawBall(item *scene.Item, with pen) {
	pieces, first := p.place(p.sprites.ball(p.kind, 2*p.length(item.Radius)), item.At)
	for _, piece := range pieces {
		p.buffer.addAt(piece.from(first), piece.dots, with)
	}
}

// drawBeacon makes a beacon the only thing that is solid and nearly white, and puts it in a pool of its own light.
func (p *Painter) drawBeacon(beacon *scene.Item, r rank) {
	// The pool's rings reach these multiples of the beacon's radius, from the faintest to the brightest.
	rings := []float64{neon.Faint: 1.9, neon.Glow: 1.35}
	if p.crowded {
		rings = []float64{neon.Faint: 3.2, neon.Glow: 2.6, neon.Dim: 1.9}
	}
	with := pen{rank: r, ink: beacon.Hue.At(neon.Pale)}
	with.glow = p.firstShown(beacon.Hue.At(neon.Glow), beacon.Hue.At(neon.Dim))
	if beacon.Brighten < 0 {
		// It flickers after a hit, but never dims enough to be lost.
		with.ink = beacon.Hue.At(neon.Full)
	} else if beacon.Brighten > 0 || p.crowded {
		with.ink = neon.White.At(neon.Pale)
	}
	p.drawOutline(beacon, with)
	radius := float64(p.spriteOf(beacon).size.X) / 2 / dotsAcross
	for level, reach := range rings {
		p.drawPool(p.camera.Cells(beacon.At), reach*radius, beacon.Hue.At(neon.Level(level)))
	}
	if p.Palette[with.ink] == term.Lit {
		p.drawLocator(beacon)
	}
}

// drawLocator stands in for a beacon's colour and light on a terminal that has neither. Four bars point at the
// beacon, and grow with the number of threats. They are thinner than a hazard, so that one that crosses them
// still shows. A ring would pass for an enemy's warning.
func (p *Painter) drawLocator(beacon *scene.Item) {
	const fewThreats, threatsPerDot, longest = 20, 3, 14
	across := min(longest, (p.threats-fewThreats)/threatsPerDot)
	if across <= 0 {
		return
	}
	down := round(float64(across) / p.kind.aspect())
	gap := p.spriteOf(beacon).size
	at := p.camera.Dot(beacon.At)
	with := pen{rank: signRank, ink: neon.White.At(neon.Full)}
	for _, side := range [...]int{-1, 1} {
		x := at.X + side*gap.X
		y := at.Y + side*gap.Y
		p.buffer.fill(image.Rect(x, at.Y, x+side*across, at.Y+1), with)
		p.buffer.fill(image.Rect(at.X, y, at.X+1, y+side*down), with)
	}
}

// drawPool lights the background within a radius in columns.
func (p *Painter) drawPool(centre scene.Point, radius float64, glow term.Ink) {
	for row := int(centre.Y - radius/2); row <= int(centre.Y+radius/2); row++ {
		half := radius * chord(2*(float64(row)+0.5-centre.Y)/radius)
		p.buffer.shine(image.Rect(round(centre.X-half), row, round(centre.X+half), row+1), glow)
	}
}
