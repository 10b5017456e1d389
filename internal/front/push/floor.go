package push

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
	"neonbreak/world/push"
)

// drawFloor draws the fire, and a chequered floor that turns red beside it.
func (v *View) drawFloor(b blocks.Brush) {
	// Dark tints need pixels and at least 256 colours.
	tinted := v.Options().Depth >= term.Colors256 && !b.Canvas.ASCII
	for tile := range push.Cells {
		if !v.tileArea(tile).Overlaps(b.Clip) {
			continue
		}
		switch v.world.HeatAt(tile) {
		case push.Burning:
			v.drawFlame(b, tile)
		case push.Ember:
			v.drawEmber(b, tile, tinted)
		default:
			v.drawColdTile(b, tile, tinted)
		}
	}
}

func (v *View) drawColdTile(b blocks.Brush, tile push.Cell, tinted bool) {
	light := (tile.X+tile.Y)%2 == 0
	switch {
	case tinted && v.touchesFire(tile):
		level := neon.Faint
		if light {
			level = neon.Glow
		}
		b.Fill(v.tileArea(tile), neon.Red.At(level), 0)
	case tinted && light:
		b.Fill(v.tileArea(tile), neon.GridLine.At(neon.Faint), 0)
	case b.Canvas.ASCII && light:
		b.Set(v.textCentre(tile), neon.Slate.At(neon.Dim), '.')
	}
}

// touchesFire reports whether a tile shares a side with a burning one.
func (v *View) touchesFire(tile push.Cell) bool {
	for _, side := range [...]push.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		if v.world.HeatAt(tile.Add(side)) == push.Burning {
			return true
		}
	}
	return false
}

// onFireEdge reports whether any of the eight tiles round a burning one is floor that does not burn.
func (v *View) onFireEdge(tile push.Cell) bool {
	for _, direction := range push.Directions() {
		if next := tile.Add(direction); next.OnFloor() && v.world.HeatAt(next) != push.Burning {
			return true
		}
	}
	return false
}

// The inks of a flame, from the coolest to the hottest.
var (
	innerFlameInks = [...]term.Ink{
		neon.Red.At(neon.Dim), neon.Red.At(neon.Half), neon.Red.At(neon.Soft), neon.Orange.At(neon.Soft),
	}
	edgeFlameInks = [...]term.Ink{
		neon.Red.At(neon.Half), neon.Red.At(neon.Full), neon.Orange.At(neon.Full), neon.Yellow.At(neon.Full),
	}
)

// drawFlame draws a burning tile. Only the fire's edge is bright and flickers. That shows where the danger
// begins, and keeps a floor full of fire cheap to send.
func (v *View) drawFlame(b blocks.Brush, tile push.Cell) {
	const flickerTicks = 10
	inks := innerFlameInks
	frame := 0
	if v.onFireEdge(tile) {
		inks = edgeFlameInks
		if v.Options().Effects > scene.Low {
			frame = (v.Ticks + scene.Noise(tile.X, tile.Y, 0)) / flickerTicks
		}
	}
	corner := v.tileArea(tile).Min
	for x := range v.tileSize.X {
		// Each column starts at a random heat, and gets hotter towards the bottom.
		topHeat := scene.Noise(tile.X*v.tileSize.X+x, tile.Y, frame)%len(inks) - 1
		for y := range v.tileSize.Y {
			heat := max(0, min(len(inks)-1, topHeat+2*y/(v.tileSize.Y-1)))
			b.Set(corner.Add(image.Pt(x, y)), inks[heat], "^^WM"[heat])
		}
	}
}

// drawEmber draws two pulsing sparks on a tile that is about to burn.
func (v *View) drawEmber(b blocks.Brush, tile push.Cell, tinted bool) {
	const pulseTicks = 12
	if tinted {
		b.Fill(v.tileArea(tile), neon.Red.At(neon.Dim), 0)
	}
	level := neon.Half
	if v.Ticks/pulseTicks%2 == 0 {
		level = neon.Soft
	}
	at := v.textCentre(tile)
	b.Set(at.Add(image.Pt(-1, 1)), neon.Orange.At(level), ',')
	b.Set(at, neon.Orange.At(level), '\'')
}
