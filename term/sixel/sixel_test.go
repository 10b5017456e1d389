package sixel_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"neonbreak/internal/dev/termtest"
	"neonbreak/term"
	"neonbreak/term/sixel"
)

// palette has only channels that are whole per cents, which sixel carries exactly.
func palette() []color.RGBA {
	const fifth = 51
	var colors []color.RGBA
	for i := range 100 {
		r, g, b := uint8(i%6), uint8(i/6%6), uint8(i/36)
		colors = append(colors, color.RGBA{R: r * fifth, G: g * fifth, B: b * fifth, A: 255})
	}
	return colors
}

// blotched has rectangles of every colour and of many sizes, on the background.
func blotched(size image.Point) *image.RGBA {
	random, colors := rand.New(rand.NewPCG(1, 2)), palette()
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, picture.Rect, image.NewUniform(colors[0]), image.Point{}, draw.Src)
	for i := range 600 {
		at := image.Pt(random.IntN(size.X), random.IntN(size.Y))
		area := image.Rect(0, 0, 1+random.IntN(1+i%7*i%40), 1+random.IntN(8)).Add(at)
		draw.Draw(picture, area, image.NewUniform(colors[i%len(colors)]), image.Point{}, draw.Src)
	}
	return picture
}

func newFrame(cells, cell image.Point, shrink int) term.Frame {
	text := &term.Canvas{}
	text.Resize(cells.X, cells.Y)
	text.Text(2, 1, "a b 世界", 1)
	size := image.Pt(cells.X*cell.X, cells.Y*cell.Y)
	return term.Frame{Image: blotched(size.Div(shrink)), Text: text, Cell: cell}
}

var placedImage = regexp.MustCompile(`\x1b\[(\d+);(\d+)H\x1bP0;1;0q([^\x1b]*)\x1b\\`)

// show decodes each image with a library, and puts it where the cursor is.
func show(t *testing.T, commands []byte, cell image.Point) (screen *image.RGBA, areas []image.Rectangle) {
	t.Helper()
	screen = image.NewRGBA(image.Rect(0, 0, 600, 600))
	for _, parts := range placedImage.FindAllSubmatch(commands, -1) {
		row, _ := strconv.Atoi(string(parts[1]))
		col, _ := strconv.Atoi(string(parts[2]))
		decoded := termtest.DecodeSixel(parts[3])
		if decoded == nil {
			t.Fatalf("cannot decode %.80q", parts[3])
		}
		area := decoded.Bounds().Add(image.Pt((col-1)*cell.X, (row-1)*cell.Y))
		draw.Draw(screen, area, decoded, image.Point{}, draw.Src)
		areas = append(areas, area)
	}
	return screen, areas
}

// checkPixels expects the image of a frame from newFrame, with nothing in its text's cells or its last row.
func checkPixels(t *testing.T, screen *image.RGBA, frame term.Frame, shrink int) {
	t.Helper()
	cells, cell := frame.Cells(), frame.Cell
	for y := range cells.Y * cell.Y {
		for x := range cells.X * cell.X {
			want := frame.Image.RGBAAt(x/shrink, y/shrink)
			col, row := x/cell.X, y/cell.Y
			if row == cells.Y-1 || row == 1 && strings.HasPrefix("..#.#.####"[min(10, col):], "#") {
				want = color.RGBA{}
			}
			if got := screen.RGBAAt(x+frame.Origin.X*cell.X, y+frame.Origin.Y*cell.Y); got != want {
				t.Fatalf("at %d,%d is %v, and not %v", x, y, got, want)
			}
		}
	}
}

func TestALibraryDecodesEveryPixelAndAHoleForEachCharacter(t *testing.T) {
	const bandHeight = 6
	for name, c := range map[string]struct {
		cells, cell, origin image.Point
		shrink, largest     int
	}{
		"plain":         {cells: image.Pt(40, 13), cell: image.Pt(10, 20), shrink: 1},
		"odd cells":     {cells: image.Pt(21, 9), cell: image.Pt(7, 17), shrink: 1},
		"tiny cells":    {cells: image.Pt(21, 9), cell: image.Pt(2, 2), shrink: 1},
		"stretched":     {cells: image.Pt(30, 12), cell: image.Pt(9, 18), shrink: 3},
		"in a pane":     {cells: image.Pt(20, 8), cell: image.Pt(8, 16), shrink: 1, origin: image.Pt(5, 2)},
		"several tiles": {cells: image.Pt(40, 20), cell: image.Pt(9, 19), shrink: 1, largest: 150},
	} {
		t.Run(name, func(t *testing.T) {
			sender := sixel.NewSender(palette(), false)
			sender.Confirms("\x1b[?2;0;" + strconv.Itoa(c.largest) + ";" + strconv.Itoa(c.largest) + "S")
			frame := newFrame(c.cells, c.cell, c.shrink)
			frame.Origin = c.origin
			encoded, _ := sender.Frame(frame)
			screen, areas := show(t, encoded.Commands, c.cell)
			for _, area := range areas {
				if c.largest > 0 && max(area.Dx(), area.Dy()) > c.largest {
					t.Errorf("an image covers %v", area)
				}
			}
			if last := areas[len(areas)-1]; last.Dy()%bandHeight != 0 {
				t.Errorf("the lowest image has part of a band: %v", last)
			}
			checkPixels(t, screen, frame, c.shrink)
		})
	}
}

