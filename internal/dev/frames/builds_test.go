package frames_test

import (
	"testing"

	"neonbreak/internal/draw/raster"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// armoury has upgrades of its own, so that tuning the game's changes no frame.
const armoury = quietLevel + `
[upgrade]
test_blink = {class = "hull", dash = "blink"}
test_ram = {class = "hull", add = {dash_damage = 10, dash_length = 1}}
test_parry = {class = "hull", dash = "parry", add = {dash_length = 2}}
test_beam = {class = "weapon", weapon = "beam", add = {fire_rate = 6, attack = -9, bullet_life = -0.4}}
test_rail = {class = "weapon", weapon = "rail", add = {fire_rate = -7, attack = -9, pierce = 9}}
test_blades = {class = "weapon", weapon = "blades", add = {fire_rate = -5, attack = -9, bullets = 1}}
test_scatter = {class = "weapon", weapon = "scatter", add = {fire_rate = -5, attack = -9, bullet_life = -0.5}}
test_mines = {class = "weapon", weapon = "mines", add = {fire_rate = -7, bullet_speed = -400, bullet_life = 4}}
test_fire = {add = {burn = 1}, on = [{event = "dash", effect = "flames", attack = 1, radius = 50, time = 3}]}
test_frost = {add = {slow = 0.3}, on = [{event = "dash", effect = "freeze", radius = 170, time = 3}]}
test_vortex = {class = "evolution", needs = ["test_fire"], on = [
	{event = "dash", effect = "vortex", attack = 1, radius = 140, time = 3},
]}
test_pods = {add = {hp = 1}, on = [
	{event = "dash", effect = "turret", attack = 1, radius = 300, time = 3},
	{event = "dash", effect = "missiles", count = 3, attack = 1},
]}
`

// Each of four ships fires at a target to its right, and dashes shortly before the frame.
func TestAPartyOfBuilds(t *testing.T) {
	const dashAt, frameAt = 84, 96
	first := [][]string{
		{"test_ram", "test_beam", "test_fire"}, {"test_blink", "test_rail", "test_frost"},
		{"test_parry", "test_blades"}, {"test_scatter"},
	}
	second := [][]string{{"test_mines"}, {"test_blink", "test_vortex"}, {"test_ram", "test_pods"}, {"test_parry"}}
	for _, c := range []struct {
		kits [][]string
		shot
	}{
		{first, shot{name: "builds", display: large()}},
		{first, shot{name: "builds-ascii", display: large().inASCII()}},
		{first, shot{name: "builds-sextants", display: small().in(raster.Sextants)}},
		{first, shot{name: "builds-small", display: small()}},
		{second, shot{name: "builds-fields", display: large()}},
		{second, shot{name: "builds-fields-octants", display: large().in(raster.Octants)}},
	} {
		spec, err := levels.FromText("armoury", []byte(armoury)).Load(levels.Normal)
		if err != nil {
			t.Fatal(err)
		}
		spec.Kits = c.kits
		w := arena.New(spec, 1, len(c.kits))
		commands := make([]world.Command, len(c.kits))
		for seat := range w.Players {
			w.Players[seat].Pos = world.V(110+seat%2*420, 130+seat/2*270)
			warn(w, "target", w.Players[seat].Pos.Add(world.V(190, 0)), 1)
		}
		g, _ := staged(t, quietLevel)
		film(g, w, nil, c.shot, func() ([]world.Event, bool) {
			if w.Tick == frameAt {
				return nil, false
			}
			for i := range w.Enemies {
				w.Enemies[i].HP = w.Enemies[i].MaxHP
			}
			for seat := range commands {
				commands[seat].Buttons = world.Fire
				if w.Tick == dashAt {
					commands[seat].Buttons |= world.Dash
				}
			}
			w.Step(commands)
			return w.Events(), true
		}).check(t, c.name)
	}
}
