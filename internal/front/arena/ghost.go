package arena

import (
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// ghostHue is for the ghost's name.
const ghostHue = neon.Slate

// ghostWorld is nil unless the game is a race, and the ghost is level with it.
func (v *View) ghostWorld() *arena.World {
	ghost := v.Viewer().Ghost
	if ghost == nil {
		return nil
	}
	w, _ := ghost.World.(*arena.World)
	return w
}

// describeGhost adds the ghost's ships while it is in the same arena. They lie among the effects, under all that
// matters to the player, warnings too.
func (v *View) describeGhost(s *scene.Scene) {
	// The name waits until it cannot be taken for the player's own.
	const namedFor, apart = 8 * world.TickRate, 50
	w := v.ghostWorld()
	if w == nil || v.Viewer().Ghost.Ended || w.StageIndex != v.world.StageIndex || w.Variant != v.world.Variant {
		return
	}
	for seat := range w.Players {
		p := &w.Players[seat]
		if !p.InPlay() {
			continue
		}
		ship := v.shipItem(scene.Ghost, v.Seat())
		ship.At = scene.PointOf(p.Pos)
		ship.Angle = scene.Radians(p.Aim)
		ship.Hue = neon.White
		ship.Level = neon.Half
		s.Add(scene.Effects, ship)
		if seat == 0 && v.world.Time < namedFor && !p.Pos.Sub(v.me().Pos).Within(world.Int(apart)) {
			name := v.Viewer().Ghost.ShortName
			s.AddLabel(scene.Label{
				At: ship.At, Radius: ship.Radius, Rise: 1.5, Text: name, Hue: ghostHue, Level: neon.Full,
			})
		}
	}
}

// racesInTopRow reports whether the top row has room for the gap, which otherwise goes in the bottom one.
func (v *View) racesInTopRow() bool { return v.world.Directed() && v.world.Boss() == nil }

// writeGap writes how far the player is ahead of where the ghost was at the same moment.
func (v *View) writeGap(out *fx.RowWriter, ghost *arena.World, brief brevity) {
	const shortName = 6
	gap := v.world.Score - ghost.Score
	sign, relation, hue := "+", " ahead of ", neon.Green
	switch {
	case gap < 0:
		sign, relation, hue = "-", " behind ", neon.Red
	case gap == 0:
		sign, relation, hue = "", "level with ", neon.White
	}
	ink := hue.At(neon.Full)
	name := v.Viewer().Ghost.ShortName
	if brief == inFull {
		// The words say what a sign would.
		if gap != 0 {
			out.Number(max(gap, -gap), ink)
		}
		out.Label(relation)
		out.Value(name, ghostHue.At(neon.Pale))
		return
	}
	out.Value(sign, ink)
	if brief < packed {
		out.Number(max(gap, -gap), ink)
	} else {
		out.ShortNumber(max(gap, -gap), ink)
		name = term.Clip(name, shortName)
	}
	if brief < noNames {
		out.Label(" vs ")
		out.Value(name, ghostHue.At(neon.Pale))
	}
}

// writeTargetBelow puts the gap or the score to beat in the bottom row, as briefly as leaves some columns free.
func (v *View) writeTargetBelow(out *fx.RowWriter, spared int) {
	cols, _ := out.Canvas.Size()
	for brief := inFull; brief <= noNames; brief++ {
		var measured fx.RowWriter
		v.writeTargetScore(&measured, brief)
		if out.Col+fx.HUDGap+measured.Col+spared <= cols {
			out.Col += fx.HUDGap
			v.writeTargetScore(out, brief)
			return
		}
	}
}
