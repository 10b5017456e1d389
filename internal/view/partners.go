package view

import (
	"image"

	"neonbreak/term"
	"neonbreak/world/arena"
)

// SeatHue is a seat's colour. Those of the shooter's four are paler than any enemy.
func SeatHue(seat int) Hue {
	hues := [...]Hue{Cyan, mint, lilac, peach, Sky, Lime, Rose, Yellow}
	return hues[seat%len(hues)]
}

// NameOf is who has a seat.
func (v *Arena) NameOf(seat int) string { return v.nameOf(seat, "partner") }

// drawPartners names the other ships, and shows where to stand to revive the fallen.
func (v *Arena) drawPartners(b brush, w *arena.World) {
	const labelGap = 3
	if len(w.Players) == 1 {
		return
	}
	for i := range w.Players {
		p, hue := &w.Players[i], SeatHue(i)
		s, at := v.shipSprite(p), v.camera.pixel(pointOf(p.Pos))
		label := at.Sub(image.Pt(0, s.size/2+labelGap))
		switch {
		case p.Away():
			b.ghost(s, at, hue.At(Dim))
		case !p.Alive() && w.Over():
		case !p.Alive():
			reach := units(w.Spec.Rules.ReviveRadius) / v.camera.scale
			b.ghost(s, at, hue.At(Half))
			b.ring(at, reach, hue.At(Half))
			b.ring(at, reach*float64(p.Revival)/float64(max(1, w.Spec.Rules.ReviveTicks)), hue.At(Full))
			b.text(label, "REVIVE", term.Cell{FG: hue.At(Full), Bold: true})
		case i != v.viewer.Seat:
			b.text(label, v.NameOf(i), term.Cell{FG: hue.At(Soft)})
		}
	}
}

// markPartners writes, at the edge, the names of those who are out of view.
func (v *Arena) markPartners(b brush, w *arena.World) {
	for i := range w.Players {
		p := &w.Players[i]
		if at := v.camera.pixel(pointOf(p.Pos)); !at.In(b.clip) && !p.Away() {
			b.text(clampPoint(at, b.clip), v.NameOf(i), term.Cell{BG: SeatHue(i).At(Full)})
		}
	}
}

// writePartners gives each one's HP, as far as there is room.
func (v *Arena) writePartners(p *pen, w *arena.World, cols int) {
	for i := range w.Players {
		partner, name := &w.Players[i], v.NameOf(i)
		if i == v.viewer.Seat || p.col+term.Width(name)+len(" away")+hudGap >= cols {
			continue
		}
		p.col += hudGap
		p.value(name, SeatHue(i).At(Full))
		switch {
		case partner.Away():
			p.label(" away")
		case !partner.Alive():
			p.value(" down", Red.At(Full))
		default:
			p.col++
			p.number(int64(partner.HP), White.At(Pale))
		}
	}
}
