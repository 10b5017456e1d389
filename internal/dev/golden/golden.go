// Package golden compares frames with those kept in a test's testdata folder.
//
// A frame is kept as NAME.png, which shows its colours and boldness, and NAME.txt,
// which has its exact characters. "go test ./PACKAGE -update" writes them afresh.
package golden

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// mostListed is how many differing cells, or rows of text, a failure names.
const mostListed = 8

var update = flag.Bool("update", false, "write the golden frames instead of comparing with them")

// Check fails a test unless a frame is the one kept as testdata/golden/NAME.
// A frame that differs is written to testdata/actual, which git ignores.
func Check(t testing.TB, name string, frame Frame) {
	t.Helper()
	if err := check("testdata", name, frame, *update); err != nil {
		t.Error(err)
	}
}

func check(folder, name string, frame Frame, renew bool) error {
	picture, err := paint(frame)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return compareOrSave(folder, name, picture, frame.text(), compareCells, renew)
}

// comparison says how two pictures differ, or returns nil if they count as the same.
type comparison func(got, want image.Image) error

func compareOrSave(folder, name string, picture image.Image, text string, compare comparison, renew bool) error {
	kept := filepath.Join(folder, "golden", name)
	if renew {
		return save(kept, picture, text)
	}
	mismatch := errors.Join(comparePicture(kept+".png", picture, compare), compareText(kept+".txt", text))
	if mismatch == nil {
		return nil
	}
	actual, err := filepath.Abs(filepath.Join(folder, "actual", name))
	if err == nil {
		err = save(actual, picture, text)
	}
	if err != nil {
		return errors.Join(mismatch, err)
	}
	return fmt.Errorf("%w\nsee %s.png, and if it is right, run the test with -update", mismatch, actual)
}

// save writes both files of a frame, at a path that has no extension.
func save(path string, picture image.Image, text string) error {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&encoded, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(path+".png", encoded.Bytes(), 0o644),
		os.WriteFile(path+".txt", []byte(text), 0o644),
	)
}

func comparePicture(path string, got image.Image, compare comparison) error {
	encoded, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	want, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := compare(got, want); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func compareCells(got, want image.Image) error {
	if got.Bounds() != want.Bounds() {
		return fmt.Errorf("the frame is %v cells, want %v", sizeInCells(got), sizeInCells(want))
	}
	// This is far quicker than comparing colours, and is enough for a frame that has not changed.
	if reflect.DeepEqual(got, want) {
		return nil
	}
	cells := differingCells(got, want)
	if len(cells) == 0 {
		return nil
	}
	listed := cells[:min(len(cells), mostListed)]
	return fmt.Errorf("cells that differ: %d, first at (column,row) %v", len(cells), listed)
}

func sizeInCells(picture image.Image) image.Point {
	return image.Pt(picture.Bounds().Dx()/cellWidth, picture.Bounds().Dy()/cellHeight)
}

// differingCells takes two pictures of one size.
func differingCells(a, b image.Image) (cells []image.Point) {
	bounds := image.Rect(0, 0, cellWidth, cellHeight)
	cellA, cellB := image.NewRGBA(bounds), image.NewRGBA(bounds)
	size := sizeInCells(a)
	for row := range size.Y {
		for col := range size.X {
			corner := image.Pt(col*cellWidth, row*cellHeight)
			draw.Draw(cellA, bounds, a, corner, draw.Src)
			draw.Draw(cellB, bounds, b, corner, draw.Src)
			if !bytes.Equal(cellA.Pix, cellB.Pix) {
				cells = append(cells, image.Pt(col, row))
			}
		}
	}
	return cells
}

func compareText(path, got string) error {
	want, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	gotRows, wantRows := strings.Split(got, "\n"), strings.Split(string(want), "\n")
	if len(gotRows) != len(wantRows) {
		return fmt.Errorf("%s: the text has %d rows, want %d", path, len(gotRows)-1, len(wantRows)-1)
	}
	var rows []error
	for row := range gotRows {
		if gotRows[row] != wantRows[row] && len(rows) < mostListed {
			rows = append(rows, fmt.Errorf("%s: row %d\n got %q\nwant %q", path, row, gotRows[row], wantRows[row]))
		}
	}
	return errors.Join(rows...)
}
