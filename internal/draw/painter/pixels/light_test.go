package pixels

import (
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/draw/scene"
)

func addByChannel(a, b colour) colour {
	var sum colour
	for shift := 0; shift < 32; shift += 8 {
		sum |= min(math.MaxUint8, a>>shift&0xff+b>>shift&0xff) << shift
	}
	return sum
}

func TestLightAddsChannelByChannelAndStopsAtWhite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		light := rapid.SliceOfN(rapid.Uint32(), 0, 23).Draw(t, "light")
		row := rapid.SliceOfN(rapid.Uint32(), len(light), len(light)+3).Draw(t, "row")
		want := slices.Clone(row)
		for x := range light {
			want[x] = addByChannel(row[x], light[x])
			if got := add(row[x], light[x]); got != want[x] {
				t.Fatalf("%08x + %08x = %08x", row[x], light[x], got)
			}
		}
		addRow(row, light)
		if !slices.Equal(row, want) {
			t.Fatalf("got %08x, want %08x", row, want)
		}
	})
}

// A smooth line puts the same light on the screen at any angle and any place between
// pixels. One with steps is brighter along the axes, and flickers as it moves.
func TestATubeIsEquallyBrightAtAnyAngleAndPlace(t *testing.T) {
	const length, width = 60, 2
	var p pen
	p.shape(width, 0, 0)
	var grey ramp
	for intensity := range grey {
		grey[intensity] = colour(intensity)
	}
	rapid.Check(t, func(t *rapid.T) {
		var f frame
		f.resize(image.Pt(160, 160))
		from := scene.Pt(80+rapid.Float64Range(0, 1).Draw(t, "x"), 80+rapid.Float64Range(0, 1).Draw(t, "y"))
		angle := rapid.Float64Range(0, 2*math.Pi).Draw(t, "angle")
		f.tube(from, from.Plus(scene.Polar(angle, length)), &p, &grey, one)
		area := 0.0
		for _, c := range f.pixels {
			area += float64(c) / math.MaxUint8
		}
		if want := length*width + math.Pi; math.Abs(area-want) > 0.08*want {
			t.Fatalf("it lit %.1f pixels, want %.1f", area, want)
		}
	})
}
