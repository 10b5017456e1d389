package export

import (
	"bytes"
	"context"
	"image"
	"image/gif"
	"io"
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

// writeGIF writes an animation in which each frame has only what changed.
func writeGIF(ctx context.Context, job Job, out io.Writer) error {
	// A sample of frames is drawn first to choose the colours, which takes about this share of the time.
	const samplingShare = 0.1
	job.FPS = min(job.FPS, maxGIFRate)
	job.stillFloor = true
	glyphs := newBitmapGlyphs()
	palette, err := choosePalette(ctx, job.stage(0, samplingShare), glyphs)
	if err != nil {
		return err
	}
	size := glyphs.windowSize(job)
	changes := newDiffer(size, palette)
	stream := gifStream{out: out, config: image.Config{ColorModel: palette.colours, Width: size.X, Height: size.Y}}
	err = eachImage(ctx, job.stage(samplingShare, 1), glyphs, func(frame int, picture *image.RGBA) error {
		// Taking the difference of two rounded times keeps rounding errors from adding up.
		hundredths := (frame+1)*100/job.FPS - frame*100/job.FPS
		return stream.writeFrame(changes.next(picture), hundredths)
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, gifTrailer)
	return err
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

// differ turns each picture into a frame that is transparent wherever the last ones already show it.
type differ struct {
	palette *gifPalette
	frame   *image.Paletted
	// shown has the palette index that a viewer sees at each pixel. It is transparent before the first frame.
	shown []uint8
}

func newDiffer(size image.Point, palette *gifPalette) *differ {
	return &differ{
		palette: palette,
		frame:   image.NewPaletted(image.Rectangle{Max: size}, palette.colours),
		shown:   bytes.Repeat([]byte{transparent}, size.X*size.Y),
	}
}

// next returns the frame for a picture, cut down to what changed. The next call reuses it.
func (d *differ) next(picture *image.RGBA) *image.Paletted {
	var changed image.Rectangle
	size := picture.Rect.Size()
	for y := range size.Y {
		first, last := size.X, -1
		for x := range size.X {
			at := y*size.X + x
			index := d.palette.replacement(d.shown[at], picture.RGBAAt(x, y))
			d.frame.Pix[at] = index
			if index != transparent {
				d.shown[at] = index
				first = min(first, x)
				last = x
			}
		}
		if first <= last {
			changed = changed.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	if changed.Empty() {
		// A GIF frame may not be empty.
		changed = image.Rect(0, 0, 1, 1)
	}
	return d.frame.SubImage(changed).(*image.Paletted)
}
