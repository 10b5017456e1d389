package export

import (
	"context"
	"image"
	"image/color"
	"math"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/term"
	"neonbreak/world"
)

// gifPalette is the colours of one GIF.
type gifPalette struct {
	colours color.Palette
	// opaque is colours without the transparent one.
	opaque []color.RGBA
	// nearest remembers the index for each colour that has been asked for, as 1 + index. It is indexed by pack.
	nearest []uint8
	// tolerance is the distance up to which a pixel is left as it is, which saves many bytes on faint glows.
	tolerance int
}

const colourCount = 1 << 24

func pack(c color.RGBA) int { return int(c.R)<<16 | int(c.G)<<8 | int(c.B) }

// distance is the square of how far apart two colours are.
func distance(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}

// inkColours has each ink's colour at the ink's own number.
func inkColours() []color.RGBA {
	var colours []color.RGBA
	for _, rgb := range neon.Palette(term.TrueColor, false) {
		r, g, b := rgb.Components()
		colours = append(colours, color.RGBA{r, g, b, math.MaxUint8})
	}
	return colours
}

// choosePalette returns the inks for a picture of cells, and for pixels the colours that suit the job's frames best.
func choosePalette(ctx context.Context, job Job, glyphs *glyphSet) (*gifPalette, error) {
	const glowTolerance = 48
	if job.Picture != raster.Pixels {
		return newGIFPalette(inkColours()[:transparent], 0), nil
	}
	sample, err := sampleColours(ctx, job, glyphs)
	if err != nil {
		return nil, err
	}
	return newGIFPalette(pickColours(sample, transparent), glowTolerance), nil
}

func newGIFPalette(opaque []color.RGBA, tolerance int) *gifPalette {
	p := &gifPalette{opaque: opaque, nearest: make([]uint8, colourCount), tolerance: tolerance}
	for _, colour := range opaque {
		p.colours = append(p.colours, colour)
	}
	p.colours = append(p.colours, color.RGBA{})
	return p
}

// replacement returns the index to paint over the one that is shown, or transparent if that will do.
func (p *gifPalette) replacement(shown uint8, wanted color.RGBA) uint8 {
	if shown != transparent && distance(p.opaque[shown], wanted) <= p.tolerance {
		return transparent
	}
	known := &p.nearest[pack(wanted)]
	if *known == 0 {
		*known = 1 + uint8(p.colours[:transparent].Index(wanted))
	}
	if *known-1 == shown {
		return transparent
	}
	return *known - 1
}

// tally is a colour, and how many pixels have it or one very like it.
type tally struct {
	colour color.RGBA
	pixels int64
}

// sampleColours counts the colours in a few of the frames, and in at least one of each second.
func sampleColours(ctx context.Context, job Job, glyphs *glyphSet) ([]tally, error) {
	// Colours that differ only in their low bits are counted together.
	const wantedFrames, lowBits, levels = 20, 2, 64
	job.FPS = min(job.FPS, max(1, wantedFrames*world.TickRate/(job.lastTick()-job.From)))
	tallies := make([]tally, levels*levels*levels)
	err := eachImage(ctx, job, glyphs, func(_ int, picture *image.RGBA) error {
		for pixel := range slices.Chunk(picture.Pix, bytesPerPixel) {
			r, g, b := pixel[0], pixel[1], pixel[2]
			similar := &tallies[(int(r>>lowBits)*levels+int(g>>lowBits))*levels+int(b>>lowBits)]
			similar.colour = color.RGBA{r, g, b, math.MaxUint8}
			similar.pixels++
		}
		return nil
	})
	return slices.DeleteFunc(tallies, func(t tally) bool { return t.pixels == 0 }), err
}

// pickColours takes, time after time, the colour that those taken so far show worst. Only the root of a colour's
// count is weighed, or the dark floor would leave none for the few bright pixels that people look at.
func pickColours(sample []tally, count int) []color.RGBA {
	weights := make([]float64, len(sample))
	misfits := make([]float64, len(sample))
	for i, t := range sample {
		weights[i] = math.Sqrt(float64(t.pixels))
		misfits[i] = weights[i] * colourCount
	}
	var picked []color.RGBA
	for range count {
		worst := sample[slices.Index(misfits, slices.Max(misfits))].colour
		picked = append(picked, worst)
		for i, t := range sample {
			misfits[i] = min(misfits[i], weights[i]*float64(distance(t.colour, worst)))
		}
	}
	return picked
}
