package termtest

import (
	"bytes"
	"image"
	"regexp"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/sixel"
)

const sixelStart, sixelEnd = "\x1bP0;1;0q", "\x1b\\"

// reportSixel answers a request for the device attributes, which the emulator would give without sixel.
func (t *Terminal) reportSixel(ansi.Params) (handled bool) {
	const vt220, sixelGraphics = 62, 4
	hasSixel := t.currentOptions().Sixel
	if hasSixel {
		t.answer(ansi.PrimaryDeviceAttributes(vt220, sixelGraphics))
	}
	return hasSixel
}

// displayWithSixels keeps the images from the emulator, and stores each without decoding it.
func (t *Terminal) displayWithSixels(data []byte) {
	g := &t.graphics
	for len(data) > 0 {
		if len(g.partSixel) == 0 {
			text, _, _ := bytes.Cut(data, []byte(sixelStart))
			t.displayText(text)
			data = data[len(text):]
		}
		// An image ends with its only backslash that follows an escape, and a read may fall between the two.
		searched := max(0, len(g.partSixel)-1)
		g.partSixel = append(g.partSixel, data...)
		end := bytes.Index(g.partSixel[searched:], []byte(sixelEnd))
		if end < 0 {
			return
		}
		end += searched
		data = data[len(data)-(len(g.partSixel)-end-len(sixelEnd)):]
		t.screen.Lock()
		g.sixel = append(g.sixel[:0], g.partSixel[len(sixelStart):end]...)
		g.received++
		t.screen.Unlock()
		g.partSixel = g.partSixel[:0]
	}
}

// Sixel decodes the last sixel image. It is nil if there has been none since the screen was cleared.
func (t *Terminal) Sixel() image.Image {
	t.screen.Lock()
	defer t.screen.Unlock()
	return DecodeSixel(t.graphics.sixel)
}

var sixelRun = regexp.MustCompile(`!\d+.`)

// DecodeSixel gives what comes after an image's q to a library. It returns nil if the library refuses it.
func DecodeSixel(data []byte) image.Image {
	// The library drops the sixels that directly follow a run. A line feed between them means nothing, and stops that.
	data = sixelRun.ReplaceAll(data, []byte("$0\n"))
	decoded, err := new(sixel.Decoder).Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	return decoded
}
