package live

import (
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/levels"
)

// Launch is a solo game that a player has asked for. Menus and flags make one, a link carries it as it is, and
// whoever runs the game makes a Plan of it. Only a race sends a seed. A server chooses that of any other game.
type Launch struct {
	game.Request
	// Continue goes on with the saved campaign. Unsaved plays another, and leaves the saved one alone.
	Continue bool  `json:"continue,omitempty"`
	Unsaved  bool  `json:"unsaved,omitempty"`
	Race     *Race `json:"race,omitempty"`
	Local    `json:"-"`
}

// Local is the part of a Launch that cannot be sent over a link.
type Local struct {
	// Fixed, if it is set, is played in place of the request. KeepSeed plays its seed again on a retry.
	Fixed    *game.Setup
	KeepSeed bool
	// LevelPath, if it is set, is read for each game in place of the level in Fixed, so that a retry has its edits.
	LevelPath string
	// From takes over a replay of that setup.
	From *Takeover
	// Ghost is set for a race.
	Ghost *race.Ghost
	// Bot, if it is set, plays in place of the person.
	Bot *bot.Skill
	// Trial is for a game that only tries the controls. It leaves no run, replay or progress.
	Trial    bool
	Observer Observer
}

// LaunchOf plays exactly one setup.
func LaunchOf(setup game.Setup) Launch {
	return Launch{Request: game.Request{Mode: setup.Mode, Difficulty: setup.Difficulty}, Local: Local{Fixed: &setup}}
}

// Again is the launch of a retry: from the beginning, or from the moment at which the game was taken over.
func (l Launch) Again(seed uint64) Launch {
	l.Continue = false
	if l.Fixed == nil || l.From != nil || l.Race != nil {
		return l
	}
	l.Fixed = new(*l.Fixed)
	l.Fixed.Resume = nil
	if !l.KeepSeed && !l.Mode.Daily {
		l.Fixed.Seed = seed
	}
	return l
}

// Plan works out the game for a player. It may read one of their level files.
func (l Launch) Plan(files save.Player, seed uint64) (Plan, error) {
	setup, err := l.setUp(files, seed)
	if err != nil {
		return Plan{}, err
	}
	plan := Plan{
		Header: replay.Header{Setup: setup, Seats: setup.SoloSeats(), TakenOver: l.From != nil},
		From:   l.From, Observer: l.Observer,
	}
	if l.Race != nil {
		plan.Race = &replay.Race{Opponent: l.Race.Opponent, Unranked: whyUnranked(&setup, files)}
	}
	if l.Bot != nil {
		plan.Header.Bot = bot.Skills()[*l.Bot]
		plan.Bot = setup.Game().NewBot(*l.Bot, 0, setup.Seed)
	}
	if !l.Trial {
		if !plan.Borrowed() {
			plan.Files = []save.Player{files}
		}
		plan.SavesCampaign = l.Mode.Saved && !l.Unsaved && l.Bot == nil && l.From == nil && l.Race == nil
		plan.Continue = l.Continue && plan.SavesCampaign
	}
	return plan, nil
}

func (l Launch) setUp(files save.Player, seed uint64) (game.Setup, error) {
	if l.LevelPath != "" {
		setup := *l.Fixed
		var err error
		setup.Level, err = levels.FromFile(l.LevelPath)
		return setup, err
	}
	if l.Fixed != nil {
		return *l.Fixed, nil
	}
	l.Party = false
	if err := l.Check(); err != nil {
		return game.Setup{}, err
	}
	if l.Race != nil {
		return l.Race.setUp(l.Request)
	}
	if !l.Mode.FromFile {
		return l.Setup(seed, time.Now())
	}
	level, err := files.ReadLevel(l.File)
	return game.FromLevel(level, l.Difficulty, seed), err
}
