package game

import (
	"neonbreak/internal/bot"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/fx"
	"neonbreak/internal/inspect"
	"neonbreak/internal/match"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Checkpoint is a campaign between two arenas.
type Checkpoint = arena.Checkpoint

type shooter struct{}

func (shooter) Facts() Facts { return Facts{Rules: arena.RulesVersion, Fewest: 2, Most: 4} }

func (shooter) NewWorld(s *Setup, seats int) (world.World, error) {
	spec, err := s.Level.Load(s.Difficulty)
	if err != nil {
		return nil, err
	}
	spec.Resume = s.Resume
	return arena.New(spec, s.Seed, seats), nil
}

func (shooter) NewBot(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.New(skill, seat, seed)
}

func (shooter) NewStandIn(bot.Skill, int, uint64) match.Bot { return nil }

func (shooter) NewView(w world.World, seat int) fx.View {
	return arenafront.NewView(w.(*arena.World), seat)
}

func (shooter) Hear(m *sound.Mixer, w world.World, events []world.Event) {
	m.HearArena(w.(*arena.World), events)
}

func (shooter) Inspect(w world.World) ([]byte, error) { return inspect.Arena(w.(*arena.World)) }

func (shooter) Tally(s *Setup, played world.World) Tally {
	w, before := played.(*arena.World), Checkpoint{}
	if s.Resume != nil {
		before = *s.Resume
	}
	return Tally{
		Level: w.Spec.Name, Stars: w.Stars(), Combo: w.Combo.Best, Kills: w.Kills - before.Kills, Ticks: w.Time - before.Ticks,
		Ranked: s.Mode != Practice,
	}
}
