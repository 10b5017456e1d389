package scene

import (
	"image"
	"math"

	"neonbreak/world"
)

// Framing is what a view asks of the camera.
type Framing struct {
	// Size is that of the world, whose top left corner is at (0, 0).
	Size Point
	// Landscape, if it is set, stands on the bottom of the view, with (0, 0) at its bottom left corner. All of
	// Size is then in view, and as much more sky as there is room for.
	Landscape *Landscape
	// Close asks for larger things and a camera that follows, in a window that could hold the whole world.
	Close bool
	// Focus is followed if the whole world does not fit.
	Focus Point
	// Proportional puts the focus as far across the view as it is across the world, not near the middle.
	// Each place in the window then stands for one place in the world, so a ship can stop under a pointer.
	Proportional bool
	// Keep, if it is set, is two points that must both stay in view, even if that means
	// zooming out. Of the two, the first is kept more surely.
	Keep *[2]Point
	// Shake moves the whole picture.
	Shake Point
	// TopRows and BottomRows are the rows of text that the HUD takes.
	TopRows, BottomRows int
}

// Grid is how a picture divides a window into dots, the smallest things that it can draw.
type Grid struct {
	Cols, Rows int
	// DotsPerCell is across and down, and Aspect is a dot's height over its width.
	DotsPerCell Point
	Aspect      float64
	// Coarsest is the most world units that a column may cover before things are too small to read.
	Coarsest float64
	// Whole shows all of the world, however coarse that is.
	Whole bool
	// Margin is the dots that are left free round a world that fits.
	Margin int
}

// DotsAt turns a place in columns and rows into dots.
func (g Grid) DotsAt(cells Point) Point { return Pt(cells.X*g.DotsPerCell.X, cells.Y*g.DotsPerCell.Y) }

// DotsIn turns an area in columns and rows into the nearest whole dots.
func (g Grid) DotsIn(area Rect) image.Rectangle {
	corner := func(cells Point) image.Point {
		at := g.DotsAt(cells)
		return image.Pt(Round(at.X), Round(at.Y))
	}
	return image.Rectangle{Min: corner(area.Min), Max: corner(area.Max)}
}

// Camera maps the world to the dots of a picture. It moves by whole dots, so that nothing shimmers as it does.
type Camera struct {
	Grid Grid
	// Viewport is the dots that the HUD leaves free.
	Viewport image.Rectangle
	// Scale is world units a dot, across and down. Extent is the world's size in dots.
	Scale  Point
	Extent image.Point
	// Origin is the dot at which the world's (0, 0) falls, before Shake is added.
	Origin, Shake image.Point

	// zoomOut is how many world units a column covers beyond Grid.Coarsest, to keep two points in view.
	zoomOut float64
}

// The points of Framing.Keep stay keepMargin inside the view, in world units. Unless the framing is Close, the
// first stays wideMargin inside, which leaves time to see what comes from that side.
const keepMargin, wideMargin = 28, 100

func (f *Framing) firstMargin() float64 {
	if f.Close {
		return keepMargin
	}
	return wideMargin
}

// Fits reports whether a picture of cells is to show the whole world. It is if no column need cover more than
// most world units. From 80×23 up a column may cover more, so that every built-in arena fits, even over a few
// rows of chat.
func (f *Framing) Fits(cols, rows int, most float64) bool {
	const usualCols, usualRows, mostInUsual, colsPerRow = 80, 23, 22, 2
	if cols >= usualCols && rows >= usualRows && !f.Close {
		most = mostInUsual
	}
	freeRows := rows - f.TopRows - f.BottomRows
	return f.Size.X <= most*float64(cols) && f.Size.Y <= most*float64(colsPerRow*freeRows)
}

