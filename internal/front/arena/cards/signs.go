package cards

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
)

// mapZone is the gap for the map of the route. It is no value of Command.Choice, which is a byte.
const mapZone = 1 << 8

// Signs is the icons and the map that a Board has left gaps for, to be drawn in neon.
type Signs struct {
	icons []iconSign
	stops []stop
	// tubes is made when the signs are first drawn, for cells of a size in dots and a board at a place.
	tubes []painter.Tube
	cell  scene.Point
	at    image.Point
}

type iconSign struct {
	icon
	hue neon.Hue
	// choice is the zone of the icon's card. The icon has some rows, from a top row of the card on.
	choice, top, rows int
}

// Zones is laid-out text.
type Zones interface {
	// ZoneBounds is the cells of a zone, counted from the corner of the text.
	ZoneBounds(id int) image.Rectangle
}

// Draw fills the gaps in a board that has its top left corner at a cell.
func (s *Signs) Draw(on *raster.Surface, board Zones, at image.Point) {
	if !on.Capabilities().Signs {
		return
	}
	if cell := on.Grid(nil).DotsPerCell; cell != s.cell || at != s.at {
		s.cell, s.at, s.tubes = cell, at, nil
		for _, sign := range s.icons {
			s.placeIcon(sign, board.ZoneBounds(sign.choice).Add(at))
		}
		if gap := board.ZoneBounds(mapZone); !gap.Empty() {
			s.placeMap(gap.Add(at))
		}
	}
	on.DrawSign(s.tubes)
}

// square is the radius, in columns and rows, of something that is as wide as it is tall.
func (s *Signs) square(rows float64) scene.Point { return scene.Pt(rows*s.cell.Y/s.cell.X, rows) }

// placeIcon puts the badge, in grey, before the picture.
func (s *Signs) placeIcon(sign iconSign, card image.Rectangle) {
	const share, badgeShare, gapCols = 0.38, 0.42, 2.5
	centre := scene.Pt(float64(card.Min.X+card.Max.X)/2, float64(card.Min.Y+sign.top)+float64(sign.rows)/2)
	radius := s.square(share * float64(sign.rows))
	if badge, found := outlines()[sign.badge]; found {
		small := radius.Times(badgeShare)
		s.tubes = badge.appendTubes(s.tubes, centre.Minus(scene.Pt(radius.X+gapCols/2, 0)), small, neon.Slate)
		centre.X += small.X + gapCols/2
	}
	s.tubes = outlines()[sign.picture].appendTubes(s.tubes, centre, radius, sign.hue)
}

// placeMap has a ring for each arena and a diamond for each boss. The way so far is lit, and the next stop is ringed.
func (s *Signs) placeMap(gap image.Rectangle) {
	const arenaRows, bossRows, nextRows = 0.19, 0.3, 0.5
	ring := outline{{corners: circle(scene.Point{}, 1)}}
	diamond := outline{{corners: []scene.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1}}}}
	var behind scene.Point
	for n, stop := range s.stops {
		at := scene.CellCentre(gap.Min.X+stop.col, gap.Min.Y)
		shape, radius, hue, way := ring, s.square(arenaRows), neon.Slate, neon.Slate.At(neon.Dim)
		if stop.boss {
			shape, radius, hue = diamond, s.square(bossRows), neon.Red
		}
		if stop.afterNext < 0 {
			hue = neon.Cyan
		}
		if stop.afterNext <= 0 {
			way = neon.Cyan.At(neon.Soft)
		}
		reach := scene.Pt(radius.X, 0)
		if stop.afterNext == 0 {
			reach.X = s.square(nextRows).X
			s.tubes = ring.appendTubes(s.tubes, at, s.square(nextRows), neon.White)
		}
		if n > 0 {
			s.tubes = append(s.tubes, painter.Tube{Corners: []scene.Point{behind, at.Minus(reach)}, Ink: way})
		}
		s.tubes = shape.appendTubes(s.tubes, at, radius, hue)
		behind = at.Plus(reach)
	}
}
