package scene_test

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/draw/scene"
	"neonbreak/levels"
)

func TestMain(m *testing.M) { termtest.Main(m) }

func halfBlocks(cols, rows int) scene.Grid {
	return scene.Grid{Cols: cols, Rows: rows, DotsPerCell: scene.Pt(1, 2), Aspect: 1, Coarsest: 8}
}

func TestACameraKeepsBothPointsInViewAndShowsNothingBeyondTheWorld(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := scene.Pt(1040, 640)
		grid := halfBlocks(rapid.IntRange(46, 140).Draw(t, "cols"), rapid.IntRange(16, 45).Draw(t, "rows"))
		point := func() scene.Point {
			x := rapid.Float64Range(12, size.X-12).Draw(t, "x")
			y := rapid.Float64Range(12, size.Y-12).Draw(t, "y")
			return scene.Pt(x, y)
		}
		var camera scene.Camera
		for range 3 {
			keep := [2]scene.Point{point(), point()}
			camera.Frame(grid, &scene.Framing{Size: size, Focus: keep[0], Keep: &keep, TopRows: 1, BottomRows: 1})
			for _, p := range keep {
				if !camera.Dot(p).In(camera.Viewport) {
					t.Fatalf("%v is at %v, outside %v", p, camera.Dot(p), camera.Viewport)
				}
			}
			world := image.Rectangle{Max: camera.Extent}.Add(camera.Origin)
			if world.Dx() > camera.Viewport.Dx() && (world.Min.X > 0 || world.Max.X < camera.Viewport.Max.X) {
				t.Fatalf("the world is at %v in %v", world, camera.Viewport)
			}
		}
	})
}

func TestWorldAtUndoesTheCamera(t *testing.T) {
	var camera scene.Camera
	grid := scene.Grid{Cols: 80, Rows: 24, DotsPerCell: scene.Pt(2, 3), Aspect: 4.0 / 3, Coarsest: 16}
	camera.Frame(grid, &scene.Framing{Size: scene.Pt(960, 540), TopRows: 1, BottomRows: 1})
	want := scene.Pt(123.5, 456.25)
	if got := scene.PointOf(camera.WorldAt(camera.Cells(want))); got.Minus(want).Length() > 0.01 {
		t.Errorf("got %v", got)
	}
}

func TestEveryShapeThatALevelCanNameIsInTheTable(t *testing.T) {
	got := slices.Sorted(maps.Keys(scene.Shapes().Enemies))
	if want := slices.Sorted(slices.Values(levels.Shapes())); !slices.Equal(got, want) {
		t.Errorf("the table has %v, and levels %v", got, want)
	}
}

func TestAShapeNeedsOnlyAnOutline(t *testing.T) {
	table, err := scene.ParseShapes([]byte("[enemy.kite]\noutline = [{ mirror = [[1, 0], [0, 0.5], [-2, 0]] }]"))
	if err != nil {
		t.Fatal(err)
	}
	kite := table.Enemies["kite"]
	if len(kite.Outline[0].Corners) != 4 || kite.Reach != 2 || !kite.Parts[0].Contains(scene.Pt(0, -0.3), 0) {
		t.Errorf("got %+v", kite)
	}
}

func TestAFaultInAShapeIsNamed(t *testing.T) {
	rows := []string{"pulse = 1", "outline = [{ radius = 1 }]", "turns = 'left'\noutline = [{ sides = 3 }]"}
	for _, row := range rows {
		_, err := scene.ParseShapes([]byte("[enemy.kite]\n" + row))
		if err == nil || !strings.Contains(err.Error(), "kite") {
			t.Errorf("%q gave %v", row, err)
		}
	}
}
