package raster

import (
	"image"
	"math"
	"slices"

	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// threatMap says which cells show something that text must not cover. It is filled
// only for a frame that has text to place.
type threatMap struct {
	scene *scene.Scene
	// trueSize says that the picture draws no threat much larger than it is.
	trueSize   bool
	filled     bool
	cols, rows int
	covered    []bool
}

func (m *threatMap) fill() {
	// The smallest drawings are this many columns from their middle to their edge, whatever their true size.
	leastReach := [...]float64{scene.Enemies: 2.5, scene.Ships: 2.5, scene.Hazards: 1}
	spare := 0.0
	if m.trueSize {
		spare = 0.5
		leastReach[scene.Enemies], leastReach[scene.Hazards] = 1, 0
	}
	camera := &m.scene.Camera
	m.filled = true
	m.cols, m.rows = camera.Grid.Cols, camera.Grid.Rows
	m.covered = slices.Grow(m.covered[:0], m.cols*m.rows)[:m.cols*m.rows]
	clear(m.covered)
	unitsPerCol := camera.Scale.X * camera.Grid.DotsPerCell.X
	for layer := scene.Enemies; layer <= scene.Hazards; layer++ {
		for i := range m.scene.Layers[layer] {
			item := &m.scene.Layers[layer][i]
			across := max(leastReach[layer], item.Radius/unitsPerCol+spare)
			m.cover(camera.Cells(item.At), across)
			if item.Kind == scene.Line {
				way := item.To.Minus(item.At)
				for along := way.Length(); along > 0; along -= unitsPerCol {
					m.cover(camera.Cells(item.At.Plus(way.Times(along/way.Length()))), across)
				}
			}
		}
	}
}

// cover marks a square that reaches some columns to each side of a place.
func (m *threatMap) cover(at scene.Point, across float64) {
	down := across / painter.HalvesPerRow
	for row := max(0, int(at.Y-down)); row < min(m.rows, int(at.Y+down)+1); row++ {
		for col := max(0, int(at.X-across)); col < min(m.cols, int(at.X+across)+1); col++ {
			m.covered[row*m.cols+col] = true
		}
	}
}

// within reports whether there is a threat in some cells of a row.
func (m *threatMap) within(col, row, width int) bool {
	if m.scene == nil {
		return false
	}
	if !m.filled {
		m.fill()
	}
	from, to := max(0, col), min(m.cols, col+width)
	return row >= 0 && row < m.rows && from < to && slices.Contains(m.covered[row*m.cols+from:row*m.cols+to], true)
}

// writeText writes the scene's labels, subtitle and caption over the picture.
func (s *Surface) writeText(sc *scene.Scene, subtitleRow int) {
	s.threats.scene = sc
	s.threats.trueSize = s.Capabilities().LargeDots && blocks.IsCoarse(sc)
	s.threats.filled = false
	s.placed = s.placed[:0]
	if s.Capabilities().FloatingText {
		s.threats.scene = nil
	}
	camera := &sc.Camera
	view := image.Rect(0, sc.TopRows, camera.Grid.Cols, camera.Grid.Rows-sc.BottomRows)
	for i := range sc.Labels {
		s.writeLabel(&sc.Labels[i], camera, view)
	}
	middle := view.Dx() / 2
	subtitle, style := sc.Title.ShownSubtitle()
	s.place(view, image.Pt(middle, subtitleRow), subtitle, style)
	// The last row is left to the wall and the arrows.
	at := image.Pt(middle, view.Max.Y-2)
	if sc.Caption.Insistent {
		s.Canvas.Write(max(0, at.X-term.Width(sc.Caption.Text)/2), at.Y, sc.Caption.Text, scene.CaptionStyle())
	} else if sc.Caption.Text != "" {
		s.placeCaption(view, at, sc.Caption.Text)
	}
}

// placeCaption keeps to the rows by the bottom and top walls for as long as one is free. It moves only when a
// threat comes under it, so that it can be read.
func (s *Surface) placeCaption(view image.Rectangle, home image.Point, text string) {
	if text != s.caption.text || view != s.caption.view {
		s.caption = placedCaption{text, view, home.Y}
	}
	for _, row := range [...]int{s.caption.row, home.Y, home.Y + 1, view.Min.Y, view.Min.Y + 1, home.Y - 1} {
		if s.placeInRow(view, image.Pt(home.X, row), text, scene.CaptionStyle()) {
			s.caption.row = row
			return
		}
	}
	s.placeAnywhere(view, home, text, scene.CaptionStyle())
}

// placedCaption is the last caption, and the row that it was in.
type placedCaption struct {
	text string
	view image.Rectangle
	row  int
}

func (s *Surface) writeLabel(label *scene.Label, camera *scene.Camera, view image.Rectangle) {
	cells := camera.Cells(label.At)
	at := image.Pt(int(math.Floor(cells.X)), int(math.Floor(cells.Y)))
	if label.AtEdge {
		if !at.In(view) {
			s.place(view, painter.Clamp(at, view), label.Text, term.Cell{BG: label.Hue.At(label.Level)})
		}
		return
	}
	if label.Text == "" && s.Capabilities().SmallNumbers {
		return
	}
	top := camera.Cells(label.At.Minus(scene.Pt(0, label.Radius)))
	at.Y = int(math.Floor(top.Y - label.Rise))
	var digits [24]byte
	if label.Urgent {
		s.placeAnywhere(view, painter.Clamp(at, view), label.Text, label.Style())
	} else if at.In(view) {
		s.place(view, at, label.Words(digits[:0]), label.Style())
	}
}

// place writes text whole, centred on a cell or on the nearest row to it that has no
// threat or other text in the way. If there is none close by, the text is left out.
func (s *Surface) place(view image.Rectangle, centre image.Point, text string, style term.Cell) {
	if text == "" {
		return
	}
	for _, shift := range [...]int{0, -1, 1, -2, -3} {
		if s.placeInRow(view, centre.Add(image.Pt(0, shift)), text, style) {
			return
		}
	}
}

// placeAnywhere is like place, but tries every row.
func (s *Surface) placeAnywhere(view image.Rectangle, centre image.Point, text string, style term.Cell) {
	for away := range view.Dy() {
		shift := image.Pt(0, away)
		if s.placeInRow(view, centre.Sub(shift), text, style) || s.placeInRow(view, centre.Add(shift), text, style) {
			return
		}
	}
}

// placeInRow writes text centred on a cell if nothing is in the way, and reports whether it did.
func (s *Surface) placeInRow(view image.Rectangle, centre image.Point, text string, style term.Cell) bool {
	width := term.Width(text)
	col, row := max(view.Min.X, min(centre.X-width/2, view.Max.X-width)), centre.Y
	cells := image.Rect(col, row, col+width, row+1)
	inView := row >= view.Min.Y && row < view.Max.Y
	if !inView || slices.ContainsFunc(s.placed, cells.Overlaps) || s.threats.within(col, row, width) {
		return false
	}
	s.Canvas.Write(col, row, text, style)
	s.placed = append(s.placed, cells)
	return true
}

// TextUnderThreats writes characters of one column each, but not where the last scene has a threat.
func (s *Surface) TextUnderThreats(col, row int, text string, ink term.Ink) {
	for _, r := range text {
		if !s.threats.within(col, row, 1) {
			s.Canvas.Text(col, row, string(r), ink)
		}
		col++
	}
}

// HasThreat reports whether the last scene has a threat in some cells of a row.
func (s *Surface) HasThreat(col, row, width int) bool { return s.threats.within(col, row, width) }
