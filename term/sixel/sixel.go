// Package sixel shows frames as DEC sixel images. A terminal neither stretches such an image nor keeps it behind
// text, so it is sent at the window's own size, with a hole for each character.
package sixel

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"neonbreak/term"
	"neonbreak/term/indexed"
)

// Name is the name of this way to send images.
const Name = "sixel"

// These are xterm's XTSMGRAPHICS. A terminal that does not answer them is taken to have enough of both.
const (
	askRegisters, askMostRegisters, askLargest = "\x1b[?1;1;0S", "\x1b[?1;4;0S", "\x1b[?2;4;0S"
	// wantedRegisters is how many colours a frame may define.
	wantedRegisters = indexed.MaxColors + 1
)

var (
	registersAnswer  = regexp.MustCompile(`^\x1b\[\?1;0;(\d{1,5})S$`)
	largestAnswer    = regexp.MustCompile(`^\x1b\[\?2;0;([1-9]\d{2,5});([1-9]\d{2,5})S$`)
	attributesAnswer = regexp.MustCompile(`^\x1b\[\?\d+;([\d;]*)c$`)
)

func setRegisters(count int) string { return fmt.Sprintf("\x1b[?1;3;%dS", count) }

// Sender is a term.ImageSender.
type Sender struct {
	mapper         *indexed.Mapper
	unsynchronized bool
	// ownRegisters is how many colours the terminal had at first, and mostRegisters how many it can be raised to.
	// xterm has only 16 until then. Each is zero if it has not said.
	ownRegisters, mostRegisters int
	// registersChanged is set while ownRegisters has to be put back.
	registersChanged bool
	// largest is the size of the largest image that the terminal takes.
	largest image.Point

	// These are kept only for their memory.
	stretched indexed.Image
	encoder   encoder
	backdrops []term.Color
}

// NewSender takes a palette from indexed.Spread. unsynchronized is for a terminal that never finds the time to
// paint between one synchronized frame and the next.
func NewSender(palette []color.RGBA, unsynchronized bool) *Sender {
	return &Sender{
		mapper: indexed.NewMapper(palette), unsynchronized: unsynchronized, largest: image.Pt(maxWidth, math.MaxInt32),
	}
}

// Name is the constant Name.
func (*Sender) Name() string { return Name }

// Query asks about the terminal's limits, and changes none. The device attributes say whether it has sixel.
func (s *Sender) Query() (string, error) {
	s.ownRegisters, s.mostRegisters = 0, 0
	return askRegisters + askMostRegisters + askLargest, nil
}

// RaiseColors is empty unless the terminal has said that it has too few colours. The terminal answers it.
// The next frame begins with it, unless the caller has taken it since the last Release.
func (s *Sender) RaiseColors() string {
	if s.ownRegisters == 0 || s.ownRegisters >= indexed.MaxColors {
		return ""
	}
	s.registersChanged = true
	return setRegisters(wantedRegisters)
}

// Confirms notes the limits, and reports whether an answer lists sixel among the device attributes.
func (s *Sender) Confirms(answer string) bool {
	const sixelAttribute = "4"
	if count := registersAnswer.FindStringSubmatch(answer); count != nil {
		s.mostRegisters = max(s.mostRegisters, number(count[1]))
		s.ownRegisters = cmp.Or(s.ownRegisters, s.mostRegisters)
	}
	if size := largestAnswer.FindStringSubmatch(answer); size != nil {
		s.largest = image.Pt(min(maxWidth, number(size[1])), number(size[2]))
	}
	attributes := attributesAnswer.FindStringSubmatch(answer)
	enoughColors := s.mostRegisters == 0 || s.mostRegisters >= indexed.MaxColors
	return attributes != nil && enoughColors && slices.Contains(strings.Split(attributes[1], ";"), sixelAttribute)
}

// number is for digits that a pattern has already checked.
func number(digits string) int {
	value, _ := strconv.Atoi(digits)
	return value
}

// Ready is always true, since the frames are in the stream, which the screen paces.
func (*Sender) Ready() bool { return true }

