package sprites

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
)

// A line is made of pieces, which are cut along columns, or along rows if it is steep. Each begins at the pixel
// where the last one ended, so the joints do not show, and the last is cropped to length.
const pieceLength = 64

// widestHaze is the largest radius of soft light along a line, in pixels.
const widestHaze = 64

// placeStroke takes a Line or a Bloom.
func (p *Painter) placeStroke(item *scene.Item) {
	from, to := p.camera.Exact(item.At), p.camera.Exact(item.To)
	r := recipe{kind: tube, hue: item.Hue, strength: p.strengthOf(item), size: int(pixels.Glowing)}
	switch {
	case item.Kind == scene.Bloom && from == to:
		p.placeBloom(from, p.length(item.Radius), item.Hue, r.strength)
		return
	case item.Kind == scene.Bloom:
		r.kind, r.size = haze, sizeOf(min(widestHaze, p.length(item.Radius)), 1)
	case item.Bold:
		r.size = int(pixels.Heavy)
	case item.Gap > 0:
		r.kind, r.size = dashes, int(item.Gap)
	}
	if r.kind == tube && nearest(from) == nearest(to) {
		r = recipe{kind: mark, hue: r.hue, strength: r.strength, variant: int(scene.Dot)}
		p.place(p.sprite(r, nil), nearest(from), p.clip)
		return
	}
	p.placeLine(r, from, to)
}

func transposed(p image.Point) image.Point { return image.Pt(p.Y, p.X) }

// placeLine takes the recipe of a piece, without its slope.
func (p *Painter) placeLine(r recipe, from, to scene.Point) {
	if r.strength == 0 {
		return
	}
	// From here on X is along the line, and Y across it.
	start, end := nearest(from), nearest(to)
	view := p.clip
	steep := math.Abs(to.Y-from.Y) > math.Abs(to.X-from.X)
	if steep {
		r.variant = 1
		start, end = transposed(start), transposed(end)
		view = image.Rectangle{Min: transposed(view.Min), Max: transposed(view.Max)}
	}
	if start.X > end.X {
		start, end = end, start
	}
	if start.X == end.X {
		return
	}
	slope := float64(end.Y-start.Y) / float64(end.X-start.X)
	at := start
	if hidden := (view.Min.X - start.X) / pieceLength * pieceLength; hidden > 0 {
		at = start.Add(image.Pt(hidden, scene.Round(slope*float64(hidden))))
	}
	for ; at.X < min(end.X, view.Max.X); at = at.Add(image.Pt(pieceLength, r.step)) {
		length := min(pieceLength, end.X-at.X)
		rise := float64(start.Y-at.Y) + slope*float64(at.X+length-start.X)
		r.step = p.riseOf(r, rise*pieceLength/float64(length), length)
		if at.Y+pieceLength+widestHaze < view.Min.Y || at.Y-pieceLength-widestHaze > view.Max.Y {
			continue
		}
		corner, area := at, image.Rect(at.X, view.Min.Y, at.X+length, view.Max.Y)
		if steep {
			corner, area = transposed(at), image.Rectangle{Min: transposed(area.Min), Max: transposed(area.Max)}
		}
		p.place(p.sprite(r, nil), corner, area)
	}
}

// riseOf rounds how far a piece moves across. The less of it shows, the coarser that can be for the same error.
func (p *Painter) riseOf(r recipe, rise float64, length int) int {
	const coarsest = 16
	step := 2
	if r.kind == haze {
		step = coarsest / 2
	} else if p.decorating || r.kind == dashes {
		step *= 2
	}
	for shown := pieceLength; shown >= 2*length && step < coarsest; shown /= 2 {
		step *= 2
	}
	return max(-pieceLength, min(pieceLength, scene.Round(rise/float64(step))*step))
}

// placeCircle has as few sides as keep it within a pixel of round.
func (p *Painter) placeCircle(r recipe, centre scene.Point, radius float64) {
	// With whole eighths, the cuts change from columns to rows at a corner.
	const eighths, mostSides = 8, 256
	sides := min(mostSides, eighths*int(math.Ceil(math.Pi*math.Sqrt(radius/2)/eighths)))
	if p.decorating && (sides > p.supply.Effects || p.supply.Uploads <= 0) {
		return
	}
	// A circle is shown whole or not at all. It is no coarser for being decoration, and so needs every slope,
	// but then it has only two strengths.
	if p.decorating {
		const dim, bright = 16, 48
		if r.strength > dim {
			r.strength = bright
		} else {
			r.strength = dim
		}
		p.decorating = false
		p.supply.Effects -= sides
		defer func() { p.decorating = true }()
	}
	from := centre.Plus(scene.Pt(radius, 0))
	for n := 1; n <= sides; n++ {
		to := centre.Plus(scene.Polar(angleOf(n, sides), radius))
		p.placeLine(r, from, to)
		from = to
	}
}

func (r recipe) drawPiece(studio *pixels.Studio, s *style) {
	const glowWidths, dashWidths = 6, 4
	reach := int(glowWidths * s.lineWidth)
	if r.kind == haze {
		reach = 2 * r.size
	}
	bounds := image.Rect(0, min(0, r.step)-reach, pieceLength, max(0, r.step)+reach)
	way := scene.Pt(pieceLength, float64(r.step))
	if r.variant == 1 {
		bounds = image.Rectangle{Min: transposed(bounds.Min), Max: transposed(bounds.Max)}
		way = scene.Pt(way.Y, way.X)
	}
	studio.Begin(bounds)
	switch r.kind {
	case tube:
		studio.Tube(way.Times(-1), way.Times(2), pixels.Pen(r.size), r.hue, r.share())
	case haze:
		studio.Item(scene.Item{
			Kind: scene.Bloom, At: way.Times(-1), To: way.Times(2), Radius: float64(r.size),
			Hue: r.hue, Level: neon.Pale, Remaining: r.share(),
		})
	default:
		dash := dashWidths * s.lineWidth / way.Length()
		count := max(1, math.Round(1/dash/float64(1+r.size)))
		for n := range int(count) + 1 {
			start := float64(n) / count
			studio.Tube(way.Times(start), way.Times(start+dash), pixels.Outline, r.hue, r.share())
		}
	}
}
