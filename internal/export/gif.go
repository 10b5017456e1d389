package export

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"

	"neonbreak/internal/neon"
	"neonbreak/term"
)

const (
	// transparent is the palette index of pixels that keep their colour from the frame before. No ink has this number.
	transparent = 255
	// A GIF starts with 13 bytes and its palette, and ends with one byte.
	gifHeaderSize = 13 + 3*256
	gifTrailer    = ";"
	// loopForever is the extension block that makes an animation repeat.
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	// Browsers slow down any GIF that asks for more frames a second than this.
	maxGIFRate = 50
)

// writeGIF writes an animation in which each frame has only the cells that changed.
func writeGIF(ctx context.Context, job Job, out io.WriteSeeker) error {
	job.FPS = min(job.FPS, maxGIFRate)
	job.noEmoji = true
	picture := image.NewPaletted(image.Rect(0, 0, job.Cols*cellWidth, job.Rows*cellHeight), gifPalette())
	stream := gifStream{
		out:    out,
		config: image.Config{ColorModel: picture.Palette, Width: picture.Rect.Dx(), Height: picture.Rect.Dy()},
	}
	var previous term.Canvas
	err := eachFrame(ctx, job, func(frame int, canvas *term.Canvas) error {
		changed := paintChanges(picture, canvas, &previous, frame == 0)
		previous.CopyFrom(canvas)
		// Taking the difference of two rounded times keeps rounding errors from adding up.
		hundredths := (frame+1)*100/job.FPS - frame*100/job.FPS
		return stream.writeFrame(picture.SubImage(changed).(*image.Paletted), hundredths)
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, gifTrailer)
	return err
}

// gifPalette has each ink's colour at the ink's own number.
func gifPalette() color.Palette {
	palette := make(color.Palette, transparent+1)
	for ink, rgb := range neon.Palette(term.TrueColor, false) {
		r, g, b := rgb.Components()
		palette[ink] = color.RGBA{r, g, b, 0xff}
	}
	palette[transparent] = color.RGBA{}
	return palette
}

// gifStream writes an animation a frame at a time. image/gif would need every frame in memory at once, so each is
// encoded as a GIF of its own and written without its header and trailer.
type gifStream struct {
	out     io.Writer
	config  image.Config
	encoded bytes.Buffer
	started bool
}

func (s *gifStream) writeFrame(frame *image.Paletted, hundredths int) error {
	s.encoded.Reset()
	err := gif.EncodeAll(&s.encoded, &gif.GIF{
		Image:    []*image.Paletted{frame},
		Delay:    []int{hundredths},
		Disposal: []byte{gif.DisposalNone},
		Config:   s.config,
	})
	if err != nil {
		return err
	}
	whole := s.encoded.Bytes()
	if !s.started {
		s.started = true
		if _, err := io.WriteString(s.out, string(whole[:gifHeaderSize])+loopForever); err != nil {
			return err
		}
	}
	_, err = s.out.Write(whole[gifHeaderSize : len(whole)-len(gifTrailer)])
	return err
}

// paintChanges paints the cells that differ from the previous canvas, or all of them, and makes the rest transparent.
// It returns the bounds of what it painted, which are never empty because a GIF frame may not be.
func paintChanges(picture *image.Paletted, canvas, previous *term.Canvas, all bool) image.Rectangle {
	for i := range picture.Pix {
		picture.Pix[i] = transparent
	}
	var changed image.Rectangle
	cols, rows := canvas.Size()
	for row := range rows {
		for col := range cols {
			cell := canvas.At(col, row)
			if !all && cell == previous.At(col, row) {
				continue
			}
			area := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(col*cellWidth, row*cellHeight))
			paintCell(picture, area.Min, cell)
			changed = changed.Union(area)
		}
	}
	if changed.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return changed
}
