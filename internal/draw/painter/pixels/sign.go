package pixels

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
)

// DrawSign implements painter.Painter.
func (p *Painter) DrawSign(tubes []painter.Tube) {
	p.startImage()
	p.drawSign(tubes)
}

func (p *Painter) drawSign(tubes []painter.Tube) {
	for len(tubes) > 0 {
		alike := 1
		for alike < len(tubes) && neon.HueOf(tubes[alike].Ink) == neon.HueOf(tubes[0].Ink) {
			alike++
		}
		p.drawTubes(tubes[:alike])
		tubes = tubes[alike:]
	}
}

// drawTubes draws tubes of one hue through a mask, so that their light does not add up where they meet.
func (p *Painter) drawTubes(tubes []painter.Tube) {
	const insideLight = 34
	with := &p.pens.wall
	var box image.Rectangle
	for _, tube := range tubes {
		for _, corner := range tube.Corners {
			box = box.Union(around(p.grid.DotsAt(corner), p.grid.DotsAt(corner), with.reach))
		}
	}
	box = box.Intersect(p.frame.bounds())
	p.mask.reset(box.Size())
	for _, tube := range tubes {
		p.corners = p.corners[:0]
		for _, corner := range tube.Corners {
			p.corners = append(p.corners, p.grid.DotsAt(corner).Minus(scene.PointAt(box.Min)))
		}
		if tube.Filled {
			p.mask.fill(p.corners, insideLight)
		}
		if tube.Unlit {
			continue
		}
		for n, corner := range p.corners {
			p.mask.tube(p.corners[max(0, n-1)], corner, with, factorOf(levelStrengths[neon.LevelOf(tube.Ink)]))
		}
	}
	p.frame.stamp(&p.mask, box.Min, p.ramp(neon.HueOf(tubes[0].Ink)))
}
