package live

import (
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
)

// Launch is a solo game that a player has asked for. Menus and flags make one, a link carries it as it is, and
// whoever runs the game makes a Plan of it. It has no seed, since a server must choose that.
type Launch struct {
	game.Request
	// Continue goes on with the saved campaign. Unsaved plays another, and leaves the saved one alone.
	Continue bool `json:"continue,omitempty"`
	Unsaved  bool `json:"unsaved,omitempty"`
	Local    `json:"-"`
}

// Local is the part of a Launch that cannot be sent over a link.
type Local struct {
	// Fixed, if it is set, is played in place of the request. KeepSeed plays its seed again on a retry.
	Fixed    *game.Setup
	KeepSeed bool
	// From takes over a replay of that setup.
	From *Takeover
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
	if l.Fixed == nil || l.From != nil {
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
	if l.Bot != nil {
		plan.Header.Bot = bot.Skills()[*l.Bot]
		plan.Bot = setup.Game().NewBot(*l.Bot, 0, setup.Seed)
	}
	if !l.Trial {
		plan.Files = []save.Player{files}
		plan.SavesCampaign = l.Mode.Saved && !l.Unsaved && l.Bot == nil && l.From == nil
		plan.Continue = l.Continue && plan.SavesCampaign
	}
	return plan, nil
}

func (l Launch) setUp(files save.Player, seed uint64) (game.Setup, error) {
	if l.Fixed != nil {
		return *l.Fixed, nil
	}
	l.Party = false
	if err := l.Check(); err != nil {
		return game.Setup{}, err
	}
	if !l.Mode.FromFile {
		return l.Setup(seed, time.Now())
	}
	level, err := files.ReadLevel(l.File)
	return game.FromLevel(level, l.Difficulty, seed), err
}