// Frame fits the world in the window if it can, and otherwise follows the focus.
func (c *Camera) Frame(grid Grid, framing *Framing) {
	viewport := image.Rect(
		0, Round(float64(framing.TopRows)*grid.DotsPerCell.Y),
		Round(float64(grid.Cols)*grid.DotsPerCell.X), Round(float64(grid.Rows-framing.BottomRows)*grid.DotsPerCell.Y),
	)
	if framing.Landscape != nil {
		c.stand(grid, viewport, framing.Size)
	} else {
		c.follow(grid, viewport, framing)
	}
	c.Shake = image.Pt(Round(framing.Shake.X/c.Scale.X), Round(framing.Shake.Y/c.Scale.Y))
}

func (c *Camera) follow(grid Grid, viewport image.Rectangle, framing *Framing) {
	room := viewport.Inset(grid.Margin).Size()
	// scaleFor is the scale across at which a size just fits.
	scaleFor := func(size Point) float64 {
		return max(size.X/float64(max(1, room.X)), size.Y/float64(max(1, room.Y))/grid.Aspect)
	}
	needed := 0.0
	if keep := framing.Keep; keep != nil {
		margins := keepMargin + framing.firstMargin()
		needed = scaleFor(Pt(math.Abs(keep[0].X-keep[1].X)+margins, math.Abs(keep[0].Y-keep[1].Y)+margins))
	}
	c.zoomTo(needed*grid.DotsPerCell.X - grid.Coarsest)
	across := min((grid.Coarsest+c.zoomOut)/grid.DotsPerCell.X, scaleFor(framing.Size))
	if grid.Whole {
		across = scaleFor(framing.Size)
	}
	scale := Pt(across, across*grid.Aspect)
	extent := image.Pt(Round(framing.Size.X/scale.X), Round(framing.Size.Y/scale.Y))

	reframed := viewport != c.Viewport || extent != c.Extent || scale != c.Scale
	c.Grid, c.Viewport, c.Scale, c.Extent = grid, viewport, scale, extent
	focus := c.unshifted(framing.Focus)
	if reframed {
		c.Origin = viewport.Min.Add(viewport.Size().Div(2)).Sub(focus)
	}
	c.Origin.X = Follow(c.Origin.X, focus.X, extent.X, viewport.Min.X, viewport.Max.X)
	c.Origin.Y = Follow(c.Origin.Y, focus.Y, extent.Y, viewport.Min.Y, viewport.Max.Y)
	if framing.Proportional {
		c.Origin.X = inProportion(focus.X, extent.X, viewport.Min.X, viewport.Max.X)
		c.Origin.Y = inProportion(focus.Y, extent.Y, viewport.Min.Y, viewport.Max.Y)
	}
	if framing.Keep != nil && c.Scrolls() {
		c.bringIntoView(framing.Keep[1], keepMargin)
		c.bringIntoView(framing.Keep[0], framing.firstMargin())
	}
}

// zoomTo moves in whole steps, and comes back only once there is room to spare, so
// that the picture does not keep changing its size.
func (c *Camera) zoomTo(needed float64) {
	const spare = 2
	if needed > c.zoomOut || needed < c.zoomOut-spare {
		c.zoomOut = max(0, math.Ceil(needed))
	}
}

// bringIntoView moves the camera just enough to show a point with a margin, and never beyond the world.
func (c *Camera) bringIntoView(p Point, margin float64) {
	near := c.unshifted(Pt(max(0, p.X-margin), max(0, p.Y-margin)))
	far := c.unshifted(p.Plus(Pt(margin, margin)))
	along := func(origin, near, far, extent, lo, hi int) int {
		if extent <= hi-lo {
			return origin
		}
		return max(lo-near, min(origin, hi-min(far, extent)))
	}
	c.Origin.X = along(c.Origin.X, near.X, far.X, c.Extent.X, c.Viewport.Min.X, c.Viewport.Max.X)
	c.Origin.Y = along(c.Origin.Y, near.Y, far.Y, c.Extent.Y, c.Viewport.Min.Y, c.Viewport.Max.Y)
}

