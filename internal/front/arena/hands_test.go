package arena_test

import (
	"flag"
	"math"
	"slices"
	"testing"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/settings"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const windowCols, windowRows = 80, 24

var (
	firstSeed = flag.Uint64("first-seed", 1, "the first seed of BenchmarkHands")
	seedCount = flag.Uint64("seeds", 20, "how many seeds BenchmarkHands plays")
)

// defaultRepeats are those of X11, GNOME and macOS. The seeds take them in turn.
var defaultRepeats = [...]input.Repeat{
	{Delay: 660 * time.Millisecond, Interval: 40 * time.Millisecond},
	{Delay: 500 * time.Millisecond, Interval: 30 * time.Millisecond},
	{Delay: 500 * time.Millisecond, Interval: 83 * time.Millisecond},
}

// soloPlay and soloSession are all that a controller asks of a game while it steers.
type soloPlay struct{ front.Play }

func (soloPlay) Seat() int        { return 0 }
func (soloPlay) Spectating() bool { return false }

type soloSession struct {
	live.Session
	assisted bool
}

func (*soloSession) Autofire() (on, set bool) { return false, false }
func (*soloSession) SetAutofire(bool)         {}
func (s *soloSession) MarkAssisted()          { s.assisted = true }

// cockpit is the real path from a terminal's bytes to the commands of a game at 80×24.
type cockpit struct {
	*arena.World
	window     *ui.Window
	camera     *scene.Camera
	controller front.Controller
	decoder    input.Decoder
	session    soloSession
	// exact is set if the terminal reports key releases, and the pointer in pixels.
	exact bool
	hits  int
}

func newCockpit(t testing.TB, w *arena.World, grip grip, exact bool) *cockpit {
	t.Helper()
	// The whole arena is in view, so one frame places the camera for good.
	view := arenafront.NewView(w, 0)
	var canvas term.Canvas
	canvas.Resize(windowCols, windowRows)
	view.Draw(raster.NewSurface(&canvas), &fx.Overlay{})
	c := &cockpit{World: w, camera: &view.Scene.Camera, exact: exact}
	if c.camera.Scrolls() {
		t.Fatal("part of the arena is out of view")
	}
	chosen := settings.Default()
	if grip == mouseAlone {
		chosen.AimAssist = settings.AssistNearest
	}
	c.window = ui.NewWindow(input.NewControls(chosen.Repeat()))
	c.window.Now = time.Unix(0, 0)
	mouseSteers := grip == mouseFliesKeysAim || grip == mouseAlone
	c.window.Keys = ui.Keys{Bindings: chosen.KeyBindings(), MouseSteers: mouseSteers}
	c.controller = arenafront.Front{}.NewController(front.Context{
		Play: soloPlay{}, Window: c.window, Settings: &chosen, Session: &c.session, World: w, View: view,
	}, nil)
	if exact {
		c.receive(0, []byte("\x1b[?15u"))
	}
	return c
}

// receive waits, and then takes a terminal's bytes.
func (c *cockpit) receive(wait time.Duration, bytes []byte) {
	w := c.window
	w.Now = w.Now.Add(wait)
	for _, e := range c.decoder.Feed(bytes, w.Now) {
		if c.exact && ui.FromMouse(e) {
			e.Col, e.OffsetX = e.Col/cellWidth, (float64(e.Col%cellWidth)+0.5)/cellWidth-0.5
			e.Row, e.OffsetY = e.Row/cellHeight, (float64(e.Row%cellHeight)+0.5)/cellHeight-0.5
		}
		e, _ = w.Keys.Observe(e)
		if !c.controller.Handle(e) {
			w.Controls.Handle(e, w.Now)
		}
	}
}

func (c *cockpit) command() world.Command {
	return c.controller.Command(c.window.Controls.Intent(c.window.Now))
}

// playByHand has the good bot play through a hand, until the game ends or has lasted some ticks.
func playByHand(t testing.TB, mode string, seed uint64, grip grip, exact bool, ticks int) *cockpit {
	t.Helper()
	const stepsPerTick = 4
	source, _ := levels.Builtin(mode)
	spec, err := source.Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	c := newCockpit(t, arena.New(spec, seed, 1), grip, exact)
	h := newHand(grip, terminal{exact: exact, repeat: defaultRepeats[seed%uint64(len(defaultRepeats))]}, seed)
	pilot := bot.New(bot.Good, 0, seed)
	commands := make([]world.Command, 1)
	for !c.Over() && c.Tick < ticks {
		h.mean(pilot.Command(c.World), commands[0], c.Players[0].Pos, c.camera)
		for range stepsPerTick {
			c.receive(ui.TickTime/stepsPerTick, h.move(ui.TickTime/stepsPerTick))
		}
		commands[0] = c.command()
		c.Step(commands)
		if slices.ContainsFunc(c.Events(), func(e world.Event) bool { return e.Kind == arena.EventHurt }) {
			c.hits++
		}
	}
	return c
}

// BenchmarkHands scores each way to steer. Scores have a long tail, so the figure is their geometric mean.
// Its standard error is a percentage of it.
func BenchmarkHands(b *testing.B) {
	const longestGame = 30 * 60 * world.TickRate
	for _, mode := range []string{"blitz", "swarm"} {
		reference := 0.0
		for _, way := range []struct {
			name  string
			grip  grip
			exact bool
		}{
			{"reference", keysFlyMouseAims, true},
			{"mouse-flies", mouseFliesKeysAim, false},
			{"keys-fly", keysFlyMouseAims, false},
			{"keyboard", keyboardAlone, false},
			{"gun-aims-itself", mouseAlone, false},
			{"exact-mouse-flies", mouseFliesKeysAim, true},
			{"exact-keyboard", keyboardAlone, true},
		} {
			b.Run(mode+"/"+way.name, func(b *testing.B) {
				var sum, squares float64
				var hits, ticks int
				for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
					game := playByHand(b, mode, seed, way.grip, way.exact, longestGame)
					hits += game.hits
					ticks += game.Tick
					score := math.Log(float64(1 + game.Score))
					sum += score
					squares += score * score
				}
				count := float64(*seedCount)
				mean := sum / count
				b.ReportMetric(float64(hits*60*world.TickRate)/float64(ticks), "hits/min")
				b.ReportMetric(math.Exp(mean), "score")
				b.ReportMetric(100*math.Sqrt((squares/count-mean*mean)/(count-1)), "%error")
				if way.name == "reference" {
					reference = mean
				} else if reference != 0 {
					b.ReportMetric(100*math.Exp(mean-reference), "%reference")
				}
			})
		}
	}
}
