package push

import (
	"image"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/term"
	"neonbreak/world/push"
)

// shortNameCols is how much of a name is written where all of it does not fit.
const shortNameCols = 4

// drawNames writes each player's name next to them. A terminal cannot be asked whether it has an emoji font,
// and without one every face is the same empty box.
func (v *View) drawNames(b blocks.Brush) {
	var buffer [push.Seats + 1]image.Rectangle
	written := buffer[:0]
	// The living have the first choice of places.
	for _, state := range [...]push.State{push.Alive, push.Ghost} {
		for index := range v.world.Players {
			if v.world.Players[index].State == state {
				written = append(written, v.drawName(b, index, written))
			}
		}
	}
}

// drawName writes a name above or below its player, short if need be, and returns the pixels that it covers.
// It writes nothing if there is no free place.
func (v *View) drawName(b blocks.Brush, index int, written []image.Rectangle) image.Rectangle {
	p := &v.world.Players[index]
	centre := v.textCentre(p.At)
	if !centre.In(b.Clip) || index == v.Seat() && v.showsYouLabel() {
		return image.Rectangle{}
	}
	name := "bot"
	if index != push.Dummy {
		name = v.NameOf(index)
	}
	style := v.nameStyle(index)
	tile := v.tileArea(p.At)
	rowAbove := tile.Min.Y/2 - 1
	rowBelow := (tile.Max.Y + 1) / 2
	for _, text := range [...]string{name, term.Clip(name, shortNameCols)} {
		width := term.Width(text)
		col := max(b.Clip.Min.X, min(centre.X-width/2, b.Clip.Max.X-width))
		for _, row := range [...]int{rowAbove, rowBelow} {
			area := image.Rect(col, 2*row, col+width, 2*row+2)
			if area.In(b.Clip) && !slices.ContainsFunc(written, area.Overlaps) && !v.hidesPlay(area) {
				b.Canvas.Write(col, row, text, style)
				return area
			}
		}
	}
	return image.Rectangle{}
}

// nameStyle is white for the viewer's own player, so that they find it at a glance.
func (v *View) nameStyle(index int) term.Cell {
	switch {
	case index == v.Seat():
		return term.Cell{FG: neon.White.At(neon.Pale), Bold: true}
	case v.world.Players[index].State == push.Ghost:
		return term.Cell{FG: playerHue(index).At(neon.Soft)}
	default:
		return term.Cell{FG: playerHue(index).At(neon.Full), Bold: true}
	}
}

// hidesPlay reports whether text on some pixels would hide fire, a player, or the power of the viewer's punch.
func (v *View) hidesPlay(area image.Rectangle) bool {
	for i := range v.world.Players {
		if p := &v.world.Players[i]; p.OnFloor() && v.tileArea(p.At).Overlaps(area) {
			return true
		}
	}
	if me := v.me(); me.OnFloor() && v.tileArea(me.At.Add(me.Facing)).Overlaps(area) {
		return true
	}
	for tile := range push.Cells {
		if v.world.HeatAt(tile) != push.Cold && v.tileArea(tile).Overlaps(area) {
			return true
		}
	}
	return false
}
