package arena_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// figure is something that a player must be able to find: the ship, a threat, or a spot on a hazard.
type figure struct {
	name   string
	at     scene.Point
	radius float64
	hue    neon.Hue
}

// figures comes from the rules, and not from what the view has made of them.
func (s *show) figures() []figure {
	me := &s.Players[0]
	all := []figure{{"the ship", scene.PointOf(me.Pos), 1.5 * scene.Units(me.Radius), neon.White}}
	for i := range s.Enemies {
		e := &s.Enemies[i]
		kind := s.KindOf(e)
		hue := neon.HueNamed(kind.Colour)
		if e.Frozen > 0 {
			hue = neon.Sky
		}
		all = append(all, figure{kind.Name, scene.PointOf(e.Pos), scene.Units(e.Radius), hue})
		if twin := s.LeaderOf(i); kind.Link == arena.BeamLink && twin != nil && e.Age >= arena.LinkTell {
			all = append(all, figure{"a beam", scene.PointOf(e.Pos.Add(twin.Pos)).Times(0.5), 0, neon.Orange})
		}
	}
	for _, shot := range s.EnemyBullets {
		all = append(all, figure{"a bullet", scene.PointOf(shot.Pos), scene.Units(shot.Radius), neon.Orange})
	}
	const step = 60
	for _, h := range s.Hazards {
		size := s.Stage().Size
		for n := 0; h.Live() && h.Form != arena.FloorHazard && n < size.X.Floor()/step*(size.Y.Floor()/step); n++ {
			at := world.V(step/2+n%(size.X.Floor()/step)*step, step/2+n/(size.X.Floor()/step)*step)
			// A strike is drawn by its rim, so that what is inside stays in sight.
			isStrike := h.Form == arena.StrikeHazard || h.Form == arena.CampHazard
			if !isStrike && h.Meets(&h, arena.Body{Pos: at, From: at}, s.Stage()) {
				all = append(all, figure{"a " + h.Form.String(), scene.PointOf(at), scene.Units(h.Radius), neon.Orange})
			}
		}
	}
	return slices.DeleteFunc(all, func(f figure) bool {
		return f.at.X < 0 || f.at.Y < 0 || f.at.X >= s.view.Scene.Size.X || f.at.Y >= s.view.Scene.Size.Y
	})
}

// withoutFigures paints the last scene again, with only what is harmless.
func (s *show) withoutFigures() *term.Canvas {
	harmless := s.view.Scene
	// One threat stays, far away, since a banner is dimmed only while there are any.
	harmless.Layers[scene.Enemies] = []scene.Item{{Kind: scene.Clearing, At: scene.Pt(-1000, -1000)}}
	harmless.Layers[scene.Hazards] = nil
	harmless.Layers[scene.Ships] = slices.DeleteFunc(slices.Clone(harmless.Layers[scene.Ships]),
		func(item scene.Item) bool { return item.Kind == scene.Beacon })
	// Words are not in the way: they move aside for a threat.
	harmless.Labels, harmless.Title.Subtitle, harmless.Caption.Text = nil, "", ""
	canvas := &term.Canvas{}
	canvas.Resize(s.canvas.Size())
	raster.NewSurface(canvas).Paint(&harmless)
	return canvas
}

// faults lists each figure that cannot be found in the last frame, and each bright pixel that belongs to none.
func (s *show) faults() (faults []string) {
	// A figure's pixels lie within slack pixels of its true outline, and beside means within that many more.
	const slack, beside = 1.25, 3
	camera, figures, harmless := &s.view.Scene.Camera, s.figures(), s.withoutFigures()
	palette := neon.Palette(term.Colors256, false)
	around := func(f figure, more float64) (pixels []image.Point) {
		centre, reach := camera.Exact(f.at), f.radius/camera.Scale.X+more
		for y := int(centre.Y - reach); y <= int(centre.Y+reach); y++ {
			for x := int(centre.X - reach); x <= int(centre.X+reach); x++ {
				if math.Abs(float64(x)+0.5-centre.X) <= reach && math.Abs(float64(y)+0.5-centre.Y) <= reach {
					pixels = append(pixels, image.Pt(x, y))
				}
			}
		}
		return pixels
	}
	bright := func(p image.Point) bool { return neon.LevelOf(s.canvas.Pixel(p.X, p.Y)) >= neon.Full }
	claimed := map[image.Point]bool{}
	for _, f := range figures {
		// Only another figure may cover it, or the line of a hazard.
		overlaps := func(hue neon.Hue) bool {
			return hue == neon.Orange || slices.ContainsFunc(figures, func(other figure) bool {
				shows := other.hue == hue || other.hue == neon.White && hue == neon.Cyan
				return shows && other.at.Minus(f.at).Length() < other.radius+f.radius+2*slack*camera.Scale.X
			})
		}
		found := false
		for _, p := range around(f, slack) {
			claimed[p] = true
			ink := s.canvas.Pixel(p.X, p.Y)
			if found || !bright(p) || !overlaps(neon.HueOf(ink)) {
				continue
			}
			found = !slices.ContainsFunc(around(f, slack+beside), func(q image.Point) bool {
				cell := harmless.At(q.X, q.Y/2)
				return palette[cell.FG] == palette[ink] || palette[cell.BG] == palette[ink]
			})
		}
		if !found {
			faults = append(faults, fmt.Sprintf("%s at %v cannot be found", f.name, camera.Dot(f.at)))
		}
	}
	cols, rows := s.canvas.Size()
	for n := range cols * 2 * rows {
		p := image.Pt(n%cols, n/cols)
		if cell := harmless.At(p.X, p.Y/2); neon.LevelOf(max(cell.FG, cell.BG)) >= neon.Full {
			faults = append(faults, fmt.Sprintf("something harmless at %v is as bright as a threat", p))
		}
		isFire := neon.HueOf(s.canvas.Pixel(p.X, p.Y)) == neon.Orange
		if bright(p) && !claimed[p] && !isFire && len(s.Enemies) > 0 {
			faults = append(faults, fmt.Sprintf("the bright pixel at %v is beyond any threat", p))
		}
	}
	return faults
}

