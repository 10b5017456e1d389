package game

import (
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// testFlightLevel has a large ship, so that its hull can be made out in a few rows, and nothing that can hurt it.
const testFlightLevel = `
format = 2
name = "Test flight"
ship = { radius = 20, critical = 0 }
rules = { repeat = true, drops = false, lead_in = 0, rest = 0, warning = 0.4, safe_distance = 180 }
enemy.grunt = { harmless = true, hp = 20, speed = 80, radius = 14 }
arena = { colour = "blue" }
wave = { interval = 0.45, spawn = { enemy = "grunt", count = 40 } }
`

// TestFlight starts a game in a strip of an arena, and makes a pilot that shows off a built-in hull and weapon in it.
func TestFlight(loadout Loadout) (world.World, match.Bot, error) {
	const width, height, seed = 720, 200, 1
	spec, err := levels.FromText("test flight", []byte(testFlightLevel)).Load(levels.Normal)
	if err != nil {
		return nil, nil, err
	}
	spec.RulesVersion = arena.RulesVersion
	spec.Stages[0].Size = world.Vec{X: world.Int(width), Y: world.Int(height)}
	spec.Kit, err = loadout.kit(spec)
	if err != nil {
		return nil, nil, err
	}
	return arena.New(spec, seed, 1), testPilot{bot.New(bot.Good, 0, seed)}, nil
}

// testPilot aims as a bot does. It stays in the middle, but for a dash now and then, since that is what marks a hull.
type testPilot struct{ gunner match.Bot }

func (p testPilot) Command(played world.World) world.Command {
	const dashEvery = 3 * world.TickRate
	w := played.(*arena.World)
	command := world.Command{Aim: p.gunner.Command(w).Aim, Buttons: world.Fire}
	if w.Tick%dashEvery == dashEvery/2 {
		command.Buttons |= world.Dash
		return command
	}
	command.Buttons |= world.FlyTo
	command.Goal = w.Stage().Bounds().Centre().Spot()
	return command
}
