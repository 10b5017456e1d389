package sprites

import (
	"image"
	"math"

	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
)

// signTile is the side of a tile of a sign, in pixels.
const signTile = 128

// neonSign is tubes, and the size of the cells that they are measured in.
type neonSign struct {
	tubes []painter.Tube
	cell  scene.Point
}

// DrawSign implements painter.Painter. A sign stands still, so it is drawn as it is, in tiles.
func (p *Painter) DrawSign(tubes []painter.Tube) {
	p.neon = neonSign{tubes, p.grid.DotsPerCell}
	reach := pixels.WallReach(p.style.lineWidth) + 1
	var fingerprint uint64
	var box image.Rectangle
	for _, tube := range tubes {
		fingerprint = mix(fingerprint, uint64(tube.Ink)|bit(tube.Filled)<<8|bit(tube.Unlit)<<9)
		for _, corner := range tube.Corners {
			at := p.grid.DotsAt(corner)
			fingerprint = mix(mix(fingerprint, math.Float64bits(at.X)), math.Float64bits(at.Y))
			box = box.Union(square(float64(reach)).Add(nearest(at)))
		}
	}
	box = box.Intersect(p.clip)
	for top := box.Min.Y; top < box.Max.Y; top += signTile {
		for left := box.Min.X; left < box.Max.X; left += signTile {
			if r := (recipe{kind: signPart, shape: fingerprint, size: left, step: top}); p.canAfford(r) {
				p.place(p.sprite(r, nil), image.Point{}, box)
			}
		}
	}
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
