package arena_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// crowd is the shooter with 150 enemies alive, round a ship that cannot die.
type crowd struct {
	*arena.World
	view    *arenafront.View
	pilot   *bot.Bot
	surface *raster.Surface
	// commands is kept, so that a tick need not allocate.
	commands [1]world.Command
}

const crowdSize = 150

func newCrowd(tb testing.TB, picture raster.Picture, cols, rows int) *crowd {
	tb.Helper()
	level := "name = 'crowd'\nship = {hp = 20, bullets = 3}\nrules = {repeat = true, safe_distance = 120}\n[[wave]]\n"
	for _, kind := range []string{"grunt", "sprinter", "bouncer", "weaver", "dodger"} {
		level += fmt.Sprintf("[[wave.spawn]]\nenemy = %q\ncount = 400\ninterval = 0.05\n", kind)
	}
	setup := gametest.Level(strings.Replace(level, "repeat = true", "max_enemies = 180, repeat = true", 1))
	w, err := setup.NewWorld(1)
	if err != nil {
		tb.Fatal(err)
	}
	canvas := &term.Canvas{}
	canvas.Resize(cols, rows)
	c := &crowd{World: w.(*arena.World), pilot: bot.New(bot.Expert, 0, 1), surface: raster.NewSurface(canvas)}
	c.surface.SetPicture(picture)
	c.surface.SetImageSize(image.Pt(1280, 720))
	c.view = arenafront.NewView(c.World, 0)
	c.view.Viewer().Options = fx.Options{
		Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true, Can: c.surface.Capabilities(),
	}
	for len(c.Enemies) < crowdSize*9/10 {
		c.tick()
	}
	return c
}

func (c *crowd) tick() {
	c.Players[0].HP = 20
	c.commands[0] = c.pilot.Command(c.World)
	c.Step(c.commands[:])
	c.view.Advance(c.Events(), 1)
}

func (c *crowd) draw() image.RGBA {
	c.surface.Begin()
	c.view.Draw(c.surface, &fx.Overlay{})
	img, _ := c.surface.Finish()
	return img
}

// fillWithSparks keeps at least some number of them in the air.
func (c *crowd) fillWithSparks(count int) {
	for n := len(c.view.Scene.Sparks); n < count; n += 75 {
		at := scene.Pt(c.view.Effects.Random(0, 960), c.view.Effects.Random(0, 540))
		c.view.Effects.Emit(fx.Burst, at, 0, neon.Pink)
	}
}

// BenchmarkPixels is effects, scene and painting at 1280×720, without the rules.
func BenchmarkPixels(b *testing.B) {
	c := newCrowd(b, raster.Pixels, 160, 45)
	for range 300 {
		c.tick()
		c.draw()
	}
	enemies, sparks := 0, 0
	b.ReportAllocs()
	for b.Loop() {
		b.StopTimer()
		c.Players[0].HP = 20
		gametest.Play(c.World, c.pilot, 1)
		c.fillWithSparks(2000)
		b.StartTimer()
		c.view.Advance(c.Events(), 1)
		c.draw()
		enemies += len(c.Enemies)
		sparks += len(c.view.Scene.Sparks)
	}
	b.ReportMetric(float64(enemies)/float64(b.N), "enemies")
	b.ReportMetric(float64(sparks)/float64(b.N), "sparks")
}
