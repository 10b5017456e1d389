package game

import (
	"fmt"

	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// arenaGame is the twin-stick shooter.
type arenaGame struct{}

func (arenaGame) Facts() Facts {
	return Facts{RulesVersion: arena.RulesVersion, MinPlayers: 2, MaxPlayers: 4, DropIn: true}
}

func (arenaGame) NewWorld(s *Setup, seats int) (world.World, error) {
	spec, err := s.loadSpec()
	if err != nil {
		return nil, err
	}
	spec.RulesVersion = s.RulesVersion
	if s.SpareSeats < 0 || s.SpareSeats >= seats {
		return nil, fmt.Errorf("%d of %d seats cannot be spare", s.SpareSeats, seats)
	}
	spec.SpareSeats = s.SpareSeats
	spec.Resume = s.Resume
	spec.Kits, err = s.kits(spec, seats)
	if err != nil {
		return nil, err
	}
	return arena.New(spec, s.Seed, seats), nil
}

func (arenaGame) NewBot(skill bot.Skill, seat int, seed uint64) match.Bot {
	return bot.New(skill, seat, seed)
}

func (arenaGame) NewStandIn(bot.Skill, int, uint64) match.Bot { return nil }

// Tally leaves out the kills and time that a continued campaign already had.
func (arenaGame) Tally(s *Setup, played world.World) Tally {
	w := played.(*arena.World)
	tally := Tally{Level: w.Spec.Name, Stars: w.Stars(), Combo: w.Combo.Best, Kills: w.Kills, Ticks: w.Time}
	tally.Ships = w.Ships()
	for i := range w.Players {
		p := &w.Players[i]
		tally.Seats = append(tally.Seats, SeatTally{
			Played: !p.Spare, Won: !p.Spare && w.Phase == arena.Won, Points: p.Figures.Points, Kills: p.Figures.Kills,
		})
	}
	if s.Resume != nil {
		tally.Kills -= s.Resume.Kills
		tally.Ticks -= s.Resume.Ticks
	}
	return tally
}

// Checkpoint is reached as each arena ends, and again as the next begins.
func (arenaGame) Checkpoint(played world.World) *Checkpoint {
	if w := played.(*arena.World); w.AtCheckpoint() {
		return new(w.Checkpoint())
	}
	return nil
}

func (arenaGame) NewSmoother() Smoother {
	return &arenaSmoother{ships: map[int]world.Vec{}, enemies: map[int]world.Vec{}}
}
