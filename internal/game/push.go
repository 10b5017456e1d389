package game

import (
	"neonbreak/internal/bot"
	pushfront "neonbreak/internal/front/push"
	"neonbreak/internal/fx"
	"neonbreak/internal/inspect"
	"neonbreak/internal/match"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/push"
)

type pushGame struct{}

var pushOptions = []Option{
	{Key: "bots", Label: "Bots", Hint: "You can change this in the waiting room", Values: []string{"0", "1", "2", "3", "4", "5", "6", "7"}, usual: 3, InParty: "0"},
	{Key: "rounds", Label: "Rounds", Hint: "The highest score after these wins", Values: []string{"1", "3", "5", "10", "20", "50"}, usual: 3},
}

// Facts lets one person start, since the rest can arrive in the waiting room.
func (pushGame) Facts() Facts {
	return Facts{Rules: push.RulesVersion, Fewest: 1, Most: push.Seats, FullTable: true, DropIn: true, Versus: true, Options: pushOptions}
}

func (pushGame) NewWorld(s *Setup, _ int) (world.World, error) {
	spec, err := s.Level.LoadPush()
	if err != nil {
		return nil, err
	}
	return push.New(spec, s.Seed), nil
}

func (pushGame) NewBot(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.NewPusher(skill, seat, seed, false)
}

func (pushGame) NewStandIn(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.NewPusher(skill, seat, seed, true)
}

func (pushGame) NewView(w world.World, seat int) fx.View {
	return pushfront.NewView(w.(*push.World), seat)
}

func (pushGame) Hear(m *sound.Mixer, w world.World, events []world.Event) {
	m.HearPush(w.(*push.World), events)
}

func (pushGame) Inspect(w world.World) ([]byte, error) { return inspect.Push(w.(*push.World)) }

func (pushGame) Tally(_ *Setup, w world.World) Tally { return Tally{Ticks: w.Status().Tick} }
