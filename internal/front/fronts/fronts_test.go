package fronts_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world"
)

var allTankOptions = []string{"wind=on", "craters=on", "weapons=on", "crates=on"}

// botGame is a solo game with a bot in every seat.
type botGame struct {
	game.Setup
	world  world.World
	pilots []match.Bot
}

func start(t rapid.TB, request game.Request, skill bot.Skill, seed uint64, options ...string) *botGame {
	t.Helper()
	setup := gametest.SetupOf(request, seed, options...)
	w, err := setup.NewWorld(setup.SoloSeats())
	if err != nil {
		t.Fatal(err)
	}
	pilots := setup.StandIns(setup.SoloSeats())
	pilots[0] = setup.Game().NewBot(skill, 0, seed)
	return &botGame{Setup: setup, world: w, pilots: pilots}
}

func anyRequest(t *rapid.T) game.Request {
	request := game.Request{
		Mode:       gametest.Mode(rapid.SampledFrom([]string{"push", "tanks"}).Draw(t, "mode")),
		Difficulty: levels.Difficulty(rapid.IntRange(0, 2).Draw(t, "difficulty")),
	}
	options := request.Mode.Facts().Options
	for n, option := range options {
		request.Choices.Turn(options, n, rapid.IntRange(0, len(option.Values)-1).Draw(t, option.Key))
	}
	return request
}

// sometimesRandom returns the command, or now and then any other that a player could send.
func sometimesRandom(command world.Command, rng *world.RNG) world.Command {
	if rng.Intn(20) == 0 {
		return world.Command{
			MoveX:   int8(rng.Intn(3) - 1),
			MoveY:   int8(rng.Intn(3) - 1),
			Aim:     rng.Angle().Heading(),
			Buttons: world.Buttons(rng.Intn(4)),
			Choice:  uint8(rng.Intn(1 << rng.Intn(9))),
		}
	}
	if rng.Intn(3000) == 0 {
		return world.Command{Buttons: world.Away | world.Expected*world.Buttons(rng.Intn(2))}
	}
	return command
}

func TestAnyCommandsGiveOneGameThatCanBeCopiedDrawnAndInspected(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := start(t, anyRequest(t), bot.Good, rapid.Uint64().Draw(t, "seed"))
		twin := s.world.CopyTo(nil)
		rng := world.RNG(s.Seed)
		v := fronts.Of(s.Game()).NewView(s.world, 0)
		depth := term.Depth(rapid.IntRange(0, 3).Draw(t, "depth"))
		v.Viewer().Options = fx.Options{Depth: depth, Effects: scene.High, Shake: 100, Flashes: true}
		canvas := term.Canvas{ASCII: rapid.Bool().Draw(t, "ascii")}
		canvas.Resize(rapid.IntRange(60, 200).Draw(t, "cols"), rapid.IntRange(16, 80).Draw(t, "rows"))
		surface := raster.NewSurface(&canvas)
		commands := make([]world.Command, len(s.pilots))
		for tick := range 900 {
			for seat, pilot := range s.pilots {
				commands[seat] = sometimesRandom(pilot.Command(s.world), &rng)
			}
			s.world.Step(commands)
			twin.Step(commands)
			v.Advance(s.world.Events(), 1)
			if tick%world.TickRate != 0 {
				continue
			}
			v.Draw(surface, &fx.Overlay{})
			expectASCII(t, &canvas)
			state, err := fronts.Of(s.Game()).Inspect(s.world)
			if err != nil || !json.Valid(state) || twin.Hash() != s.world.Hash() {
				t.Fatalf("at tick %d: %s, %v", tick, state, err)
			}
			s.world.CopyTo(twin)
		}
	})
}

// expectASCII checks that a canvas in ASCII mode holds nothing else.
func expectASCII(t *rapid.T, c *term.Canvas) {
	if !c.ASCII {
		return
	}
	cols, rows := c.Size()
	for row := range rows {
		for col := range cols {
			cell := c.At(col, row)
			isPixels := cell.Glyph == 0 && cell != (term.Cell{})
			if cell.Glyph > '~' || isPixels {
				t.Fatalf("cell (%d, %d) is %+v", col, row, cell)
			}
		}
	}
}

func TestBotsFinishAndTheBetterOneWins(t *testing.T) {
	const (
		games   = 30
		longest = 20 * 60 * world.TickRate
	)
	for _, c := range []struct {
		mode    string
		options []string
	}{
		{"push", []string{"rounds=3", "bots=1"}},
		{"tanks", []string{"best_of=5"}},
		{"tanks", append(allTankOptions, "best_of=5")},
	} {
		request := game.Request{Mode: gametest.Mode(c.mode), Difficulty: levels.Normal}
		var wins [3]int
		for skill := range wins {
			for seed := range uint64(games) {
				s := start(t, request, bot.Skill(skill), seed, c.options...)
				match.Simulate(s.world, s.pilots, longest)
				if !s.world.Status().Over() {
					t.Errorf("%v with seed %d does not end", c, seed)
				} else if s.world.Status().Outcome == world.Won {
					wins[skill]++
				}
			}
		}
		if wins[bot.Novice] >= wins[bot.Good] || wins[bot.Good] >= wins[bot.Expert] {
			t.Errorf("%v: wins against a good bot are %v of %d", c, wins, games)
		}
	}
}

func TestASteadyFrameOfAPartyGameAllocatesNothing(t *testing.T) {
	for mode, options := range map[string][]string{"push": nil, "tanks": allTankOptions} {
		s := start(t, game.Request{Mode: gametest.Mode(mode)}, bot.Novice, 1, options...)
		v := fronts.Of(s.Game()).NewView(s.world, 0)
		commands := make([]world.Command, len(s.pilots))
		overlay := &fx.Overlay{}
		v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: scene.High}
		var canvas term.Canvas
		canvas.Resize(120, 40)
		surface := raster.NewSurface(&canvas)
		frames := func() {
			for range 60 {
				for seat, pilot := range s.pilots {
					commands[seat] = pilot.Command(s.world)
				}
				s.world.Step(commands)
				v.Advance(s.world.Events(), 1)
				v.Draw(surface, overlay)
			}
		}
		for range 7 {
			frames()
		}
		if allocations := testing.AllocsPerRun(5, frames); allocations > 0 {
			t.Errorf("%s allocates %v times a second", mode, allocations)
		}
	}
}

func TestEveryModeCanBePlayedSeenAndExplained(t *testing.T) {
	for _, mode := range game.Modes() {
		s := start(t, game.Request{Mode: mode}, bot.Good, 1)
		front := fronts.Of(mode.Game)
		var canvas term.Canvas
		canvas.Resize(80, 24)
		surface := raster.NewSurface(&canvas)
		front.NewView(s.world, 0).Draw(surface, &fx.Overlay{})
		help := front.Help(&ui.Keys{Bindings: input.DefaultBindings()}, s.world)
		if mode.Label == "" || mode.About == "" || mode.Season < 1 || len(help.Controls) == 0 {
			t.Errorf("the mode %+v is not complete, or has no help", mode)
		}
	}
}
