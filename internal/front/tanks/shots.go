package tanks

import (
	"image"
	"slices"
	"strconv"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/world/tanks"
)

// trailTicks is how long the light behind a shell lasts.
const trailTicks = 36

// trails is the light that shells leave behind them, where there is soft light.
type trails struct {
	// heads has where each shell was last seen, and lines the ways that they have come, the oldest first.
	heads []scene.Point
	lines []scene.Item
}

func (t *trails) forget() {
	t.heads = t.heads[:0]
	t.lines = t.lines[:0]
}

// extend fades the trails by some ticks, and draws them on to where the shells are now.
func (t *trails) extend(shells []tanks.Shell, hue neon.Hue, ticks int) {
	for i := range t.lines {
		t.lines[i].Remaining -= float64(ticks) / trailTicks
	}
	t.lines = slices.DeleteFunc(t.lines, func(line scene.Item) bool { return line.Remaining <= 0 })
	// Once a shell has split or burst, there is no telling which head was whose.
	if len(shells) == len(t.heads) {
		for i, head := range t.heads {
			t.lines = append(t.lines, scene.Item{
				Kind: scene.Line, At: head, To: fieldPoint(shells[i].Pos), Hue: hue, Level: neon.Half, Remaining: 1,
			})
		}
	}
	t.heads = t.heads[:0]
	for _, shell := range shells {
		t.heads = append(t.heads, fieldPoint(shell.Pos))
	}
}

// describeTraces keeps each tank's last shot in view, brighter for the one whose turn it is.
func (v *View) describeTraces(s *scene.Scene, can painter.Capabilities) {
	// In a coarse picture, dots that are nearer than this would run together.
	const nearest = 3
	var last image.Point
	w := v.world
	for tank := range w.Tanks {
		trace := &w.Tanks[tank].Trace
		level := neon.Soft
		if tank == w.Turn {
			level = neon.Pale
		}
		for _, dot := range trace.Dots[:trace.Count] {
			at := s.Camera.Dot(fieldPoint(dot))
			if away := at.Sub(last); !can.FineLines && max(away.X, -away.X, away.Y, -away.Y) < nearest {
				continue
			}
			last = at
			s.Add(scene.Effects, scene.Item{Kind: scene.Dot, At: fieldPoint(dot), Hue: v.HueOf(tank), Level: level})
		}
	}
}

// describeShells adds the shells in flight. Those above the picture are arrows, and the first also shows its height.
func (v *View) describeShells(s *scene.Scene) {
	const radius, heavyRadius = 0.45 * metreUnits, 0.8 * metreUnits
	hue := v.HueOf(v.world.Turn)
	if v.Can().SoftLight && s.Detail > scene.Low {
		s.Layers[scene.Effects] = append(s.Layers[scene.Effects], v.trails.lines...)
	}
	// The first goes last, so that no other arrow covers its height.
	for i, shell := range slices.Backward(v.world.Shells) {
		item := scene.Item{Kind: scene.Ball, At: fieldPoint(shell.Pos), Radius: radius, Hue: hue, Level: neon.Half}
		if shell.Weapon == tanks.Heavy {
			item.Radius = heavyRadius
			item.Level = neon.Full
		}
		s.Add(scene.Hazards, item)
		if shell.Pos.Y.Floor() < minSkyHeight {
			continue
		}
		arrow := scene.Label{At: item.At, Text: "▲", Hue: hue, Level: neon.Full, AtEdge: true}
		if i == 0 {
			arrow.Text = v.heightLabel(shell.Pos.Y.Floor())
		}
		s.AddLabel(arrow)
	}
}

// heightLabel keeps each text that it makes, so that a flight does not allocate on every frame.
func (v *View) heightLabel(metres int) string {
	for len(v.heightLabels) <= metres {
		v.heightLabels = append(v.heightLabels, " ▲ "+strconv.Itoa(len(v.heightLabels))+" m ")
	}
	return v.heightLabels[metres]
}
