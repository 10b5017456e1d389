package world_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/world"
)

func units(f world.Fixed) float64 { return float64(f) / float64(world.One) }

func vec(reach int) *rapid.Generator[world.Vec] {
	return rapid.Custom(func(t *rapid.T) world.Vec {
		part := rapid.Int32Range(int32(world.Int(-reach)), int32(world.Int(reach)))
		return world.Vec{X: world.Fixed(part.Draw(t, "x")), Y: world.Fixed(part.Draw(t, "y"))}
	})
}

func TestEveryAngleHasTheRightSineAndComesBack(t *testing.T) {
	for n := range world.FullTurn {
		a := world.Angle(n)
		if got, want := units(a.Sin()), math.Sin(float64(n)*2*math.Pi/world.FullTurn); math.Abs(got-want) > 0.0002 {
			t.Fatalf("sin(%d) = %v, want %v", n, got, want)
		}
		if off := a.To(a.Vec(world.Int(100)).Angle()); math.Abs(float64(off)) > world.FullTurn/3600 {
			t.Fatalf("angle %d comes back off by %d", n, off)
		}
	}
	for degrees, v := range map[int]world.Vec{
		0: world.V(1, 0), 45: world.V(1, 1), 90: world.V(0, 1), 225: world.V(-1, -1), 270: world.V(0, -1),
	} {
		if got := v.Angle().Heading().Angle(); got != world.Degrees(degrees) {
			t.Errorf("%v has angle %d, want exactly %d°", v, got, degrees)
		}
	}
}

func TestLengthMatchesFloats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := vec(8000).Draw(t, "v")
		if got, want := units(v.Len()), math.Hypot(units(v.X), units(v.Y)); math.Abs(got-want) > 0.0001 {
			t.Fatalf("length %v, want %v", got, want)
		}
	})
}

func TestSweepAgreesWithSmallSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := vec(120).Draw(t, "from"), vec(120).Draw(t, "to")
		radius := world.Int(rapid.IntRange(2, 60).Draw(t, "radius"))
		nearest := math.Inf(1)
		for step := range 1001 {
			nearest = min(nearest, units(from.Lerp(to, world.Ratio(step, 1000)).Len()))
		}
		when, met := world.Sweep(from, to, radius)
		if math.Abs(nearest-units(radius)) > 0.2 && met != (nearest < units(radius)) {
			t.Fatalf("met is %v, but the nearest approach is %v", met, nearest)
		}
		if at := units(from.Lerp(to, when).Len()); met && at > units(radius)+0.2 {
			t.Fatalf("it meets at a distance of %v", at)
		}
	})
}

func TestCrossesFindsEverySegmentThatEnters(t *testing.T) {
	wall := world.Rect{Min: world.V(-20, -40), Max: world.V(20, 40)}
	rapid.Check(t, func(t *rapid.T) {
		a, b := vec(100).Draw(t, "a"), vec(100).Draw(t, "b")
		passes := func(r world.Rect) bool {
			for step := range 1001 {
				if r.Contains(a.Lerp(b, world.Ratio(step, 1000))) {
					return true
				}
			}
			return false
		}
		if got := wall.Crosses(a, b); got && !passes(wall.Grow(world.One)) || !got && passes(wall.Grow(-world.One)) {
			t.Fatalf("Crosses is %v", got)
		}
	})
}

func TestPoolKeepsOrderAndItsLimit(t *testing.T) {
	pool := world.NewPool[int](3)
	for n := range 4 {
		added := pool.Add(n)
		if added != (n < 3) {
			t.Errorf("Add(%d) = %v", n, added)
		}
	}
	pool.Force(9)
	pool.Keep(func(n *int) bool { return *n != 2 })
	if !slices.Equal(pool, []int{1, 9}) || pool.Room() != 1 {
		t.Errorf("pool is %v with room for %d", pool, pool.Room())
	}
}

func TestRNGIsSplitMix64(t *testing.T) {
	rng := world.RNG(0)
	if got := rng.Uint64(); got != 0xe220a8397b1dcdaf {
		t.Errorf("first value from seed 0 is %x", got)
	}
}

func TestRulesUseNothingThatVaries(t *testing.T) {
	allowed := []string{`"neonbreak/world"`, `"cmp"`, `"slices"`, `"strings"`, `"iter"`, `"math"`, `"math/bits"`}
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		ast.Inspect(file, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.ImportSpec:
				if !slices.Contains(allowed, n.Path.Value) {
					t.Errorf("%s imports %s", path, n.Path.Value)
				}
			case *ast.Ident:
				if strings.HasPrefix(n.Name, "float") {
					t.Errorf("%s uses %s", path, n.Name)
				}
			case *ast.MapType, *ast.GoStmt:
				t.Errorf("%s has a map or a goroutine", path)
			}
			return true
		})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