func TestALineIsOneRunWhateverChangesBesideIt(t *testing.T) {
	frame := newFrame(image.Pt(40, 4), image.Pt(10, 18), 1)
	draw.Draw(frame.Image, image.Rect(0, 0, 400, 1), image.NewUniform(palette()[0]), image.Point{}, draw.Src)
	colors := append(palette()[:99], color.RGBA{R: 255, G: 255, B: 255, A: 255})
	draw.Draw(frame.Image, image.Rect(7, 0, 397, 1), image.NewUniform(colors[99]), image.Point{}, draw.Src)
	encoded, _ := sixel.NewSender(colors, false).Frame(frame)
	if !bytes.Contains(encoded.Commands, []byte("#99!7?!390@")) {
		t.Errorf("got %.2000q", encoded.Commands)
	}
}

func TestTextStandsOnABarButNotOnASpark(t *testing.T) {
	frame := newFrame(image.Pt(12, 4), image.Pt(10, 20), 1)
	paint := func(area image.Rectangle, c color.RGBA) {
		draw.Draw(frame.Image, area, image.NewUniform(c), image.Point{}, draw.Src)
	}
	paint(frame.Image.Rect, palette()[0])
	paint(image.Rect(20, 20, 30, 40), palette()[5])
	paint(image.Rect(43, 20, 47, 40), palette()[5])
	encoded, _ := sixel.NewSender(palette(), false).Frame(frame)
	if got := encoded.Backdrops; len(got) != 6+12 || got[0] != term.RGB(255, 0, 0) || got[1] != term.RGB(0, 0, 0) {
		t.Errorf("got %x", got)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	sender := sixel.NewSender(palette(), false)
	frame := newFrame(image.Pt(40, 13), image.Pt(10, 20), 2)
	if count := testing.AllocsPerRun(3, func() { _, _ = sender.Frame(frame) }); count > 0 {
		t.Errorf("%v allocations", count)
	}
}

// confirms gives a sender its answers, and reports whether the last was a yes.
func confirms(sender *sixel.Sender, answers string) (yes bool) {
	_, _ = sender.Query()
	for answer := range strings.FieldsSeq(answers) {
		yes = sender.Confirms("\x1b[?" + answer)
	}
	return yes
}

func TestItNeedsSixelAndEnoughColours(t *testing.T) {
	for answers, want := range map[string]bool{
		"62;4;22c":                 true,
		"62;14;42c":                false,
		"4;6c":                     false,
		"1;0;1024S 1;0;256S 62;4c": true,
		"1;0;16S 1;0;256S 63;4c":   true,
		"1;0;16S 1;3;0S 63;4c":     false,
		"1;0;256S 1;0;256S 64;1c":  false,
	} {
		if got := confirms(sixel.NewSender(palette(), false), answers); got != want {
			t.Errorf("%q: got %v", answers, got)
		}
	}
}

func TestColoursAreBorrowedOnlyWhileFramesAreSent(t *testing.T) {
	const borrow, giveBack = "\x1b[?1;3;256S", "\x1b[?1;3;16S"
	sender := sixel.NewSender(palette(), false)
	confirms(sender, "1;0;16S 1;0;256S 63;4c")
	for range 2 {
		for _, first := range []bool{true, false} {
			encoded, _ := sender.Frame(newFrame(image.Pt(12, 4), image.Pt(4, 8), 1))
			if bytes.HasPrefix(encoded.Commands, []byte(borrow)) != first {
				t.Errorf("a frame begins with %.20q", encoded.Commands)
			}
		}
		if got := sender.Release() + sender.Release(); got != giveBack {
			t.Errorf("released with %q", got)
		}
	}
}

func TestATerminalWithEnoughColoursIsLeftAlone(t *testing.T) {
	for _, answers := range []string{"1;0;1024S 1;0;1024S 62;4c", "62;4c"} {
		sender := sixel.NewSender(palette(), false)
		query, _ := sender.Query()
		confirms(sender, answers)
		encoded, _ := sender.Frame(newFrame(image.Pt(12, 4), image.Pt(4, 8), 1))
		if strings.Contains(query+string(encoded.Commands)+sender.Release(), "\x1b[?1;3;") {
			t.Errorf("%q: its colours are set", answers)
		}
	}
}
