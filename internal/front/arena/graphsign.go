package arena

import (
	"image"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/world/arena"
)

// graphSign is the plots and the marks of a graph, in neon. It keeps its tubes while it stays in one place.
type graphSign struct {
	tubes []painter.Tube
	gap   image.Rectangle
}

// draw fills the gap that a graph has left, if it has left one.
func (g *graphSign) draw(on *raster.Surface, w *arena.World, gap image.Rectangle) {
	if gap.Empty() {
		return
	}
	if gap != g.gap {
		g.gap, g.tubes = gap, nil
		marksRow := gap.Max.Y - 1
		crowdRow := marksRow - crowdRows
		// A point for each column would hide the shape of a long run.
		const pointsPerCol = 3
		points := resample(w.History.Samples, max(2, min(len(w.History.Samples), pointsPerCol*gap.Dx())))
		g.plot(points, func(s arena.Sample) float64 { return float64(s.Score) }, gap.Min.Y, crowdRow, neon.Cyan)
		g.plot(points, func(s arena.Sample) float64 { return float64(s.Enemies) }, crowdRow, marksRow, neon.Pink)
		g.mark(resample(w.History.Samples, gap.Dx()), marksRow)
	}
	on.DrawSign(g.tubes)
}

// plot is a line between two rows, with a faint light under it.
func (g *graphSign) plot(points []arena.Sample, valueOf func(arena.Sample) float64, top, bottom int, hue neon.Hue) {
	const margin = 0.2
	highest := 1.0
	for _, point := range points {
		highest = max(highest, valueOf(point))
	}
	left, right := float64(g.gap.Min.X), float64(g.gap.Max.X)
	floor, height := float64(bottom)-margin, float64(bottom-top)-2*margin
	var line []scene.Point
	for n, point := range points {
		along := float64(n) / float64(len(points)-1)
		line = append(line, scene.Pt(left+along*(right-left), floor-height*valueOf(point)/highest))
	}
	// A painter fills only shapes of a few corners, so the light goes in strips.
	const stripPoints = 16
	for first := 0; first < len(line)-1; first += stripPoints {
		edge := line[first:min(len(line), first+stripPoints+1)]
		strip := slices.Concat(edge, []scene.Point{{X: edge[len(edge)-1].X, Y: floor}, {X: edge[0].X, Y: floor}})
		g.tubes = append(g.tubes, painter.Tube{Corners: strip, Ink: hue.At(neon.Full), Filled: true, Unlit: true})
	}
	g.tubes = append(g.tubes, painter.Tube{Corners: line, Ink: hue.At(neon.Full)})
}

// mark draws the line of time, with a cross for each hit and a diamond for each bomb.
func (g *graphSign) mark(columns []arena.Sample, row int) {
	const across, down = 0.42, 0.21
	ends := []scene.Point{scene.CellCentre(g.gap.Min.X, row), scene.CellCentre(g.gap.Max.X-1, row)}
	g.tubes = append(g.tubes, painter.Tube{Corners: ends, Ink: neon.Slate.At(neon.Dim)})
	for n, column := range columns {
		add := func(hue neon.Hue, corners ...scene.Point) {
			for i, corner := range corners {
				corners[i] = scene.CellCentre(g.gap.Min.X+n, row).Plus(scene.Pt(corner.X*across, corner.Y*down))
			}
			g.tubes = append(g.tubes, painter.Tube{Corners: corners, Ink: hue.At(neon.Full)})
		}
		switch {
		case column.Hurt:
			add(neon.Red, scene.Pt(-1, -1), scene.Pt(1, 1))
			add(neon.Red, scene.Pt(-1, 1), scene.Pt(1, -1))
		case column.Bomb:
			add(bombHue, scene.Pt(1, 0), scene.Pt(0, 1), scene.Pt(-1, 0), scene.Pt(0, -1), scene.Pt(1, 0))
		}
	}
}
