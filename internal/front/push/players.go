package push

import (
	"cmp"
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/term"
	"neonbreak/world/push"
)

// Players are drawn in layers, from the lowest.
const (
	ghostLayer = iota
	standingLayer
	flyingLayer
	layerCount
)

func layerOf(p *push.Player) int {
	switch {
	case p.State != push.Alive:
		return ghostLayer
	case p.Flight > 0:
		return flyingLayer
	default:
		return standingLayer
	}
}

// playerHue returns the colour of a seat or of the dummy.
func playerHue(index int) neon.Hue {
	if index == push.Dummy {
		return neon.Slate
	}
	return neon.SeatHue(index)
}

func (v *View) drawPlayers(b blocks.Brush) {
	for layer := range layerCount {
		for i := range v.world.Players {
			if p := &v.world.Players[i]; p.OnFloor() && layerOf(p) == layer {
				v.drawPlayer(b, i)
			}
		}
	}
	if v.showsYouLabel() {
		v.drawYouLabel(b)
	}
}

func (v *View) showsYouLabel() bool {
	return v.world.Phase == push.Countdown && v.me().OnFloor() && !v.Viewer().Watching
}

// drawYouLabel writes "YOU" above the viewer's player, or below if that would cover the tile faced.
func (v *View) drawYouLabel(b blocks.Brush) {
	offset := image.Pt(0, -v.tileSize.Y)
	if v.me().Facing.Y < 0 {
		offset.Y = v.tileSize.Y
	}
	b.Text(v.textCentre(v.me().At).Add(offset), "YOU", term.Cell{FG: neon.White.At(neon.Pale), Bold: true})
}

// drawPlayer draws a face on a coloured tile, or an arrow at the edge for a living player who is out of view.
func (v *View) drawPlayer(b blocks.Brush, index int) {
	p := &v.world.Players[index]
	at := v.textCentre(p.At)
	// A face also takes the column to the left of its centre.
	visible := image.Rect(b.Clip.Min.X+1, b.Clip.Min.Y, b.Clip.Max.X, b.Clip.Max.Y)
	if !at.In(visible) {
		if p.State == push.Alive {
			drawEdgeArrow(b, at, visible, playerHue(index))
		}
		return
	}
	area := v.tileArea(p.At)
	background := v.backgroundOf(index)
	if background != 0 && !b.Canvas.ASCII {
		b.Fill(area, background, 0)
	}
	// The viewer's own tile has white sides, if it is wider than the face.
	if index == v.Seat() && v.tileSize.X > faceCols && !b.Canvas.ASCII {
		white := neon.White.At(neon.Pale)
		b.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+1, area.Max.Y), white, 0)
		b.Fill(image.Rect(area.Max.X-1, area.Min.Y, area.Max.X, area.Max.Y), white, 0)
	}
	b.Text(at, v.faceOf(v.skinOf(index), b.Canvas), faceStyle(background))
}

// backgroundOf returns the ink behind a player's face, or 0 for none.
func (v *View) backgroundOf(index int) term.Ink {
	p := &v.world.Players[index]
	hue := playerHue(index)
	switch {
	case p.Flight > 0:
		return hue.At(neon.Pale)
	case p.State == push.Ghost && index == v.Seat():
		return hue.At(neon.Half)
	case p.State == push.Ghost:
		return 0
	case index == push.Dummy:
		return hue.At(neon.Half)
	default:
		// The seats' colours are furthest apart at their full brightness.
		return hue.At(neon.Full)
	}
}

// drawEdgeArrow points from the edge of what is visible to a pixel beyond it. Past a corner it points up or down.
func drawEdgeArrow(b blocks.Brush, target image.Point, visible image.Rectangle, hue neon.Hue) {
	edge := painter.Clamp(target, visible)
	direction := push.Cell{Y: cmp.Compare(target.Y, edge.Y)}
	if direction.Y == 0 {
		direction.X = cmp.Compare(target.X, edge.X)
	}
	b.Text(edge, arrow(direction), term.Cell{FG: hue.At(neon.Full), Bold: true})
}
