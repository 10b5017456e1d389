package arena_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/replay"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestASteadyFrameOfPixelsAllocatesNothing(t *testing.T) {
	c := newCrowd(t, raster.Pixels, 80, 24)
	c.surface.SetImageSize(image.Pt(480, 288))
	second := func() {
		for range world.TickRate {
			c.tick()
			c.draw()
		}
	}
	for range 5 {
		second()
	}
	// The average is rounded down, which allows for a list that still has to grow once.
	if allocations := testing.AllocsPerRun(4, second); allocations > 0 {
		t.Errorf("%v allocations a second", allocations)
	}
}

// brightness is the mean of all channels in a square about a point of the world.
func (c *crowd) brightness(img *image.RGBA, at world.Vec, reach int) int {
	centre := c.view.Scene.Camera.Dot(scene.PointOf(at))
	square := image.Rect(-reach, -reach, reach, reach).Add(centre).Intersect(img.Rect)
	sum := 0
	for y := square.Min.Y; y < square.Max.Y; y++ {
		for x := square.Min.X; x < square.Max.X; x++ {
			pixel := img.RGBAAt(x, y)
			sum += int(pixel.R) + int(pixel.G) + int(pixel.B)
		}
	}
	return sum / max(1, 3*square.Dx()*square.Dy())
}

func TestInPixelsTheShipOutshinesEveryEnemyThatIsAlone(t *testing.T) {
	const reach = 14
	c := newCrowd(t, raster.Pixels, 160, 45)
	c.Players[0].Mercy = 0
	c.view.Forget()
	img := c.draw()
	ship := c.brightness(&img, c.Players[0].Pos, reach)
	compared := 0
	for _, e := range c.Enemies {
		touches := func(other arena.Enemy) bool { return other.ID != e.ID && other.Pos.Sub(e.Pos).Within(2*e.Radius) }
		if slices.ContainsFunc(c.Enemies, touches) || e.Pos.Sub(c.Players[0].Pos).Within(world.Int(60)) || e.Flash > 0 {
			continue
		}
		compared++
		if enemy := c.brightness(&img, e.Pos, reach); enemy >= ship {
			t.Errorf("a %s has brightness %d, and the ship %d", c.KindOf(&e).Name, enemy, ship)
		}
	}
	if compared < 20 {
		t.Errorf("only %d enemies were compared", compared)
	}
}

func TestPixelsHaveNoMoreThanThreeLargeFlashesASecond(t *testing.T) {
	c := newCrowd(t, raster.Pixels, 80, 24)
	c.surface.SetImageSize(image.Pt(240, 144))
	checkFlashes(t, func() image.RGBA {
		c.tick()
		return c.draw()
	})
	for _, b := range finishedBuilds() {
		t.Run(b.String(), func(t *testing.T) {
			s := watchBuild(t, b, raster.Pixels, 80, 24)
			s.surface().SetImageSize(image.Pt(240, 144))
			checkFlashes(t, func() image.RGBA {
				s.fight(1)
				img, _ := s.surface().Finish()
				return img
			})
		})
	}
}

// checkFlashes counts large flashes as in half blocks: a thirtieth of the picture growing much brighter at once.
func checkFlashes(t *testing.T, nextFrame func() image.RGBA) {
	t.Helper()
	last := make([]float64, 240*144)
	var flashes []int
	var linear [256]float64
	for value := range linear {
		linear[value] = math.Pow(float64(value)/255, 2.2)
	}
	for frame := range 12 * world.TickRate {
		img := nextFrame()
		brighter := 0
		for i := range last {
			now := linear[img.Pix[4*i]] + 0.7*linear[img.Pix[4*i+1]] + 0.07*linear[img.Pix[4*i+2]]
			if now > last[i]+0.1 {
				brighter++
			} else if now < last[i]-0.1 {
				brighter--
			}
			last[i] = now
		}
		if brighter > len(last)/30 && !slices.Contains(flashes, frame-1) {
			flashes = append(flashes, frame)
		}
		if n := len(flashes); n > 3 && flashes[n-1]-flashes[n-4] < world.TickRate {
			t.Fatalf("it flashes at frames %v", flashes[n-4:])
		}
	}
	if len(flashes) == 0 {
		t.Error("the measure did not even see the first frame as a flash")
	}
}

func TestKillsAndBulletsBendTheFloorAndItSettles(t *testing.T) {
	c := newCrowd(t, raster.Pixels, 80, 24)
	bend := func() float64 {
		most := 0.0
		for _, offset := range c.view.Mesh.Grid().Offsets {
			most = max(most, offset.Length())
		}
		return most
	}
	if bend() < 5 {
		t.Errorf("in a fight the floor moves by %.1f", bend())
	}
	c.Bullets.Clear()
	c.Players[0].Dash = 0
	c.Freeze = 0
	for range 4 {
		c.view.Advance(nil, world.TickRate)
	}
	if bend() > 0.5 {
		t.Errorf("four seconds later it still moves by %.1f", bend())
	}
}

func TestShakeAndFlashSettingsHoldForKillsAndClearedArenas(t *testing.T) {
	for _, allowed := range []bool{true, false} {
		c := newCrowd(t, raster.Half, 80, 24)
		// Only a kill outside a crowd moves the picture.
		c.Enemies.Clear()
		c.view.Forget()
		if !allowed {
			c.view.Viewer().Options.Shake = 0
			c.view.Viewer().Options.Flashes = false
		}
		c.view.Advance([]world.Event{{Kind: arena.EventKill, Pos: world.V(100, 100)}, {Kind: arena.EventCleared}}, 0)
		c.draw()
		if s := &c.view.Scene; (s.Shake != scene.Point{}) != allowed || (s.Floor.Flash > 0) != allowed {
			t.Errorf("allowed %v: the picture moves by %v and flashes by %v", allowed, s.Shake, s.Floor.Flash)
		}
	}
}

func TestHalfBlocksKeepEachBossInViewAt80x24(t *testing.T) {
	recorded, err := replay.Open("../../game/replay/testdata/v1-campaign.replay")
	if err != nil {
		t.Fatal(err)
	}
	cursor := recorded.Start()
	w := cursor.World.(*arena.World)
	view := arenafront.NewView(w, 0)
	canvas := &term.Canvas{}
	canvas.Resize(80, 23)
	surface := raster.NewSurface(canvas)
	seen := map[string]bool{}
	for cursor.Step() {
		boss := w.Boss()
		if boss == nil {
			continue
		}
		view.Advance(nil, 1)
		if boss.Age < world.TickRate || w.Tick%10 != 0 {
			continue
		}
		view.Draw(surface, &fx.Overlay{})
		seen[w.KindOf(boss).Name] = true
		camera := &view.Scene.Camera
		for _, pos := range []world.Vec{boss.Pos, w.Players[0].Pos} {
			if !camera.Dot(scene.PointOf(pos)).In(camera.Viewport) {
				t.Fatalf("at tick %d, %v is out of view", w.Tick, pos)
			}
		}
	}
	if len(seen) != 3 {
		t.Errorf("saw the bosses %v", seen)
	}
}