// Follow moves an origin along one axis just enough to keep the focus near the middle
// of the range from lo to hi, without showing anything beyond the extent.
func Follow(origin, focus, extent, lo, hi int) int {
	const deadZoneShare = 12
	if extent <= hi-lo {
		return lo + (hi-lo-extent)/2
	}
	middle := (lo + hi) / 2
	slack := (hi - lo) / deadZoneShare
	origin = max(middle-slack-focus, min(middle+slack-focus, origin))
	return max(hi-extent, min(lo, origin))
}

// inProportion is the origin along one axis that puts the focus as far from lo to hi as it is along the extent.
func inProportion(focus, extent, lo, hi int) int {
	hidden := extent - (hi - lo)
	if hidden <= 0 {
		return lo - hidden/2
	}
	return lo - hidden*max(0, min(extent, focus))/extent
}

// Scrolls reports whether part of the world is out of view.
func (c *Camera) Scrolls() bool { return c.Extent.X > c.Viewport.Dx() || c.Extent.Y > c.Viewport.Dy() }

// View is the part of the world's plane that the viewport shows, ignoring shake. It may reach beyond the world.
func (c *Camera) View() Rect {
	at := func(dot image.Point) Point {
		return Pt(float64(dot.X-c.Origin.X)*c.Scale.X, float64(dot.Y-c.Origin.Y)*c.Scale.Y)
	}
	return Rect{at(c.Viewport.Min), at(c.Viewport.Max)}
}

func (c *Camera) unshifted(p Point) image.Point {
	return image.Pt(int(math.Floor(p.X/c.Scale.X)), int(math.Floor(p.Y/c.Scale.Y)))
}

// Dot is the dot that holds a point.
func (c *Camera) Dot(p Point) image.Point { return c.unshifted(p).Add(c.Origin).Add(c.Shake) }

// Exact is Dot with the fraction of a dot kept.
func (c *Camera) Exact(p Point) Point {
	shift := c.Origin.Add(c.Shake)
	return Pt(p.X/c.Scale.X+float64(shift.X), p.Y/c.Scale.Y+float64(shift.Y))
}

// Middle is the point in the middle of a dot.
func (c *Camera) Middle(dot image.Point) Point {
	dot = dot.Sub(c.Origin).Sub(c.Shake)
	return Pt((float64(dot.X)+0.5)*c.Scale.X, (float64(dot.Y)+0.5)*c.Scale.Y)
}

// Corner is the dot whose top left corner is nearest to a point.
func (c *Camera) Corner(p Point) image.Point { return c.Dot(p.Plus(c.Scale.Times(0.5))) }

// Area is the dots that a rectangle covers.
func (c *Camera) Area(r Rect) image.Rectangle {
	return image.Rectangle{Min: c.Corner(r.Min), Max: c.Corner(r.Max)}
}

// Cells is where a point falls in the window, in columns and rows.
func (c *Camera) Cells(p Point) Point {
	dot := c.Exact(p)
	return Pt(dot.X/c.Grid.DotsPerCell.X, dot.Y/c.Grid.DotsPerCell.Y)
}

// WorldAt is the point that the last frame put at a place in the window, given in
// columns and rows. It ignores shake, so that a blast does not spoil the aim.
func (c *Camera) WorldAt(cells Point) world.Vec {
	const farthest = 8000
	fixed := func(units float64) world.Fixed {
		return world.Fixed(max(-farthest, min(farthest, units)) * float64(world.One))
	}
	return world.Vec{
		X: fixed((cells.X*c.Grid.DotsPerCell.X - float64(c.Origin.X)) * c.Scale.X),
		Y: fixed((cells.Y*c.Grid.DotsPerCell.Y - float64(c.Origin.Y)) * c.Scale.Y),
	}
}

// CellCentre is the middle of a cell, in columns and rows.
func CellCentre(col, row int) Point { return Pt(float64(col)+0.5, float64(row)+0.5) }
