package push

import (
	"image"
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/push"
)

const (
	// tileUnits is the width of a tile in the world units of package fx, whose effects are sized for the shooter.
	tileUnits = 24
	// The sidebar is between these widths, in columns.
	minSidebar, maxSidebar = 18, 26
	// wallPixels is the room that two opposite walls take.
	wallPixels = 2
)

// tileSizes are in pixels, the largest first. An emoji is two columns wide, so all widths are even.
var tileSizes = [...]image.Point{{6, 6}, {4, 4}, {4, 3}, {2, 2}}

// layOut sets the tile size and the camera for a window. It returns the pixels in which the floor is shown, and
// the width of the sidebar to their right.
func (v *View) layOut(c *term.Canvas, overlay *fx.Overlay) (viewport image.Rectangle, sidebarWidth int) {
	cols, rows := c.Size()
	room := image.Pt(cols-minSidebar, 2*(rows-1-overlay.Rows))
	v.tileSize = chooseTileSize(room, c.ASCII)

	width := min(room.X, v.tileSize.X*push.Size+wallPixels)
	sidebarWidth = min(maxSidebar, cols-width)
	left := (cols - width - sidebarWidth) / 2
	viewport = image.Rect(left, 0, left+width, room.Y)
	v.moveCamera(viewport, room.Y, c.ASCII)
	return viewport, sidebarWidth
}

// chooseTileSize returns the largest size at which the whole floor fits in room, or else the smallest.
func chooseTileSize(room image.Point, ascii bool) image.Point {
	for _, size := range tileSizes {
		floor := size.Mul(push.Size)
		fits := floor.X+wallPixels <= room.X && floor.Y+wallPixels <= room.Y
		// ASCII cannot draw half a row.
		if fits && (!ascii || size.Y%2 == 0) {
			return size
		}
	}
	return tileSizes[len(tileSizes)-1]
}

// moveCamera centres the floor in the viewport if it fits, and otherwise follows the viewer's player.
func (v *View) moveCamera(viewport image.Rectangle, height int, ascii bool) {
	focus := push.Cell{X: push.Size / 2, Y: push.Size / 2}
	if v.me().OnFloor() {
		focus = v.me().At
	}
	floor := v.tileSize.Mul(push.Size)
	// The margin holds the walls. It is a whole row high, to keep tiles on rows, unless only half a row fits.
	margin := image.Pt(1, 2)
	if floor.Y+2*margin.Y > height && floor.Y+wallPixels <= height {
		margin.Y = 1
	}
	extent := floor.Add(margin.Mul(2))

	cam := &v.Scene.Camera
	cam.Viewport = viewport
	origin := cam.Origin.Sub(margin)
	origin.X = scene.Follow(origin.X, focus.X*v.tileSize.X+margin.X, extent.X, viewport.Min.X, viewport.Max.X)
	origin.Y = scene.Follow(origin.Y, focus.Y*v.tileSize.Y+margin.Y, extent.Y, 0, height)
	cam.Origin = origin.Add(margin)
	cam.Origin.Y = v.alignToRows(cam.Origin.Y, ascii)
	scale := tileUnits / float64(v.tileSize.X)
	cam.Scale = scene.Pt(scale, scale)
	// Text cannot move by half a row, so the picture only shakes sideways.
	cam.Shake = image.Pt(scene.Round(v.Scene.Shake.X/scale), 0)
}

// alignToRows moves the top of the floor by a pixel if that centres an emoji in each tile. A tile of four pixels
// must start half way down a row for that, and other tiles of even height must start on a row.
func (v *View) alignToRows(top int, ascii bool) int {
	isOdd := top&1 == 1
	wantOdd := v.tileSize.Y == 4 && !ascii
	switch {
	case v.tileSize.Y%2 == 1 || isOdd == wantOdd:
		return top
	case top == 1:
		// Moving up would push the top wall off the screen.
		return top + 1
	default:
		return top - 1
	}
}

// InView implements fx.View. Its units are tiles.
func (v *View) InView() (view, arena scene.Rect) {
	cam := &v.Scene.Camera
	inTiles := func(pixel image.Point) scene.Point {
		at := scene.PointAt(pixel.Sub(cam.Origin))
		return scene.Pt(at.X/float64(v.tileSize.X), at.Y/float64(v.tileSize.Y))
	}
	view = scene.Rect{Min: inTiles(cam.Viewport.Min), Max: inTiles(cam.Viewport.Max)}
	return view, scene.Rect{Max: scene.Pt(push.Size, push.Size)}
}

// tileArea returns the pixels that a tile covers.
func (v *View) tileArea(tile push.Cell) image.Rectangle {
	corner := image.Pt(tile.X*v.tileSize.X, tile.Y*v.tileSize.Y).Add(v.Scene.Camera.Origin).Add(v.Scene.Camera.Shake)
	return image.Rectangle{Min: corner, Max: corner.Add(v.tileSize)}
}

// textCentre returns the pixel at which to centre text in a tile. It is on a row that the tile covers whole.
func (v *View) textCentre(tile push.Cell) image.Point {
	area := v.tileArea(tile)
	return image.Pt((area.Min.X+area.Max.X)/2, (area.Min.Y+area.Max.Y)/2&^1)
}

// effectPoint returns the middle of a tile, given as in an event, in the world units of package fx.
func (v *View) effectPoint(tile world.Vec) scene.Point {
	x := (scene.Units(tile.X) + 0.5) * tileUnits
	y := (scene.Units(tile.Y) + 0.5) * tileUnits * float64(v.tileSize.Y) / float64(v.tileSize.X)
	return scene.Pt(x, y)
}

// CellAt returns the tile that the last Draw put under a column and row. It may be off the floor.
func (v *View) CellAt(col, row int) push.Cell {
	at := image.Pt(col, 2*row+1).Sub(v.Scene.Camera.Origin)
	floorDiv := func(pixels, size int) int { return int(math.Floor(float64(pixels) / float64(size))) }
	return push.Cell{X: floorDiv(at.X, v.tileSize.X), Y: floorDiv(at.Y, v.tileSize.Y)}
}