// Frame allocates only when frames have grown.
func (s *Sender) Frame(frame term.Frame) (term.EncodedFrame, error) {
	cells, cell := frame.Cells(), frame.Cell
	picture := s.stretch(s.mapper.Map(frame.Image, frame.Thrift), image.Pt(cells.X*cell.X, cells.Y*cell.Y))
	s.cutOutText(picture, &frame)
	s.encoder.out = s.encoder.out[:0]
	if !s.registersChanged {
		s.encoder.out = append(s.encoder.out, s.RaiseColors()...)
	}
	s.writeTiles(picture, &frame)
	return term.EncodedFrame{Commands: s.encoder.out, Backdrops: s.backdrops, Unsynchronized: s.unsynchronized}, nil
}

// writeTiles covers all but the last row, with several images if one would be too large for the terminal.
// Konsole rounds an image up to a whole band, and scrolls if that reaches the last row. So the few rows that would
// leave part of a band get an image of their own, at the top.
func (s *Sender) writeTiles(picture *indexed.Image, frame *term.Frame) {
	cols, rows := frame.Text.Size()
	cell, end := frame.Cell, rows-1
	tile := image.Pt(max(1, s.largest.X/cell.X), max(1, s.largest.Y/cell.Y/bandHeight)*bandHeight)
	oddRows := 0
	for (end-oddRows)*cell.Y%bandHeight != 0 {
		oddRows++
	}
	for top := 0; top < end; {
		bottom := top + min(tile.Y, end-top)
		if top < oddRows {
			bottom = oddRows
		}
		for left := 0; left < cols; left += tile.X {
			s.encoder.writeImage(picture, frame, image.Rect(left, top, min(cols, left+tile.X), bottom))
		}
		top = bottom
	}
}

// stretch repeats pixels to give a picture a size.
func (s *Sender) stretch(picture *indexed.Image, size image.Point) *indexed.Image {
	const fractionBits = 32
	if picture.Size == size {
		return picture
	}
	s.stretched.Resize(size)
	s.stretched.Colors = picture.Colors
	step := uint64(picture.Size.X)<<fractionBits/uint64(size.X) + 1
	lastY := -1
	for y := range size.Y {
		row, fromY := s.stretched.Row(y), y*picture.Size.Y/size.Y
		if fromY == lastY {
			copy(row, s.stretched.Row(y-1))
			continue
		}
		lastY = fromY
		from := picture.Row(fromY)
		for x := range row {
			row[x] = from[uint64(x)*step>>fractionBits]
		}
	}
	return &s.stretched
}

// cutOutText gives each cell of text its backdrop, and leaves only background in its part of the picture.
func (s *Sender) cutOutText(picture *indexed.Image, frame *term.Frame) {
	s.backdrops = s.backdrops[:0]
	cells, cell := frame.Cells(), frame.Cell
	for row := range cells.Y {
		for col := range cells.X {
			if !frame.Text.NeedsBackdrop(col, row) {
				continue
			}
			area := image.Rectangle{Max: cell}.Add(image.Pt(col*cell.X, row*cell.Y))
			s.backdrops = append(s.backdrops, backdrop(picture, area))
			for y := area.Min.Y; y < area.Max.Y; y++ {
				clear(picture.Row(y)[area.Min.X:area.Max.X])
			}
		}
	}
}

// backdrop is the darkest colour on an area's diagonal. A bar or a wide glow shows in it, but a passing spark does
// not make it blink.
func backdrop(picture *indexed.Image, area image.Rectangle) term.Color {
	brightness := func(c color.RGBA) int { return int(c.R) + int(c.G) + int(c.B) }
	darkest := color.RGBA{R: math.MaxUint8, G: math.MaxUint8, B: math.MaxUint8}
	for x := range area.Dx() {
		c := picture.Colors[picture.Row(area.Min.Y + x*area.Dy()/area.Dx())[area.Min.X+x]]
		if brightness(c) < brightness(darkest) {
			darkest = c
		}
	}
	return term.RGB(asShown(darkest.R), asShown(darkest.G), asShown(darkest.B))
}

// Hide is empty, since the screen wipes the image with the next frame of text.
func (*Sender) Hide() string { return "" }

// Release gives the terminal its own number of colours back.
func (s *Sender) Release() string {
	changed := s.registersChanged && s.ownRegisters > 0
	s.registersChanged = false
	if !changed {
		return ""
	}
	return setRegisters(s.ownRegisters)
}
