package app

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"neonbreak/internal/game"
	"neonbreak/internal/plain"
	"neonbreak/internal/store"
	"neonbreak/levels"
)

func (a *App) difficulty() levels.Difficulty { return levels.Difficulty(a.settings.Difficulty) }

// start launches a game that has just been set up, or says why it cannot.
func (a *App) start(setup game.Setup, err error) {
	if err == nil {
		err = a.launch(Launch{Setup: setup})
	}
	if err != nil {
		a.push(newMessage(a, "CANNOT PLAY THAT", err))
	}
}

func (a *App) playMode(mode string) { a.start(a.wish(mode).Setup(a.config.Seed(), a.now)) }

// openCampaign asks first only if there is a run to continue.
func (a *App) openCampaign() {
	saved, err := a.config.Store.LoadCampaign()
	if saved == nil {
		a.playMode(game.Campaign)
		if err != nil {
			a.warn(fmt.Errorf("the campaign is not being saved: %w", err))
		}
		return
	}
	next := saved.Checkpoint.Stage + 1
	if saved.Checkpoint.Cleared {
		next++
	}
	a.push(&menu{app: a, scene: campaignScene, title: "CAMPAIGN", width: 44, leave: a.back, leaving: "back", items: []item{
		{
			label: "Continue", hint: fmt.Sprintf("Arena %d on %s, with %s points", next, saved.Difficulty, count(saved.Checkpoint.Score)),
			act: func() { a.start(Continue(saved)) },
		},
		{label: "New run", hint: "Replaces that run once you clear an arena", act: func() { a.playMode(game.Campaign) }},
	}})
}

// Continue sets up a saved campaign.
func Continue(saved *store.Campaign) (game.Setup, error) {
	level, err := levels.Builtin(game.Campaign)
	return game.Setup{Mode: game.Campaign, Level: level, Difficulty: saved.Difficulty, Seed: saved.Seed, Resume: &saved.Checkpoint}, err
}

// openLevels reads each file again when it is chosen, so that an author can edit
// and retry without leaving.
func (a *App) openLevels() {
	const longestName = 60
	files, err := a.config.Store.LevelFiles()
	if len(files) == 0 {
		a.push(newMessage(a, "NO LEVELS", cmp.Or(err, errors.New("the levels folder is empty"))))
		return
	}
	m := &menu{app: a, scene: levelsScene, title: "YOUR LEVELS", width: 48, leave: a.back, leaving: "back"}
	for _, file := range files {
		entry := item{act: func() { a.start(game.FromFile(file, a.difficulty(), a.config.Seed())) }}
		entry.hint = plain.Text(filepath.Base(file), longestName)
		if spec, err := levels.Check(file); err == nil {
			entry.label = spec.Name
		} else {
			entry.label, entry.hint = entry.hint, "Select it to see what is wrong"
			entry.value = func() string { return "broken" }
		}
		m.items = append(m.items, entry)
	}
	a.push(m)
}
