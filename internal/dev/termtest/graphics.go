package termtest

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/kitty"
)

// Placement is an image on the screen.
type Placement struct {
	Image *image.RGBA
	Cells image.Rectangle
	Z     int
}

type placementKey struct{ image, placement int }

// graphics is what a terminal keeps for the kitty graphics protocol.
type graphics struct {
	images     map[int]*image.RGBA
	placements map[placementKey]Placement
	// received counts the images that have been read and stored.
	received int
	// sixel is the last whole sixel image, and partSixel the start of one that is still coming.
	sixel, partSixel []byte
}

// Placements is the images on the screen.
func (t *Terminal) Placements() []Placement {
	t.screen.Lock()
	defer t.screen.Unlock()
	return slices.Collect(maps.Values(t.graphics.placements))
}

// ImagesReceived counts the images that the terminal has read.
func (t *Terminal) ImagesReceived() int {
	t.screen.Lock()
	defer t.screen.Unlock()
	return t.graphics.received
}

// handleGraphics carries out the body of an APC sequence. The caller must hold t.screen.
func (t *Terminal) handleGraphics(body []byte) (handled bool) {
	body, isGraphics := bytes.CutPrefix(body, []byte("G"))
	folder := t.currentOptions().SharedMemory
	if !isGraphics || folder == "" {
		return false
	}
	control, payload, _ := bytes.Cut(body, []byte(";"))
	var command kitty.Options
	_ = command.UnmarshalText(control) // It skips what it cannot read.
	if command.Action == kitty.Delete {
		t.graphics.remove(&command)
		return true
	}
	picture, err := readImage(&command, payload, folder)
	if err == nil && command.Action != kitty.Query {
		cursor := t.emulator.CursorPosition()
		t.graphics.store(&command, picture, image.Pt(cursor.X, cursor.Y))
	}
	const noReplies = 2
	switch {
	case err != nil && command.Quite < noReplies:
		t.answer(fmt.Sprintf("\x1b_Gi=%d;EBADF:cannot read the image\x1b\\", command.ID))
	case err == nil && command.Quite == 0:
		t.answer(fmt.Sprintf("\x1b_Gi=%d;OK\x1b\\", command.ID))
	}
	return true
}

// readImage reads and removes the shared memory object that a command names.
func readImage(command *kitty.Options, payload []byte, sharedMemory string) (*image.RGBA, error) {
	name, err := base64.StdEncoding.AppendDecode(nil, payload)
	if err != nil {
		return nil, err
	}
	if command.Transmission != kitty.SharedMemory || bytes.LastIndexByte(name, '/') != 0 {
		return nil, errors.ErrUnsupported
	}
	path := filepath.Join(sharedMemory, string(name))
	pixels, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := os.Remove(path); err != nil {
		return nil, err
	}
	const bytesPerPixel = 4
	stride := command.ImageWidth * bytesPerPixel
	if len(pixels) != stride*command.ImageHeight {
		return nil, errors.New("the file's size is not the image's")
	}
	bounds := image.Rect(0, 0, command.ImageWidth, command.ImageHeight)
	return &image.RGBA{Pix: pixels, Stride: stride, Rect: bounds}, nil
}

// store replaces any image with the same ID, and that image's placements.
func (g *graphics) store(command *kitty.Options, picture *image.RGBA, cursor image.Point) {
	g.removePlacements(command.ID)
	g.images[command.ID] = picture
	g.received++
	if command.Action == kitty.TransmitAndPut {
		cells := image.Rect(0, 0, command.Columns, command.Rows).Add(cursor)
		key := placementKey{image: command.ID, placement: command.PlacementID}
		g.placements[key] = Placement{Image: picture, Cells: cells, Z: command.Z}
	}
}

func (g *graphics) remove(command *kitty.Options) {
	if command.Delete != kitty.DeleteID {
		return
	}
	g.removePlacements(command.ID)
	if command.DeleteResources {
		delete(g.images, command.ID)
	}
}

func (g *graphics) removePlacements(id int) {
	maps.DeleteFunc(g.placements, func(key placementKey, _ Placement) bool { return key.image == id })
}

// eraseImages takes the images off a screen that is being cleared, and leaves the text to the emulator.
func (t *Terminal) eraseImages(params ansi.Params) (handled bool) {
	const wholeScreen = 2
	if part, _, _ := params.Param(0, 0); part == wholeScreen {
		clear(t.graphics.placements)
		t.graphics.sixel = nil
	}
	return false
}
