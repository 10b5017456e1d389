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

// NameOf returns the name of the player in a seat.
func (v *View) NameOf(seat int) string { return v.SeatName(seat, "partner") }

// drawPartners names the other ships, and shows where to stand to revive the fallen.
func (v *View) drawPartners(b raster.Brush, w *arena.World) {
	const labelGap = 3
	if len(w.Players) == 1 {
		return
	}
	for i := range w.Players {
		p := &w.Players[i]
		hue := neon.SeatHue(i)
		s := v.shipSprite(p)
		at := v.Camera.Pixel(scene.PointOf(p.Pos))
		label := at.Sub(image.Pt(0, s.Size/2+labelGap))
		switch {
		case p.Away():
			b.Silhouette(s, at, hue.At(neon.Dim))
		case !p.Alive() && !w.Over():
			reach := scene.Units(w.Spec.Rules.ReviveRadius) / v.Camera.Scale
			b.Silhouette(s, at, hue.At(neon.Half))
			b.Ring(at, reach, hue.At(neon.Half))
			b.Ring(at, reach*float64(p.Revival)/float64(max(1, w.Spec.Rules.ReviveTicks)), hue.At(neon.Full))
			b.Text(label, "REVIVE", term.Cell{FG: hue.At(neon.Full), Bold: true})
		case p.Alive() && i != v.Seat():
			b.Text(label, v.NameOf(i), term.Cell{FG: hue.At(neon.Soft)})
		}
	}
}

// drawPartnerMarkers writes, at the edge, the names of those who are out of view.
func (v *View) drawPartnerMarkers(b raster.Brush, w *arena.World) {
	for i := range w.Players {
		p := &w.Players[i]
		if at := v.Camera.Pixel(scene.PointOf(p.Pos)); !at.In(b.Clip) && !p.Away() {
			b.Text(raster.ClampPoint(at, b.Clip), v.NameOf(i), term.Cell{BG: neon.SeatHue(i).At(neon.Full)})
		}
	}
}

// writePartners writes each partner's name and HP, as far as there is room.
func (v *View) writePartners(out *fx.RowWriter, w *arena.World, cols int) {
	for i := range w.Players {
		partner := &w.Players[i]
		name := v.NameOf(i)
		if i == v.Seat() || out.Col+term.Width(name)+len(" away")+fx.HUDGap >= cols {
			continue
		}
		out.Col += fx.HUDGap
		out.Value(name, neon.SeatHue(i).At(neon.Full))
		switch {
		case partner.Away():
			out.Label(" away")
		case !partner.Alive():
			out.Value(" down", neon.Red.At(neon.Full))
		default:
			out.Col++
			out.Number(int64(partner.HP), neon.White.At(neon.Pale))
		}
	}
}
