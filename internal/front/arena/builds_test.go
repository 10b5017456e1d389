package arena_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// build is the names of a ship's upgrades, with spaces between.
type build string

// finishedBuilds have every hull, weapon and effect between them.
func finishedBuilds() []build {
	return []build{
		"bull beam fork burn burn wildfire backdraft inferno plating volatile overdrive bloodrush",
		"ghost rail fork frost frost shatter cold_snap ice_age longshot executioner spearhead",
		"bastion blades fork fork chain chain storm_coil tempest singularity amplifier black_sun",
		"needle blaster drone drone missile_pod armada fork tail_gun kaleidoscope sentry siphon",
		"bull scatter volatile shrapnel supernova ram thunderclap juggernaut plating",
		"ghost mines caltrops flak singularity deflector barrier",
	}
}

func (b build) String() string { return strings.Fields(string(b))[1] }

// watchBuild sends a crowd that never ends at a ship that cannot die.
func watchBuild(t testing.TB, b build, picture raster.Picture, cols, rows int) *show {
	t.Helper()
	level := fmt.Sprintf(`format = 2
name = "x"
kit = ["%s"]
ship = {hp = 20}
rules = {repeat = true, drops = false, max_enemies = 90}
wave.spawn = [
	{enemy = "grunt", count = 400, interval = 0.15}, {enemy = "weaver", count = 200, interval = 0.3},
	{enemy = "brute", count = 100, interval = 0.6}, {enemy = "gunner", count = 40, interval = 1.5},
]`, strings.ReplaceAll(string(b), " ", `", "`))
	s := watch(t, levels.FromText("build", []byte(level)), bot.Expert, cols, rows)
	s.surface().SetPicture(picture)
	s.surface().SetImageSize(image.Pt(320, 192))
	s.view.Viewer().Options.Can = s.surface().Capabilities()
	return s
}

// fight plays and draws some ticks.
func (s *show) fight(ticks int) {
	for range ticks {
		s.Players[0].HP = s.Players[0].Stats.Count(arena.StatHP)
		s.surface().Begin()
		s.frame()
	}
}

func TestABuildStaysUnderEveryThreatAndOutOfItsColour(t *testing.T) {
	for _, b := range finishedBuilds() {
		s := watchBuild(t, b, raster.Half, 80, 24)
		for range 12 * world.TickRate {
			s.view.Viewer().Options.Can = s.surface().Capabilities()
			if s.Tick/world.TickRate%2 == 0 {
				s.view.Viewer().Options.Can = pixels.New(nil).Capabilities()
			}
			s.fight(1)
			now := &s.view.Scene
			if len(now.Layers[scene.Hazards]) != len(s.EnemyBullets) ||
				len(now.Layers[scene.Enemies]) != len(s.Enemies) {
				t.Fatalf("%v, tick %d: something else is drawn among the threats", b, s.Tick)
			}
			// The warning of a volley is dashed.
			isOrange := func(item scene.Item) bool { return item.Hue == neon.Orange && item.Gap == 0 }
			if slices.ContainsFunc(slices.Concat(now.Layers[:scene.Hazards]...), isOrange) {
				t.Fatalf("%v, tick %d: something harmless is orange", b, s.Tick)
			}
		}
		if s.Kills < 20 {
			t.Errorf("%v made only %d kills", b, s.Kills)
		}
	}
}

func TestASteadyFrameOfABuildAllocatesNothing(t *testing.T) {
	pictures := []raster.Picture{raster.Pixels, raster.Sextants, raster.Half}
	for n, b := range finishedBuilds() {
		// The same fight is drawn once before, so that the surface has every sprite that it needs.
		rehearsal := watchBuild(t, b, pictures[n%len(pictures)], 80, 24)
		rehearsal.fight(10 * world.TickRate)
		s := watchBuild(t, b, pictures[n%len(pictures)], 80, 24)
		s.cached = rehearsal.surface()
		s.fight(6 * world.TickRate)
		// The average is rounded down, which allows for a list that still has to grow.
		if allocations := testing.AllocsPerRun(60, func() { s.fight(3) }); allocations > 0 {
			t.Errorf("%v: %v allocations", b, allocations)
		}
	}
}

func TestEachHullHasItsOwnShapeAndEachPartShows(t *testing.T) {
	seen := map[string]build{}
	for _, b := range []build{
		"needle", "ghost", "bull", "bastion", "fork", "tail_gun", "missile_pod", "plating", "overdrive",
		"burn", "frost", "chain", "singularity", "supernova", "rail", "blades",
	} {
		s := watchBuild(t, b, raster.Pixels, 80, 24)
		s.surface().Begin()
		s.view.Draw(s.surface(), &fx.Overlay{Backdrop: true})
		img, _ := s.surface().Finish()
		if other, same := seen[string(img.Pix)]; same {
			t.Errorf("%s looks like %s", string(b), string(other))
		}
		seen[string(img.Pix)] = b
	}
}

func TestABeamIsSteadyBetweenPulsesAndStaysOnTheShip(t *testing.T) {
	s := watchBuild(t, "beam", raster.Half, 80, 24)
	lit := func(buttons world.Buttons) bool {
		s.Step([]world.Command{{Buttons: buttons, Aim: world.Heading(s.Tick)}})
		s.view.Advance(s.Events(), 1)
		s.view.Draw(s.surface(), &fx.Overlay{})
		p := &s.Players[0]
		ahead := scene.PointOf(p.Pos.Add(p.Aim.Vec(p.Reach())))
		return slices.ContainsFunc(s.view.Scene.Layers[scene.Signs], func(item scene.Item) bool {
			return item.Kind == scene.Line && item.To.Minus(ahead).Length() < 1
		})
	}
	for range 30 {
		if !lit(world.Fire) {
			t.Fatalf("there is no beam at tick %d", s.Tick)
		}
	}
	for range 10 {
		lit(0)
	}
	if lit(0) {
		t.Error("the beam outlasts the trigger")
	}
}

// BenchmarkBuildBytes is what a fight sends to a terminal of 120×40 at 60 frames a second.
func BenchmarkBuildBytes(b *testing.B) {
	const seconds = 20
	for _, picture := range []raster.Picture{raster.Half, raster.Sextants} {
		for _, fitted := range append(finishedBuilds(), "needle blaster heavy_rounds heavy_rounds overclock fork") {
			b.Run(picture.String()+"/"+fitted.String(), func(b *testing.B) {
				bytes := 0
				for b.Loop() {
					s := watchBuild(b, fitted, picture, 120, 40)
					stream := term.NewStream(neon.Palette(term.TrueColor, false))
					for range seconds * world.TickRate {
						s.fight(1)
						bytes += len(stream.Frame(&s.canvas))
					}
				}
				b.ReportMetric(float64(bytes)/float64(b.N)/seconds/1000, "kB/s")
			})
		}
	}
}
