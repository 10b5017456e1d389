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
	// unchanged is the transparent colour. No ink has its number.
	unchanged = 255
	// A GIF starts with 13 bytes and its palette, and ends with one byte.
	gifHead     = 13 + 3*256
	gifTrailer  = ";"
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	// Browsers slow down any GIF that asks for more frames a second than this.
	fastestGIF = 50
)

// writeGIF encodes each frame as a GIF of its own and joins them, since the
// library would hold every frame in memory. A frame has only the changed cells.
func writeGIF(ctx context.Context, job Job, out io.WriteSeeker) error {
	job.FPS, job.noEmoji = min(job.FPS, fastestGIF), true
	palette := make(color.Palette, unchanged+1)
	for ink, c := range neon.Palette(term.TrueColor, false) {
		r, g, b := c.Components()
		palette[ink] = color.RGBA{r, g, b, 0xff}
	}
	palette[unchanged] = color.RGBA{}
	picture := image.NewPaletted(image.Rect(0, 0, job.Cols*cellWidth, job.Rows*cellHeight), palette)
	config := image.Config{ColorModel: palette, Width: picture.Rect.Dx(), Height: picture.Rect.Dy()}
	var last term.Canvas
	var encoded bytes.Buffer

	err := eachFrame(ctx, job, func(frame int, c *term.Canvas) error {
		changed := paintChanges(picture, c, &last, frame == 0)
		last.CopyFrom(c)
		encoded.Reset()
		hundredths := (frame+1)*100/job.FPS - frame*100/job.FPS
		if err := gif.EncodeAll(&encoded, &gif.GIF{
			Image: []*image.Paletted{picture.SubImage(changed).(*image.Paletted)}, Delay: []int{hundredths}, Disposal: []byte{gif.DisposalNone}, Config: config,
		}); err != nil {
			return err
		}
		if head := encoded.Next(gifHead); frame == 0 {
			if _, err := io.WriteString(out, string(head)+loopForever); err != nil {
				return err
			}
		}
		_, err := out.Write(encoded.Next(encoded.Len() - len(gifTrailer)))
		return err
	})
	if err == nil {
		_, err = io.WriteString(out, gifTrailer)
	}
	return err
}

// paintChanges returns the bounds of what it painted, which are never empty.
func paintChanges(picture *image.Paletted, c, last *term.Canvas, all bool) image.Rectangle {
	for i := range picture.Pix {
		picture.Pix[i] = unchanged
	}
	var changed image.Rectangle
	cols, rows := c.Size()
	for i := range cols * rows {
		if col, row := i%cols, i/cols; all || c.At(col, row) != last.At(col, row) {
			area := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(col*cellWidth, row*cellHeight))
			paintCell(picture, area.Min, c.At(col, row))
			changed = changed.Union(area)
		}
	}
	if changed.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return changed
}
