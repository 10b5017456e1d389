package arena_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/format"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// show is a bot's game being drawn.
type show struct {
	*arena.World
	view   *arenafront.View
	pilot  *bot.Bot
	canvas term.Canvas
	cached *raster.Surface
	// commands is kept, so that a frame need not allocate.
	commands [1]world.Command
}

func watch(t testing.TB, source levels.Source, skill bot.Skill, cols, rows int) *show {
	t.Helper()
	spec, err := source.Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	s := &show{World: arena.New(spec, 1, 1), pilot: bot.New(skill, 0, 1)}
	s.view = arenafront.NewView(s.World, 0)
	s.view.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true}
	s.canvas.Resize(cols, rows)
	return s
}

func classic() levels.Source {
	source, _ := levels.Builtin("classic")
	return source
}

func (s *show) frame() {
	if s.Over() {
		s.view.Advance(nil, 1)
	} else {
		s.commands[0] = s.pilot.Command(s.World)
		s.Step(s.commands[:])
		s.view.Advance(s.Events(), 1)
	}
	s.view.Draw(s.surface(), &fx.Overlay{})
}

// pixelOf is where a point is drawn when the picture is not shaking.
func (s *show) pixelOf(p world.Vec) (x, y int) {
	origin := s.view.WorldAt(scene.CellCentre(0, 0))
	scale := float64(s.view.WorldAt(scene.CellCentre(1, 0)).X - origin.X)
	return int(math.Floor(float64(p.X-origin.X)/scale + 0.5)), int(math.Floor(float64(p.Y-origin.Y)/scale + 1))
}

func (s *show) has(x, y, reach int, inks ...term.Ink) bool {
	for n := range (2*reach + 1) * (2*reach + 1) {
		for _, ink := range inks {
			if s.canvas.Pixel(x-reach+n%(2*reach+1), y-reach+n/(2*reach+1)) == ink {
				return true
			}
		}
	}
	return false
}

func TestNoEffectHidesAThreatOrTheShip(t *testing.T) {
	const brawl = `name = "x"
ship = {hp = 20, blast = 30, chain = 2, luck = 0.3}
wave.spawn = [
	{enemy = "brute", count = 30}, {enemy = "spinner", count = 8, interval = 2}, {enemy = "grunt", count = 40},
]`
	s := watch(t, levels.FromText("brawl", []byte(brawl)), bot.Novice, 120, 36)
	s.view.Viewer().Options.Shake = 0
	bullets := 0
	for !s.Over() && s.Tick < 2000 {
		s.frame()
		orange := neon.Orange.At(neon.Full)
		for _, e := range s.Enemies {
			x, y := s.pixelOf(e.Pos)
			if !s.has(x, y, 3, neon.HueNamed(s.KindOf(&e).Colour).At(neon.Full), neon.White.At(neon.Pale), orange) {
				t.Fatalf("tick %d: a %s cannot be seen", s.Tick, s.KindOf(&e).Name)
			}
		}
		for _, b := range s.EnemyBullets {
			if x, y := s.pixelOf(b.Pos); !s.has(x, y, 1, orange) {
				t.Fatalf("tick %d: a bullet cannot be seen", s.Tick)
			}
			bullets++
		}
		if x, y := s.pixelOf(s.Players[0].Pos); !s.Over() && !s.has(x, y, 1, neon.White.At(neon.Pale), orange) {
			t.Fatalf("tick %d: the ship cannot be seen", s.Tick)
		}
	}
	if bullets == 0 || s.Kills < 20 {
		t.Errorf("too quiet a fight: %d bullets, %d kills", bullets, s.Kills)
	}
}

// A flash is a thirtieth of the screen growing much brighter from one frame to
// the next, beyond what grows darker as things move.
func TestNoMoreThanThreeLargeFlashesASecond(t *testing.T) {
	const storm = `name = "x"
ship = {hp = 20, mercy = 0.05, luck = 1}
powerup.bomb.weight = 1000
wave.spawn = [{enemy = "brute", count = 60, interval = 0.2}, {enemy = "sprinter", count = 90, interval = 0.1}]`
	var light [256]float64
	for ink, colour := range neon.Palette(term.TrueColor, false) {
		r, g, b := colour.Components()
		linear := func(c uint8) float64 { return math.Pow(float64(c)/255, 2.2) }
		// Red counts for more than its brightness, as it does for the eye's risk.
		light[ink] = linear(r) + 0.7*linear(g) + 0.07*linear(b)
	}
	total := 0
	stormy := levels.FromText("storm", []byte(storm))
	for _, c := range []struct {
		source     levels.Source
		cols, rows int
	}{{classic(), 80, 24}, {stormy, 80, 24}, {stormy, 144, 42}} {
		source := c.source
		s := watch(t, source, bot.Novice, c.cols, c.rows)
		last := make([]float64, c.cols*2*c.rows)
		var flashes []int
		for frame, after := 0, 0; after < fx.EndingTicks; frame++ {
			s.frame()
			brighter := 0
			for i := range last {
				now := light[s.canvas.Pixel(i%c.cols, i/c.cols)]
				if now > last[i]+0.1 {
					brighter++
				} else if now < last[i]-0.1 {
					brighter--
				}
				last[i] = now
			}
			if n := len(flashes); brighter > len(last)/30 && (n == 0 || flashes[n-1] < frame-1) {
				flashes = append(flashes, frame)
				if n >= 3 && frame-flashes[n-3] < world.TickRate {
					t.Fatalf("%s flashes at frames %v", source.File, flashes[n-3:])
				}
			}
			if s.Over() {
				after++
			}
		}
		total += len(flashes)
	}
	if total == 0 {
		t.Error("the measure saw no flash at all")
	}
}

