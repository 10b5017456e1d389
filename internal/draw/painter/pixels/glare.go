package pixels

import (
	"image"
	"slices"

	"neonbreak/internal/draw/scene"
)

// glareTile is the side of a square of the glareMap, in pixels.
const glareTile = 64

// glareMap adds up, roughly, the light that effects have put in each part of the
// frame. Darkening the floor behind a threat is slow, so it is done only where it is needed.
type glareMap struct {
	cols, rows int
	light      []uint32
}

func (g *glareMap) reset(size image.Point) {
	g.cols = size.X/glareTile + 1
	g.rows = size.Y/glareTile + 1
	g.light = slices.Grow(g.light[:0], g.cols*g.rows)[:g.cols*g.rows]
	clear(g.light)
}

func (g *glareMap) tileAt(at scene.Point) (col, row int) {
	return max(0, min(g.cols-1, int(at.X)/glareTile)), max(0, min(g.rows-1, int(at.Y)/glareTile))
}

// addSpark counts one spark of an intensity.
func (g *glareMap) addSpark(at scene.Point, intensity uint32) {
	col, row := g.tileAt(at)
	g.light[row*g.cols+col] += intensity
}

// blinding is the light of about eight new sparks.
const blinding = 1800

// addBlast marks all of a disc as bright.
func (g *glareMap) addBlast(centre scene.Point, radius float64) {
	left, top := g.tileAt(centre.Minus(scene.Pt(radius, radius)))
	right, bottom := g.tileAt(centre.Plus(scene.Pt(radius, radius)))
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			g.light[row*g.cols+col] += blinding
		}
	}
}

func (g *glareMap) brightAt(at scene.Point) bool {
	col, row := g.tileAt(at)
	return g.light[row*g.cols+col] >= blinding
}

// clearBehind darkens the effects under every ship, and under the threats that they could hide.
func (p *Painter) clearBehind(s *scene.Scene) {
	clearances := [...]float64{scene.Enemies: 1.4, scene.Ships: 2.6, scene.Hazards: 3}
	for layer := scene.Enemies; layer <= scene.Hazards; layer++ {
		for i := range s.Layers[layer] {
			item := &s.Layers[layer][i]
			at := p.camera.Exact(item.At)
			if item.Kind == scene.Beacon || item.Kind == scene.Body && p.glare.brightAt(at) {
				p.frame.shade(at, clearances[layer]*p.length(item.Radius))
			}
		}
	}
}
