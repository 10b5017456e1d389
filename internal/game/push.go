package game

import (
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/world"
	"neonbreak/world/push"
)

// pushGame is the party game of punching each other into a spreading fire.
type pushGame struct{}

var pushOptions = []Option{
	{
		Key: "bots", Label: "Bots", Hint: "You can change this in the waiting room",
		Values: []string{"0", "1", "2", "3", "4", "5", "6", "7"}, Default: "3", InParty: "0",
	},
	{
		Key: "rounds", Label: "Rounds", Hint: "The highest score after these wins",
		Values: []string{"1", "3", "5", "10", "20", "50", untilWeStop}, Default: "10",
	},
}

// Facts lets one person start, since the rest can arrive in the waiting room.
func (pushGame) Facts() Facts {
	return Facts{
		RulesVersion: push.RulesVersion, MinPlayers: 1, MaxPlayers: push.Seats,
		FixedSeats: true, DropIn: true, Versus: true, Options: pushOptions,
	}
}

func (pushGame) NewWorld(s *Setup, _ int) (world.World, error) {
	spec, err := s.Level.LoadPush()
	if err != nil {
		return nil, err
	}
	spec.RulesVersion = s.RulesVersion
	return push.New(spec, s.Seed), nil
}

func (pushGame) NewBot(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.NewPusher(skill, seat, seed, false)
}

func (pushGame) NewStandIn(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.NewPusher(skill, seat, seed, true)
}

func (pushGame) Tally(_ *Setup, played world.World) Tally {
	w := played.(*push.World)
	tally := Tally{Ticks: w.Tick}
	for seat := range w.Players {
		p := &w.Players[seat]
		person := p.State != push.Absent && !p.Bot
		won := person && w.Status().Over() && p.Score > 0 && w.Leads(seat)
		tally.Seats = append(tally.Seats, SeatTally{Played: person, Won: won, Points: int64(p.Score)})
	}
	return tally
}

func (pushGame) Checkpoint(world.World) *Checkpoint { return nil }

func (pushGame) NewSmoother() Smoother {
	return steppedSmoother{[]world.EventKind{push.EventBurnt, push.EventCrushed, push.EventResult, push.EventOver}}
}