func TestACloseCameraFitsOrFollows(t *testing.T) {
	for _, c := range []struct {
		cols, rows int
		whole      bool
	}{{120, 36, true}, {160, 45, true}, {300, 40, true}, {119, 36, false}, {80, 24, false}, {60, 16, false}} {
		s := watch(t, classic(), bot.Expert, c.cols, c.rows)
		s.view.Viewer().Options.Follow = true
		s.frame()
		first, last := s.view.WorldAt(scene.CellCentre(0, 1)), s.view.WorldAt(scene.CellCentre(c.cols-1, c.rows-2))
		wholeWidth := first.X <= world.Int(4) && last.X >= world.Int(956)
		wholeHeight := first.Y <= world.Int(8) && last.Y >= world.Int(532)
		if whole := wholeWidth && wholeHeight; whole != c.whole {
			t.Errorf("%d×%d shows %v to %v", c.cols, c.rows, first, last)
		}
		for range 900 {
			s.frame()
			x, y := s.pixelOf(s.Players[0].Pos)
			corner := s.view.WorldAt(scene.CellCentre(0, 1))
			if x < 0 || x >= c.cols || y < 2 || y >= 2*c.rows-2 || !c.whole && corner.X < 0 {
				t.Fatalf("%d×%d has the ship at (%d, %d) and starts at %v", c.cols, c.rows, x, y, corner)
			}
		}
	}
}

func TestOffScreenThreatsAreMarked(t *testing.T) {
	s := watch(t, classic(), bot.Expert, 50, 16)
	s.Enemies.Add(arena.Enemy{Body: arena.Body{Pos: world.V(930, 270), Radius: world.Int(16)}})
	s.view.Draw(s.surface(), &fx.Overlay{})
	if got := s.canvas.At(49, 8); got.Glyph != '→' || got.FG != neon.Pink.At(neon.Soft) {
		t.Errorf("at the right edge is %+v", got)
	}
}

func TestEveryShapeHasItsOwnOutlineAt80x24(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		seen := map[string]string{}
		for _, shape := range levels.Shapes() {
			level := "name='x'\nwave.spawn.enemy='grunt'\nenemy.grunt.shape='" + shape + "'"
			s := watch(t, levels.FromText("x", []byte(level)), bot.Good, 80, 24)
			for _, kind := range s.Spec.Enemies[1:] {
				if kind.Shape == shape {
					s.Spec.Enemies[0].Radius = kind.Radius
				}
			}
			s.Enemies.Add(arena.Enemy{Body: arena.Body{Pos: world.V(324, 270), Radius: s.Spec.Enemies[0].Radius}})
			s.canvas.ASCII = ascii
			s.view.Draw(s.surface(), &fx.Overlay{Backdrop: true})
			var outline strings.Builder
			for i := range 34 * 48 {
				x, y := i%34, i/34
				fmt.Fprint(&outline, s.canvas.Pixel(x, y) >= neon.Slate.At(neon.Half), s.canvas.At(x, y/2).Glyph)
			}
			if other, same := seen[outline.String()]; same {
				t.Errorf("%s looks like %s (ASCII %v)", shape, other, ascii)
			}
			seen[outline.String()] = shape
		}
	}
}

func TestEveryColourCanBeSeenAtEveryDepthAndBulletsKeepTheirOwn(t *testing.T) {
	for depth := range term.TrueColor + 1 {
		for _, colourBlind := range []bool{false, true} {
			palette := neon.Palette(depth, colourBlind)
			for _, name := range levels.Colours() {
				hue := neon.HueNamed(name)
				colour := palette[hue.At(neon.Full)]
				unknown := hue == neon.White && name != "white"
				reserved := colour == palette[neon.Orange.At(neon.Full)] || colour == palette[neon.Cyan.At(neon.Full)]
				if colour == palette[0] || unknown || depth > term.Mono && reserved {
					t.Errorf("%s at depth %v, colour-blind %v", name, depth, colourBlind)
				}
			}
		}
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	s := watch(t, classic(), bot.Expert, 120, 40)
	for s.Wave < 3 {
		s.frame()
	}
	second := func() {
		for range world.TickRate {
			s.frame()
		}
	}
	for range 15 {
		second()
	}
	if allocations := testing.AllocsPerRun(10, second); allocations > 0 {
		t.Errorf("%v allocations a second", allocations)
	}
}

func TestCountsHaveCommas(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 999: "999", 1000: "1,000", 12003045: "12,003,045"} {
		if got := string(format.AppendCount(nil, n)); got != want {
			t.Errorf("%d is %s", n, got)
		}
	}
}

// surface is made on first use, so that it takes on the canvas's ASCII.
func (s *show) surface() *raster.Surface {
	if s.cached == nil {
		s.cached = raster.NewSurface(&s.canvas)
	}
	return s.cached
}
