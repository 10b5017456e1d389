package arena

import (
	"image"

	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world/arena"
)

// NameOf is who has a seat.
func (v *View) NameOf(seat int) string { return v.SeatName(seat, "partner") }

// drawPartners names the other ships, and shows where to stand to revive the fallen.
func (v *View) drawPartners(b raster.Brush, w *arena.World) {
	const labelGap = 3
	if len(w.Players) == 1 {
		return
	}
	for i := range w.Players {
		p, hue := &w.Players[i], neon.SeatHue(i)
		s, at := v.shipSprite(p), v.Camera.Pixel(scene.PointOf(p.Pos))
		label := at.Sub(image.Pt(0, s.Size/2+labelGap))
		switch {
		case p.Away():
			b.Ghost(s, at, hue.At(neon.Dim))
		case !p.Alive() && w.Over():
		case !p.Alive():
			reach := scene.Units(w.Spec.Rules.ReviveRadius) / v.Camera.Scale
			b.Ghost(s, at, hue.At(neon.Half))
			b.Ring(at, reach, hue.At(neon.Half))
			b.Ring(at, reach*float64(p.Revival)/float64(max(1, w.Spec.Rules.ReviveTicks)), hue.At(neon.Full))
			b.Text(label, "REVIVE", term.Cell{FG: hue.At(neon.Full), Bold: true})
		case i != v.Looker.Seat:
			b.Text(label, v.NameOf(i), term.Cell{FG: hue.At(neon.Soft)})
		}
	}
}

// markPartners writes, at the edge, the names of those who are out of view.
func (v *View) markPartners(b raster.Brush, w *arena.World) {
	for i := range w.Players {
		p := &w.Players[i]
		if at := v.Camera.Pixel(scene.PointOf(p.Pos)); !at.In(b.Clip) && !p.Away() {
			b.Text(raster.ClampPoint(at, b.Clip), v.NameOf(i), term.Cell{BG: neon.SeatHue(i).At(neon.Full)})
		}
	}
}

// writePartners gives each one's HP, as far as there is room.
func (v *View) writePartners(p *fx.Pen, w *arena.World, cols int) {
	for i := range w.Players {
		partner, name := &w.Players[i], v.NameOf(i)
		if i == v.Looker.Seat || p.Col+term.Width(name)+len(" away")+fx.HudGap >= cols {
			continue
		}
		p.Col += fx.HudGap
		p.Value(name, neon.SeatHue(i).At(neon.Full))
		switch {
		case partner.Away():
			p.Label(" away")
		case !partner.Alive():
			p.Value(" down", neon.Red.At(neon.Full))
		default:
			p.Col++
			p.Number(int64(partner.HP), neon.White.At(neon.Pale))
		}
	}
}
