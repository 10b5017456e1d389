package arena

import (
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
	"neonbreak/world/arena"
)

// NameOf returns the name of the player in a seat.
func (v *View) NameOf(seat int) string { return v.SeatName(seat, "partner") }

// describePartners names the other ships, and shows where to fly to revive the fallen.
func (v *View) describePartners(s *scene.Scene) {
	w := v.world
	if len(w.Players) == 1 {
		return
	}
	for seat := range w.Players {
		p := &w.Players[seat]
		if p.Spare {
			continue
		}
		ghost := v.shipItem(scene.Ghost, seat)
		label := scene.Label{At: ghost.At, Radius: ghost.Radius, Rise: 1.5, Hue: ghost.Hue, Level: neon.Soft}
		switch {
		case p.Away():
			ghost.Level = neon.Dim
			s.Add(scene.Signs, ghost)
			continue
		case !p.Alive() && !w.Over():
			ghost.Level = neon.Half
			s.Add(scene.Signs, ghost)
			v.describeRevival(s, p, label)
		case p.Alive() && seat != v.Seat():
			label.Text = v.NameOf(seat)
			s.AddLabel(label)
		}
		s.AddLabel(scene.Label{At: ghost.At, Text: v.NameOf(seat), Hue: ghost.Hue, Level: neon.Full, AtEdge: true})
	}
}

// describeRevival is the circle in which a partner revives a fallen ship, and how far they have got.
func (v *View) describeRevival(s *scene.Scene, fallen *arena.Player, label scene.Label) {
	rules := &v.world.Spec.Rules
	ring := scene.Item{Kind: scene.Ring, At: label.At, Hue: label.Hue, Level: neon.Half}
	ring.Radius = scene.Units(rules.ReviveRadius)
	s.Add(scene.Signs, ring)
	ring.Radius *= float64(fallen.Revival) / float64(max(1, v.world.ReviveTime(fallen)))
	ring.Level = neon.Full
	s.Add(scene.Signs, ring)
	label.Text = "REVIVE"
	label.Level = neon.Full
	label.Bold = true
	s.AddLabel(label)
}

// writePartners writes each partner's name and HP, as far as there is room.
func (v *View) writePartners(out *fx.RowWriter, w *arena.World, cols int) {
	for i := range w.Players {
		partner := &w.Players[i]
		name := v.NameOf(i)
		if i == v.Seat() || partner.Spare || out.Col+term.Width(name)+len(" away")+fx.HUDGap >= cols {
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
