package app

import (
	"neonbreak/internal/bot"
	"neonbreak/internal/game"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
)

// Launch is a solo game to start.
type Launch struct {
	game.Setup
	// KeepSeed plays the same seed again on a retry.
	KeepSeed bool
	// Unsaved keeps a campaign from replacing the one that is saved.
	Unsaved bool
	// Bot, if set, plays in place of the person.
	Bot *bot.Skill
	// From, if set, takes over a replay of this game.
	From *room.Moment
}

// launch starts a game in place of whatever is on screen.
func (a *App) launch(launch Launch) error {
	online := a.config.Online
	launch.Unsaved = launch.Unsaved || launch.Bot != nil || launch.From != nil || online != nil && online.Member.Guest()
	plan := room.Plan{
		Unsaved: launch.Unsaved,
		Header:  replay.Header{Setup: launch.Setup, Seats: launch.Game().Facts().Seats(1), TakenOver: launch.From != nil},
		From:    launch.From, Scores: a.config.Scores, Copy: a.config.Record, Observer: a.config.Observer,
	}
	if launch.Bot != nil {
		plan.Bot, plan.Pilot = bot.Skills()[*launch.Bot], launch.Game().NewBot(*launch.Bot, 0, launch.Seed)
	}
	var err error
	if online == nil {
		err = a.startOwn(plan)
	} else if started, failed := online.Member.Solo(plan); failed == nil {
		a.sit(started, 0)
	} else {
		err = failed
	}
	if err == nil {
		a.config.Record = nil
		a.showPlay(launch)
	}
	return err
}

// showPlay puts the stage's game on screen.
func (a *App) showPlay(launch Launch) {
	p := &play{app: a, launch: launch, stage: a.stage, waiting: launch.From != nil}
	p.stage.audible = true
	a.controls.SetStepping(false)
	p.driver = drivers[launch.Game()](p)
	a.replaceAll(p)
}
