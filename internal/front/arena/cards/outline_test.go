package cards

import (
	"image"
	"maps"
	"slices"
	"testing"

	"neonbreak/internal/dev/golden"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

func TestEveryDrawingHasAnOutline(t *testing.T) {
	const across, down, side = 10, 6, 90
	names := slices.Sorted(maps.Keys(drawings()))
	if got := slices.Sorted(maps.Keys(outlines())); !slices.Equal(got, names) {
		t.Fatalf("there are outlines of %q, and drawings of %q", got, names)
	}
	var canvas term.Canvas
	canvas.Resize(across, down)
	on := raster.NewSurface(&canvas)
	on.SetPicture(raster.Pixels)
	on.SetImageSize(image.Pt(across*side, down*side))
	for n, name := range names {
		centre := scene.CellCentre(n%across, n/across)
		on.DrawSign(outlines()[name].appendTubes(nil, centre, scene.Pt(0.36, 0.36), neon.Sky))
	}
	sheet, _ := on.Finish()
	golden.CheckImage(t, "outlines", &sheet, nil)
}
