package indexed

import (
	"image"
	"image/color"
	"slices"
)

// This file fills the rest of the palette with the colours of wide gradients, such as a sky or a blast, where the
// fixed colours would show as bands. A colour stays for as long as a gradient uses it, so a still one never changes.

const (
	// A frame has a sample in each square of sampleStep pixels.
	sampleStep = 12
	// A sample is in a gradient if no channel changes by more than smoothChange within smoothReach pixels.
	smoothReach, smoothChange = 5, 16
	// Gradients are wide if they have one in wideShare of the samples. Bands there are plain to see, and more
	// colours cost few bytes, so they get fineTolerance at any thrift.
	wideShare, fineTolerance = 6, 0.25
	// A colour is dropped once it has been in no gradient for idleFrames.
	idleFrames = 60
	// A gradient's colour stands only for those within reach of it, in steps of a key's channel. Changing it then
	// leaves most look-ups as they are.
	reach = 4
)

// sample is a colour from a gradient, and its distance from the nearest in the palette.
type sample struct {
	color    color.RGBA
	place    place
	distance float32
}

// learnGradients adds colours, the most needed first, for as long as there is room.
func (m *Mapper) learnGradients(frame *image.RGBA) {
	m.frames++
	tolerance := m.budget.tolerance
	taken := m.sampleGradients(frame)
	if len(m.samples)*wideShare > taken {
		tolerance = fineTolerance
	}
	m.dropIdleColors()
	for {
		m.samples = slices.DeleteFunc(m.samples, func(s sample) bool { return s.distance <= tolerance })
		if len(m.samples) == 0 {
			return
		}
		index, found := m.freeIndex()
		if !found {
			return
		}
		worst := m.samples[0]
		for _, s := range m.samples {
			if s.distance > worst.distance {
				worst = s
			}
		}
		m.setColor(index, worst.color)
		for i := range m.samples {
			s := &m.samples[i]
			if inReach(s.color, worst.color) {
				s.distance = min(s.distance, s.place.distance(worst.place))
			}
		}
	}
}

// sampleGradients keeps the samples that are in gradients, and notes which colours those use.
func (m *Mapper) sampleGradients(frame *image.RGBA) (taken int) {
	m.samples = m.samples[:0]
	size := frame.Rect.Size()
	for row := range (size.Y - smoothReach) / sampleStep {
		for col := range (size.X - smoothReach) / sampleStep {
			// The samples are staggered, so that they meet every step of a gradient that runs straight.
			x, y := col*sampleStep+row%sampleStep, row*sampleStep+col%sampleStep
			pixels := frame.Pix[y*frame.Stride+x*bytesPerPixel:]
			c := color.RGBA{R: pixels[0], G: pixels[1], B: pixels[2], A: pixels[3]}
			if c == m.fixed[0] || !m.inGradient(pixels, frame.Stride) {
				continue
			}
			index, at := m.lookUp(pixels), placeOf(c)
			m.lastUsed[index] = m.frames
			m.samples = append(m.samples, sample{color: c, place: at, distance: at.distance(m.places[index])})
		}
	}
	return size.X * size.Y / (sampleStep * sampleStep)
}

// inGradient compares the first pixel with some to the right of it and below it. The faint edge of a thin line is
// told from a gradient by the background beside it.
func (m *Mapper) inGradient(pixels []byte, stride int) bool {
	const channels = 3
	background := m.fixed[0]
	for _, by := range [...]image.Point{{X: smoothReach}, {Y: smoothReach}, {X: 2, Y: 3}, {X: smoothReach, Y: 2}} {
		other := pixels[by.Y*stride+by.X*bytesPerPixel:]
		if [channels]byte(other) == [channels]byte{background.R, background.G, background.B} {
			return false
		}
		for i := range channels {
			if max(pixels[i], other[i])-min(pixels[i], other[i]) > smoothChange {
				return false
			}
		}
	}
	return true
}

// dropIdleColors turns them into copies of the background, which no pixel maps to.
func (m *Mapper) dropIdleColors() {
	for index := m.budget.fixed; index < len(m.places); index++ {
		if m.frames-m.lastUsed[index] > idleFrames && m.mapped.Colors[index] != m.fixed[0] {
			m.setColor(index, m.fixed[0])
		}
	}
}

// freeIndex is that of a colour that has been dropped, or else a new one.
func (m *Mapper) freeIndex() (index int, found bool) {
	if dropped := slices.Index(m.mapped.Colors[m.budget.fixed:], m.fixed[0]); dropped >= 0 {
		return m.budget.fixed + dropped, true
	}
	if len(m.places) == m.budget.total {
		return 0, false
	}
	m.places = append(m.places, place{})
	m.mapped.Colors = append(m.mapped.Colors, color.RGBA{})
	return len(m.places) - 1, true
}

// setColor changes one colour, and forgets the look-ups that this may have made wrong.
func (m *Mapper) setColor(index int, c color.RGBA) {
	for _, changed := range [...]color.RGBA{m.mapped.Colors[index], c} {
		firstRed, lastRed := reachOf(changed.R)
		firstGreen, lastGreen := reachOf(changed.G)
		firstBlue, lastBlue := reachOf(changed.B)
		for blue := firstBlue; blue <= lastBlue; blue++ {
			for green := firstGreen; green <= lastGreen; green++ {
				clear(m.nearest[(blue<<keyBits|green)<<keyBits:][firstRed : lastRed+1])
			}
		}
	}
	m.mapped.Colors[index] = c
	m.places[index] = placeOf(c)
	m.lastUsed[index] = m.frames
}

// reachOf is the steps of a key's channel that are within reach of a value.
func reachOf(channel uint8) (first, last int) {
	step := int(channel >> dropped)
	return max(0, step-reach), min(1<<keyBits-1, step+reach)
}

func inReach(a, b color.RGBA) bool {
	near := func(a, b uint8) bool { return max(a, b)>>dropped-min(a, b)>>dropped <= reach }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}
