package game

import (
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// tanksGame is the party game of turn-based artillery.
type tanksGame struct{}

var tanksOptions = []Option{
	{
		Key: "rival", Label: "Against", Hint: "A bot, a friend here, or all three bots",
		Values: []string{"bot", "friend", "ladder"}, Default: "bot", InParty: "online",
	},
	{
		Key: "best_of", Label: "Best of", Hint: "A drawn round does not count",
		Values: []string{"1", "3", "5", "7", "9"}, Default: "3",
	},
	{
		Key: "land", Label: "Land", Hint: "It is new in every round",
		Values: []string{"any", "hills", "peaks", "mesas"}, Default: "any",
	},
	toggle("wind", "Wind", "It shifts a little on every turn"),
	toggle("craters", "Craters", "Blasts dig, and earth and tanks fall"),
	toggle("weapons", "Weapons", "Heavy, cluster, bouncing and digger"),
	toggle("crates", "Crates", "Hit one to win the weapon in it"),
}

func (tanksGame) Facts() Facts {
	return Facts{
		RulesVersion: tanks.RulesVersion, MinPlayers: 2, MaxPlayers: 2,
		FixedSeats: true, Versus: true, Options: tanksOptions,
	}
}

func (tanksGame) NewWorld(s *Setup, _ int) (world.World, error) {
	spec, err := s.Level.LoadTanks()
	if err != nil {
		return nil, err
	}
	spec.RulesVersion = s.RulesVersion
	spec.Skill = int(s.botSkill())
	return tanks.New(spec, s.Seed), nil
}

func (tanksGame) NewBot(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.NewGunner(skill, seat, seed, false)
}

func (tanksGame) NewStandIn(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.NewGunner(skill, seat, seed, true)
}

func (tanksGame) Tally(_ *Setup, played world.World) Tally {
	w := played.(*tanks.World)
	tally := Tally{Ticks: w.Tick}
	for seat := range w.Tanks {
		won := w.Status().Over() && w.Winner == seat
		tally.Seats = append(tally.Seats, SeatTally{Played: true, Won: won, Points: int64(w.Tanks[seat].Wins)})
	}
	return tally
}

func (tanksGame) Checkpoint(world.World) *Checkpoint { return nil }

func (tanksGame) NewSmoother() Smoother {
	return steppedSmoother{[]world.EventKind{tanks.EventDestroyed, tanks.EventResult, tanks.EventOver}}
}
