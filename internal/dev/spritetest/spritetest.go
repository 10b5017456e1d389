// Package spritetest emulates the part of the kitty graphics protocol that stores images and places them. It is
// stricter than a terminal, and as forgetful as the worst of them.
package spritetest

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Placement is part of an image on the screen.
type Placement struct {
	Image  image.Image
	Source image.Rectangle
	// At is in pixels.
	At image.Point
	Z  int

	key placementKey
}

// Area is the pixels that it covers.
func (p *Placement) Area() image.Rectangle { return p.Source.Sub(p.Source.Min).Add(p.At) }

type placementKey struct{ image, placement int }

// Screen is what a terminal keeps of images. It is not safe for concurrent use.
type Screen struct {
	// Cells is the size of the window, and Cell that of a cell in pixels.
	Cells, Cell image.Point
	// Uploaded adds up the bytes that the images have taken once unpacked, which kitty writes to its disk.
	Uploaded int
	// Faults is the commands that a real terminal might get wrong.
	Faults []error

	cursor     image.Point
	images     map[int]image.Image
	placements map[placementKey]Placement
	// upload is the image that is arriving in chunks, and uploadID its ID.
	upload   []byte
	uploadID int
}

// New returns an empty screen.
func New(cells, cell image.Point) *Screen {
	return &Screen{Cells: cells, Cell: cell, images: map[int]image.Image{}, placements: map[placementKey]Placement{}}
}

var (
	jump      = regexp.MustCompile(`^\[(\d+);(\d+)H`)
	stepRight = regexp.MustCompile(`^\[(\d*)C`)
)

// Write carries out the graphics commands, moves of the cursor and clearings of the screen in some output, which
// must not end inside one. It returns the terminal's answers.
func (s *Screen) Write(output []byte) (answers []string) {
	for part := range bytes.SplitSeq(output, []byte("\x1b")) {
		if body, isGraphics := bytes.CutPrefix(part, []byte("_G")); isGraphics {
			if answer := s.command(string(body)); answer != "" {
				answers = append(answers, answer)
			}
		} else if bytes.HasPrefix(part, []byte("[2J")) {
			s.Evict()
		} else if found := jump.FindSubmatch(part); found != nil {
			s.cursor = image.Pt(number(string(found[2]))-1, number(string(found[1]))-1)
		} else if found := stepRight.FindSubmatch(part); found != nil {
			s.cursor.X += max(1, number(string(found[1])))
		}
	}
	return answers
}

func number(digits string) int {
	value, _ := strconv.Atoi(digits) // A key that is left out is zero.
	return value
}

// keys is the control data of a command.
type keys map[string]string

func (k keys) point(x, y string) image.Point { return image.Pt(number(k[x]), number(k[y])) }

func (s *Screen) command(body string) (answer string) {
	control, payload, _ := strings.Cut(body, ";")
	k := keys{}
	for pair := range strings.SplitSeq(control, ",") {
		name, value, _ := strings.Cut(pair, "=")
		k[name] = value
	}
	var err error
	switch id := number(k["i"]); {
	case k["a"] == "":
		err = s.receive(k, payload)
	case k["a"] == "d":
		s.remove(k)
	case k["a"] == "p" && s.images[id] == nil && number(k["q"]) < 2:
		return fmt.Sprintf("\x1b_Gi=%d,p=%s;ENOENT:no such image\x1b\\", id, k["p"])
	case k["a"] == "p":
		err = s.place(k)
	}
	if err != nil {
		s.Faults = append(s.Faults, fmt.Errorf("%s: %w", control, err))
	}
	return ""
}

func (s *Screen) receive(k keys, payload string) (err error) {
	const longestChunk, bytesPerPixel = 4096, 4
	if len(payload) > longestChunk {
		return errors.New("the chunk is too long")
	}
	s.uploadID = cmp.Or(number(k["i"]), s.uploadID)
	s.upload, err = base64.StdEncoding.AppendDecode(s.upload, []byte(payload))
	if err != nil || k["m"] == "1" {
		return err
	}
	decoded, err := png.Decode(bytes.NewReader(s.upload))
	s.upload = nil
	if err != nil {
		return err
	}
	s.images[s.uploadID] = decoded
	s.Uploaded += bytesPerPixel * decoded.Bounds().Dx() * decoded.Bounds().Dy()
	for key := range s.placements {
		if key.image == s.uploadID {
			return errors.New("the image that it replaces is on the screen, where Konsole would leave it")
		}
	}
	return nil
}

func (s *Screen) place(k keys) error {
	key := placementKey{number(k["i"]), number(k["p"])}
	stored := s.images[key.image]
	corner, size, offset := k.point("x", "y"), k.point("w", "h"), k.point("X", "Y")
	size = image.Pt(cmp.Or(size.X, stored.Bounds().Dx()), cmp.Or(size.Y, stored.Bounds().Dy()))
	placed := Placement{
		Image: stored, Source: image.Rectangle{Min: corner, Max: corner.Add(size)}, Z: number(k["z"]), key: key,
		At: image.Pt(s.cursor.X*s.Cell.X, s.cursor.Y*s.Cell.Y).Add(offset),
	}
	s.placements[key] = placed
	switch {
	case key.placement == 0 || placed.Z >= 0:
		return errors.New("it has no ID, or covers the text")
	case !offset.In(image.Rectangle{Max: s.Cell}):
		return errors.New("the offset is outside its cell")
	case !placed.Source.In(stored.Bounds()):
		return errors.New("the source is outside the image")
	case !placed.Area().In(s.window()):
		return errors.New("it is outside the window")
	case k["C"] != "1":
		return errors.New("the cursor could scroll the screen")
	}
	return nil
}

func (s *Screen) remove(k keys) {
	id, placement := number(k["i"]), number(k["p"])
	maps.DeleteFunc(s.placements, func(key placementKey, placed Placement) bool {
		switch strings.ToLower(k["d"]) {
		case "a":
			return true
		case "z":
			return placed.Z == number(k["z"])
		}
		return key.image == id && (placement == 0 || key.placement == placement)
	})
	if k["d"] == "I" {
		delete(s.images, id)
	}
}

func (s *Screen) window() image.Rectangle {
	return image.Rect(0, 0, s.Cells.X*s.Cell.X, s.Cells.Y*s.Cell.Y)
}

// Evict drops every image and its placements, and tells nobody.
func (s *Screen) Evict() {
	clear(s.images)
	clear(s.placements)
}

// Stored is how many images the terminal holds, and their pixels.
func (s *Screen) Stored() (images, pixels int) {
	for _, stored := range s.images {
		pixels += stored.Bounds().Dx() * stored.Bounds().Dy()
	}
	return len(s.images), pixels
}

// Placements is all that is on the screen, from the back.
func (s *Screen) Placements() []Placement {
	return slices.SortedFunc(maps.Values(s.placements), func(a, b Placement) int {
		return cmp.Or(a.Z-b.Z, a.key.image-b.key.image, a.key.placement-b.key.placement)
	})
}

// Compose is the picture behind the text. Where nothing is placed, it is transparent.
func (s *Screen) Compose() *image.RGBA {
	picture := image.NewRGBA(s.window())
	for _, placed := range s.Placements() {
		draw.Draw(picture, placed.Area(), placed.Image, placed.Source.Min, draw.Over)
	}
	return picture
}