// eachMoment draws a seeded game at 80×24 at even intervals, whenever it has threats. The ship cannot die.
func eachMoment(t *testing.T, source levels.Source, seed uint64, count, interval int, visit func(*show)) {
	t.Helper()
	s := watch(t, source, bot.Good, 80, 24)
	s.World = arena.New(s.Spec, seed, 1)
	options := s.view.Viewer().Options
	options.Can = s.surface().Capabilities()
	s.view = arenafront.NewView(s.World, 0)
	s.view.Viewer().Options = options
	for due := interval; count > 0; {
		if s.Over() {
			t.Fatalf("%s ended with %d moments to go", source.File, count)
		}
		s.Players[0].HP = 3
		gametest.Play(s.World, s.pilot, 1)
		s.view.Advance(s.Events(), 1)
		if s.Tick >= due && len(s.Enemies) > 0 && s.Phase == arena.Playing {
			s.view.Draw(s.surface(), &fx.Overlay{})
			visit(s)
			due, count = s.Tick+interval, count-1
		}
	}
}

func builtin(name string) levels.Source {
	source, _ := levels.Builtin(name)
	return source
}

func TestEveryThreatAndTheShipStandOutIn200Moments(t *testing.T) {
	moments, figures := 0, 0
	kinds := map[string]bool{}
	check := func(s *show) {
		moments++
		for _, f := range s.figures() {
			figures++
			kinds[f.name] = true
		}
		if faults := s.faults(); len(faults) > 0 {
			t.Errorf("%s, tick %d: %s", s.Spec.Name, s.Tick, strings.Join(faults[:min(3, len(faults))], "; "))
		}
	}
	eachMoment(t, builtin("swarm"), 1, 60, 200, check)
	eachMoment(t, builtin("campaign"), 2, 44, 400, check)
	for seed, boss := range []string{"warden", "serpent", "hive", "prism", "core", "architect"} {
		level := fmt.Sprintf("format = 2\nname = %q\narena = {width = 1040, height = 640}\nrules.repeat = true\n"+
			"ship.attack = 30\nwave.spawn.enemy = %[1]q", boss)
		eachMoment(t, levels.FromText(boss, []byte(level)), uint64(seed), 16, 230, check)
	}
	if moments != 200 || figures < 3000 || len(kinds) < 30 {
		t.Errorf("too little was seen: %d moments, and %d figures of %d kinds", moments, figures, len(kinds))
	}
}

func TestTheSearchForThreatsCanFail(t *testing.T) {
	spoilers := map[string]func(*show){
		"cannot be found": func(s *show) {
			s.view.Viewer().Options.Follow = true
			s.view.Draw(s.surface(), &fx.Overlay{})
			s.view.Viewer().Options.Follow = false
		},
		"beyond any threat": func(s *show) {
			for i := range s.view.Scene.Layers[scene.Enemies] {
				s.view.Scene.Layers[scene.Enemies][i].Radius *= 3
			}
			s.surface().Paint(&s.view.Scene)
		},
		"as bright as a threat": func(s *show) {
			s.view.Scene.Add(scene.Signs, scene.Item{
				Kind: scene.Ghost, Bold: true, Level: neon.Full, At: s.view.Scene.Focus,
				Shape: scene.Shapes().Items["scrap"],
			})
		},
	}
	for fault, spoil := range spoilers {
		seen := ""
		eachMoment(t, builtin("swarm"), 1, 3, 200, func(s *show) {
			spoil(s)
			seen += strings.Join(s.faults(), "\n")
		})
		if !strings.Contains(seen, fault) {
			t.Errorf("no fault says %q", fault)
		}
	}
}

