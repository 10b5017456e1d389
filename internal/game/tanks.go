package game

import (
	"neonbreak/internal/bot"
	tanksfront "neonbreak/internal/front/tanks"
	"neonbreak/internal/fx"
	"neonbreak/internal/inspect"
	"neonbreak/internal/match"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

type tanksGame struct{}

var tanksOptions = []Option{
	{Key: "rival", Label: "Against", Hint: "A bot, a friend here, or all three bots", Values: []string{"bot", "friend", "ladder"}, InParty: "online"},
	{Key: "best_of", Label: "Best of", Hint: "A drawn round does not count", Values: []string{"1", "3", "5", "7", "9"}, usual: 1},
	{Key: "land", Label: "Land", Hint: "It is new in every round", Values: []string{"any", "hills", "peaks", "mesas"}},
	toggle("wind", "Wind", "It shifts a little on every turn"),
	toggle("craters", "Craters", "Blasts dig, and earth and tanks fall"),
	toggle("weapons", "Weapons", "Heavy, cluster, bouncing and digger"),
	toggle("crates", "Crates", "Hit one to win the weapon in it"),
}

func (tanksGame) Facts() Facts {
	return Facts{Rules: tanks.RulesVersion, Fewest: 2, Most: 2, FullTable: true, Versus: true, Options: tanksOptions}
}

func (tanksGame) NewWorld(s *Setup, _ int) (world.World, error) {
	spec, err := s.Level.LoadTanks()
	if err != nil {
		return nil, err
	}
	spec.Skill = int(s.skill())
	return tanks.New(spec, s.Seed), nil
}

func (tanksGame) NewBot(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.NewGunner(skill, seat, seed, false)
}

func (tanksGame) NewStandIn(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.NewGunner(skill, seat, seed, true)
}

func (tanksGame) NewView(w world.World, seat int) fx.View {
	return tanksfront.NewView(w.(*tanks.World), seat)
}

func (tanksGame) Hear(m *sound.Mixer, w world.World, events []world.Event) {
	m.HearTanks(w.(*tanks.World), events)
}

func (tanksGame) Inspect(w world.World) ([]byte, error) { return inspect.Tanks(w.(*tanks.World)) }

func (tanksGame) Tally(_ *Setup, w world.World) Tally { return Tally{Ticks: w.Status().Tick} }
