package frames_test

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/spritetest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/sprites"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/term"
	"neonbreak/term/kitty"
	"neonbreak/world"
)

var (
	pairsFolder   = flag.String("pairs", "", "a folder for pictures of sprites beside pixels")
	spriteMinutes = flag.Int("sprite-minutes", 0, "measure the images that a terminal is sent over so many minutes")
)

// sceneKeeper remembers the scene that its painter was last given.
type sceneKeeper struct {
	painter.Painter
	scene *scene.Scene
}

func (k *sceneKeeper) Paint(s *scene.Scene) int {
	k.scene = s
	return k.Painter.Paint(s)
}

// placedView is a view whose sprites go through the sender to an emulated terminal.
type placedView struct {
	fx.View
	cells, cell image.Point
	surface     *raster.Surface
	painter     *sprites.Painter
	keeper      sceneKeeper
	supply      sprites.Supply
	placer      kitty.Placer
	screen      *spritetest.Screen
}

func surfaceIn(picture raster.Picture, cells, cell image.Point) *raster.Surface {
	canvas := &term.Canvas{}
	canvas.Resize(cells.X, cells.Y)
	surface := raster.NewSurface(canvas)
	surface.SetPicture(picture)
	surface.SetImageSize(image.Pt(cells.X*cell.X, cells.Y*cell.Y))
	return surface
}

func newPlacedView(g game.Game, w world.World, cells, cell image.Point, supply sprites.Supply) *placedView {
	v := &placedView{cells: cells, cell: cell, screen: spritetest.New(cells, cell)}
	v.surface = surfaceIn(raster.Sprites, cells, cell)
	v.painter = v.surface.Sprites()
	v.keeper.Painter = v.painter
	v.surface.Painter = &v.keeper
	v.supply = supply
	v.supply.Cache, v.supply.Terminal = &sprites.Cache{}, &v.placer
	v.painter.SetSupply(v.supply)
	v.watch(g, w)
	return v
}

func (v *placedView) watch(g game.Game, w world.World) {
	v.View = fronts.Of(g).NewView(w, 0)
	v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: scene.High, Flashes: true}
	v.Viewer().Options.Can = v.painter.Capabilities()
}

func (v *placedView) draw() {
	v.Draw(v.surface, &fx.Overlay{})
	v.surface.Finish()
}

func (v *placedView) show(t *testing.T) {
	t.Helper()
	v.draw()
	v.screen.Write(v.placer.Frame(v.painter.Placements(), v.cells, v.cell))
	if err := errors.Join(v.screen.Faults...); err != nil {
		t.Fatal(err)
	}
	if got, want := len(v.screen.Placements()), len(v.painter.Placements()); got != want {
		t.Fatalf("the terminal shows %d sprites, and the frame has %d", got, want)
	}
}

// inPixels paints the last scene with the pixel painter, on a floor at rest.
func (v *placedView) inPixels() *image.RGBA {
	s := *v.keeper.scene
	if s.Floor.Mesh != nil {
		var mesh fx.Mesh
		mesh.Fit(s.Size)
		s.Floor.Mesh = mesh.Grid()
	}
	surface := surfaceIn(raster.Pixels, v.cells, v.cell)
	surface.Painter.Paint(&s)
	img, _ := surface.Finish()
	return &img
}

// brightness is the mean of the brightest channel over an area.
func brightness(img *image.RGBA, area image.Rectangle) float64 {
	area = area.Intersect(img.Rect)
	sum := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := img.RGBAAt(x, y)
			sum += int(max(c.R, c.G, c.B))
		}
	}
	return float64(sum) / float64(max(1, area.Dx()*area.Dy()))
}

// unlikeShare is the share of squares, of about an enemy's size, that differ in brightness at a glance.
func unlikeShare(a, b *image.RGBA) float64 {
	const side, noticed = 24, 24
	unlike, all := 0, 0
	for y := 0; y < a.Rect.Max.Y; y += side {
		for x := 0; x < a.Rect.Max.X; x += side {
			square := image.Rect(x, y, x+side, y+side)
			if math.Abs(brightness(a, square)-brightness(b, square)) > noticed {
				unlike++
			}
			all++
		}
	}
	return float64(unlike) / float64(all)
}

