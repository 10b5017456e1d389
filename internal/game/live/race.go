package live

import (
	"errors"
	"slices"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
)

// ErrForeignLevel is a server's answer to a race on a level that it does not have. It takes none from a client.
var ErrForeignLevel = errors.New("this server does not have that ghost's level")

// Race is what a server must know of a race besides its request. The ghost itself stays with whoever draws the game.
type Race struct {
	replay.Opponent
	Seed uint64 `json:"seed,string"`
	// Level is the Fingerprint of the ghost's setup.
	Level string `json:"level"`
}

// Against is the launch of a race.
func Against(ghost *race.Ghost) Launch {
	launch := LaunchOf(ghost.Setup)
	launch.Loadouts = ghost.Setup.Loadouts
	launch.Heat = ghost.Setup.Heat
	launch.Race = &Race{Opponent: ghost.Opponent, Seed: ghost.Setup.Seed, Level: ghost.Setup.Fingerprint()}
	launch.Ghost = ghost
	return launch
}

// setUp makes the game of a race that has come over a link, from the server's own level.
func (r *Race) setUp(request game.Request) (game.Setup, error) {
	if err := race.Check(request.Mode); err != nil {
		return game.Setup{}, err
	}
	if r.Bot != "" && !slices.Contains(race.Names(), r.Bot) {
		return game.Setup{}, errors.New("there is no such bot")
	}
	if request.Mode.FromFile {
		return game.Setup{}, ErrForeignLevel
	}
	setup, err := request.Setup(r.Seed, time.Time{})
	if err == nil && setup.Fingerprint() != r.Level {
		err = ErrForeignLevel
	}
	setup.Seed = r.Seed
	return setup, err
}

// whyUnranked is empty for a race that the player could have set up by themselves, given its seed.
func whyUnranked(setup *game.Setup, files save.Player) replay.Unranked {
	switch {
	case !setup.Current():
		return replay.ForeignLevel
	case save.CheckChoice(files, progress.ChoiceOf(setup)) != nil:
		return replay.LockedShip
	}
	return ""
}

// UnrankKnownSeed keeps a race off a server's boards, unless it is today's daily, whose seed everyone has.
func (p *Plan) UnrankKnownSeed(now time.Time) {
	if p.Race != nil && p.Race.Unranked == "" && !p.IsTodaysDaily(now) {
		p.Race.Unranked = replay.KnownSeed
	}
}