func TestEveryBuiltInArenaIsWholeFrom80x23(t *testing.T) {
	// No built-in stage has more arenas than this.
	const variants = 3
	modes := []string{"swarm", "blitz", "pacifist", "zones", "classic", "campaign", "endless", "practice"}
	for _, mode := range modes {
		s := watch(t, builtin(mode), bot.Good, 80, 24)
		for _, picture := range []raster.Picture{raster.Half, raster.ASCII, raster.Sextants, raster.Octants} {
			for _, size := range []image.Point{{80, 23}, {80, 24}, {80, 50}, {100, 28}, {120, 30}, {200, 23}} {
				s.canvas.Resize(size.X, size.Y)
				s.surface().SetPicture(picture)
				for n := range len(s.Spec.Stages) * variants {
					s.StageIndex, s.Variant = n/variants, n%variants
					// A replay's seek bar takes two rows.
					s.view.Draw(s.surface(), &fx.Overlay{Rows: s.StageIndex % 3})
					view, whole := s.view.InView()
					if short := whole.Max.Minus(view.Max); max(view.Min.X, view.Min.Y, short.X, short.Y) > 0.001 {
						t.Errorf("%s in %v at %v shows %v of %v", mode, picture, size, view, whole)
					}
				}
			}
		}
	}
}

func TestEveryKindLooksDifferentWithTheWholeArenaInView(t *testing.T) {
	for _, picture := range []raster.Picture{raster.Half, raster.ASCII} {
		s := watch(t, builtin("swarm"), bot.Good, 80, 24)
		s.surface().SetPicture(picture)
		seen := map[string]string{}
		for row, kind := range s.Spec.Enemies {
			s.Enemies.Clear()
			s.Enemies.Add(arena.Enemy{Body: arena.Body{Pos: world.V(200, 200), Radius: kind.Radius}, Kind: row})
			s.view.Draw(s.surface(), &fx.Overlay{})
			var look strings.Builder
			for n := range 30 * 14 {
				fmt.Fprint(&look, s.canvas.At(n%30, 1+n/30))
			}
			if other, same := seen[look.String()]; same {
				t.Errorf("in %v a %s looks like a %s", picture, kind.Name, other)
			}
			seen[look.String()] = kind.Name
		}
	}
}

func TestASmallWindowKeepsTheShipClearOfItsEdge(t *testing.T) {
	const clearance = 60
	level := "name = 'x'\narena = {width = 1280, height = 760}\nwave.spawn.enemy = 'core'"
	s := watch(t, levels.FromText("x", []byte(level)), bot.Good, 60, 16)
	for !s.Over() && s.Tick < 1500 {
		s.frame()
		view, whole := s.view.InView()
		ship := scene.PointOf(s.Players[0].Pos)
		near := scene.Pt(max(0, ship.X-clearance), max(0, ship.Y-clearance)).Minus(view.Min)
		far := view.Max.Minus(scene.Pt(min(whole.Max.X, ship.X+clearance), min(whole.Max.Y, ship.Y+clearance)))
		if min(near.X, near.Y, far.X, far.Y) < -s.view.Scene.Camera.Scale.X {
			t.Fatalf("tick %d: the ship is at %v in %v", s.Tick, ship, view)
		}
	}
}

func TestAHitNamesItsCauseBesideTheShip(t *testing.T) {
	s := watch(t, levels.FromText("x", []byte("name = 'x'\nwave.spawn.enemy = 'grunt'")), bot.Good, 80, 24)
	for s.Players[0].Figures.Hurts == 0 {
		s.Step([]world.Command{{}})
		s.view.Advance(s.Events(), 1)
	}
	s.view.Draw(s.surface(), &fx.Overlay{})
	_, y := s.pixelOf(s.Players[0].Pos)
	var near strings.Builder
	for n := range 80 * 9 {
		near.WriteString(s.canvas.At(n%80, y/2-4+n/80).Text())
	}
	if !strings.Contains(near.String(), "HIT BY GRUNT") {
		t.Errorf("round the ship is %q", &near)
	}
}

func TestABodyCrossesAPixelInSteps(t *testing.T) {
	s := watch(t, builtin("swarm"), bot.Good, 80, 24)
	s.Enemies.Add(arena.Enemy{Body: arena.Body{Radius: world.Int(10)}, Kind: s.kindNamed("seeker")})
	looks := map[string]bool{}
	// A pixel is a little over 14 units wide.
	for x := range 14 {
		s.Enemies[0].Pos = world.V(200+x, 200)
		s.view.Draw(s.surface(), &fx.Overlay{})
		look := ""
		for n := range 30 * 30 {
			look += string(rune(s.canvas.Pixel(n%30, n/30)))
		}
		looks[look] = true
	}
	if len(looks) < 3 {
		t.Errorf("it has %d looks", len(looks))
	}
}