func savePair(t *testing.T, name string, left, right *image.RGBA) {
	t.Helper()
	both := image.NewRGBA(image.Rect(0, 0, 2*left.Rect.Dx(), left.Rect.Dy()))
	draw.Draw(both, left.Rect, left, image.Point{}, draw.Src)
	draw.Draw(both, right.Rect.Add(image.Pt(left.Rect.Dx(), 0)), right, image.Point{}, draw.Src)
	file, err := os.Create(filepath.Join(*pairsFolder, name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(png.Encode(file, both), file.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestSpritesLookLikePixels(t *testing.T) {
	const mostUnlike, shownTicks = 0.06, 8
	for mode, ticks := range map[string][]int{
		"classic":  {70, 1990, 6194},
		"campaign": {6259, 11112, 11674, 18411, 19491, 21312},
		"party":    {11413},
		"tanks":    {540, 819, 1468, 2030},
	} {
		recorded, err := replay.Open("../../game/replay/testdata/v1-" + mode + ".replay")
		if err != nil {
			t.Fatal(err)
		}
		cursor := recorded.Start()
		for _, tick := range ticks {
			cursor.Seek(tick - runUp)
			supply := sprites.Supply{Uploads: math.MaxInt, Effects: 1000}
			v := newPlacedView(recorded.Game(), cursor.World, image.Pt(100, 32), image.Pt(10, 20), supply)
			for cursor.Tick < tick && cursor.Step() {
				v.Advance(cursor.World.Events(), 1)
				if tick-cursor.Tick < shownTicks {
					v.show(t)
				}
			}
			for v.painter.Unfinished() {
				v.show(t)
			}
			name, pixels, placed := fmt.Sprint(mode, "-", tick), v.inPixels(), v.screen.Compose()
			if share := unlikeShare(pixels, placed); share > mostUnlike || !placed.Opaque() {
				t.Errorf("%s: %.1f%% looks unlike pixels, and opaque is %t", name, 100*share, placed.Opaque())
			}
			if *pairsFolder != "" {
				savePair(t, name, pixels, placed)
			}
		}
	}
}

// With no uploads and no effects to spend, every enemy, ship and bullet must still be lit where it is, and all
// that is bright must be something that pixels show too.
func TestNoThreatIsMissingOrLeftBehindInSprites(t *testing.T) {
	const length, shownEvery, comparedEvery = 70 * world.TickRate, 7, 7 * 20
	for _, mode := range []string{"swarm", "campaign"} {
		setup := gametest.Setup(mode)
		w, err := setup.NewWorld(1)
		if err != nil {
			t.Fatal(err)
		}
		pilot := setup.Game().NewBot(bot.Expert, 0, 1)
		v := newPlacedView(setup.Game(), w, image.Pt(80, 24), image.Pt(10, 20), sprites.Supply{})
		v.Viewer().Options.Flashes = false
		threats := 0
		for tick := 1; tick <= length; tick++ {
			w.Step([]world.Command{pilot.Command(w)})
			v.Advance(w.Events(), 1)
			if tick%shownEvery == 0 {
				v.show(t)
			}
			// An arena with no enemy in it may be fading out, which is done to the picture and is not in the scene.
			if tick%comparedEvery == 0 && len(v.keeper.scene.Layers[scene.Enemies]) > 0 {
				threats += checkThreats(t, v, fmt.Sprint(mode, " at tick ", tick))
			}
		}
		if threats < length/comparedEvery {
			t.Errorf("%s had only %d threats to check", mode, threats)
		}
	}
}

func checkThreats(t *testing.T, v *placedView, when string) (threats int) {
	t.Helper()
	const side, bright, dark = 12, 70, 20
	s := v.keeper.scene
	s.Layers[scene.Effects], s.Sparks, s.Labels = nil, nil, nil
	pixels, placed := v.inPixels(), v.screen.Compose()
	for _, layer := range s.Layers[scene.Enemies : scene.Hazards+1] {
		for _, item := range layer {
			area := s.Camera.Area(scene.Rect{Min: item.At, Max: item.At}).Inset(-int(item.Radius / s.Camera.Scale.X))
			if got, want := brightness(placed, area), brightness(pixels, area); got < 0.6*want {
				t.Errorf("%s: %v has a brightness of %.0f, and %.0f in pixels", when, area, got, want)
			}
			threats++
		}
	}
	for y := 0; y < placed.Rect.Max.Y; y += side {
		for x := 0; x < placed.Rect.Max.X; x += side {
			square := image.Rect(x, y, x+side, y+side).Intersect(s.Camera.Viewport)
			if brightness(placed, square) > bright && brightness(pixels, square) < dark {
				t.Errorf("%s: something is left in %v", when, square)
			}
		}
	}
	return threats
}

// kitty writes each image that it is sent to its disk, unpacked. The games are swarms, with a local window's sparks.
func TestSpritesWrittenToDisk(t *testing.T) {
	const bytesPerPixel, minuteTicks = 4, 60 * world.TickRate
	if *spriteMinutes == 0 {
		t.Skip("it needs -sprite-minutes")
	}
	setup := gametest.Setup("swarm")
	var v *placedView
	var w world.World
	var pilot match.Bot
	written := 0
	for tick := 1; tick <= *spriteMinutes*minuteTicks; tick++ {
		if w == nil || w.Status().Over() {
			setup = gametest.SetupOf(gametest.Request("swarm"), uint64(tick))
			w, _ = setup.NewWorld(1) // A built-in mode has no fault.
			pilot = setup.Game().NewBot(bot.Expert, 0, 1)
			if v == nil {
				supply := sprites.Supply{Uploads: math.MaxInt, Effects: 900}
				v = newPlacedView(setup.Game(), w, image.Pt(120, 40), image.Pt(10, 20), supply)
			}
			v.watch(setup.Game(), w)
		}
		w.Step([]world.Command{pilot.Command(w)})
		v.Advance(w.Events(), 1)
		v.supply.Stocked = v.placer.Stocked()
		v.painter.SetSupply(v.supply)
		v.draw()
		fresh := map[uint64]bool{}
		count := func(sprite *term.Sprite) {
			if sprite != nil && !v.placer.Holds(sprite.ID) && !fresh[sprite.ID] {
				fresh[sprite.ID] = true
				written += bytesPerPixel * sprite.Bounds.Dx() * sprite.Bounds.Dy()
			}
		}
		for _, placed := range v.painter.Placements() {
			count(placed.Sprite)
		}
		count(v.painter.Ahead())
		v.placer.Preload(v.placer.Frame(v.painter.Placements(), v.cells, v.cell), v.painter.Ahead())
		if tick%minuteTicks == 0 {
			t.Logf("minute %d: %d kB", tick/minuteTicks, written/1000)
			written = 0
		}
	}
}

func TestSignsLettersAndIconsInSpritesLookLikePixels(t *testing.T) {
	cells, cell := image.Pt(60, 20), image.Pt(10, 20)
	zigzag := []scene.Point{{X: 2, Y: 12}, {X: 20, Y: 18}, {X: 35, Y: 11}, {X: 58, Y: 19}}
	drawAll := func(surface *raster.Surface) image.RGBA {
		surface.Begin()
		area := scene.Rect{Min: scene.Pt(2, 2), Max: scene.Pt(30, 6)}
		surface.DrawLetters("NEON", area, scene.LetterStyle{Hue: neon.Cyan})
		surface.Darken()
		surface.DrawSign([]painter.Tube{{Corners: zigzag, Ink: neon.Pink.At(neon.Full), Filled: true}})
		surface.DrawStar(45, 2, true)
		img, _ := surface.Finish()
		return img
	}
	pixels := drawAll(surfaceIn(raster.Pixels, cells, cell))
	surface, screen := surfaceIn(raster.Sprites, cells, cell), spritetest.New(cells, cell)
	drawAll(surface)
	screen.Write(new(kitty.Placer).Frame(surface.Sprites().Placements(), cells, cell))
	if share := unlikeShare(&pixels, screen.Compose()); share > 0.01 {
		t.Errorf("%.1f%% looks unlike pixels", 100*share)
	}
	if *pairsFolder != "" {
		savePair(t, "signs", &pixels, screen.Compose())
	}
}
