package screens

import (
	"cmp"
	"errors"
	"fmt"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/save"
	"neonbreak/internal/save/settings"
	"neonbreak/levels"
	"neonbreak/term/plain"
)

// request is a mode as the player has it set up.
func (r *Router) request(mode game.Mode) game.Request {
	difficulty := mode.UsualDifficulty(r.Preferences.Settings().Difficulty)
	return game.Request{Mode: mode, Difficulty: difficulty, Choices: r.choices[mode.Name]}
}

// openMode asks whatever has to be asked first, and then plays.
func (r *Router) openMode(mode game.Mode) { r.openModeWith(mode, nil) }

// openModeWith is like openMode. If the player is to choose a loadout, proposed may be the one to begin with.
func (r *Router) openModeWith(mode game.Mode, proposed *progress.Choice) {
	switch {
	case mode.Saved:
		r.openCampaign(mode, proposed)
	case mode.Builds && !mode.Daily:
		r.openLoadout(mode, proposed)
	case len(mode.Facts().Options) > 0:
		r.openModeOptions(mode)
	default:
		r.playMode(mode)
	}
}

func (r *Router) playMode(mode game.Mode) { r.start(live.Launch{Request: r.request(mode)}) }

// openCampaign asks first only if there is a run to continue.
func (r *Router) openCampaign(mode game.Mode, proposed *progress.Choice) {
	saved, err := r.Files.LoadCampaign()
	if err != nil {
		r.Window.Warn(live.CampaignNotSaved(err))
	}
	newRun := func() { r.openLoadout(mode, proposed) }
	if saved == nil {
		newRun()
		return
	}
	hint := fmt.Sprintf("Arena %d on %s, with %s points", nextArena(saved), saved.Difficulty, format.Count(saved.Score))
	menu := &ui.Menu{Window: r.Window, Title: format.Upper(mode.Name), Width: 44, Items: []ui.Item{
		{
			Label: "Continue", Hint: hint,
			Select: func() { r.start(live.Launch{Request: saved.Request(mode), Continue: true}) },
		},
		{Label: "New run", Hint: "Replaces that run after one arena", Select: newRun},
	}}
	menu.Above = func() string {
		loadout, heat := game.LoadoutOf(saved.Checkpoint.Upgrades)
		return r.Window.Theme.Quiet.Render("Saved: " + describeChoice(progress.Choice{Loadout: loadout, Heat: heat}))
	}
	r.Window.Push(menu)
}

// nextArena counts from one.
func nextArena(saved *save.Campaign) int {
	if saved.Checkpoint.Cleared {
		return saved.Checkpoint.Stage + 2
	}
	return saved.Checkpoint.Stage + 1
}

func (r *Router) openModeOptions(mode game.Mode) {
	items := []ui.Item{
		{Label: "Start", Hint: "? shows the controls once you are in", Select: func() { r.playMode(mode) }},
		difficultyItem(r.Preferences.Settings(), "How well the bots play"),
	}
	current := func() game.Request { return r.request(mode) }
	change := func(request game.Request) { r.choices[mode.Name] = request.Choices }
	items = append(items, optionItems(current, change)...)
	r.Window.Push(&ui.Menu{Window: r.Window, Title: format.Upper(mode.Name), Width: 46, Items: items})
}

func difficultyItem(s *settings.Settings, hint string) ui.Item {
	return ui.Item{
		Label: "Difficulty", Hint: hint,
		Value: func() string { return s.Difficulty.String() },
		Adjust: func(step int) {
			s.Difficulty = levels.Difficulty(ui.Cycle(int(s.Difficulty), step, len(levels.Difficulties())))
		},
	}
}

// optionItems has an item for each option of a request's game that can be chosen.
func optionItems(current func() game.Request, change func(game.Request)) []ui.Item {
	options := current().Mode.Facts().Options
	var items []ui.Item
	for n, option := range options {
		if current().Party && option.InParty != "" {
			continue
		}
		items = append(items, ui.Item{
			Label: option.Label, Hint: option.Hint,
			Value: func() string { return current().Choices.Value(options, n) },
			Adjust: func(step int) {
				changed := current()
				changed.Choices.Turn(options, n, step)
				change(changed)
			},
		})
	}
	return items
}

func (r *Router) openLevels() {
	files, err := r.Files.LevelFiles()
	if len(files) == 0 {
		r.Window.Push(ui.NewMessage(r.Window, "NO LEVELS", cmp.Or(err, errors.New("the levels folder is empty"))))
		return
	}
	menu := &ui.Menu{Window: r.Window, Title: "YOUR LEVELS", Width: 48}
	for _, file := range files {
		menu.Items = append(menu.Items, r.levelItem(file))
	}
	r.Window.Push(menu)
}

// levelItem reads its file again when it is selected, so that an author can edit
// and retry without leaving.
func (r *Router) levelItem(file string) ui.Item {
	const longestName = 60
	play := func() {
		request := r.request(game.FileMode())
		request.File = file
		r.start(live.Launch{Request: request})
	}
	name := plain.Text(file, longestName)
	title, err := r.levelName(file)
	if err != nil {
		broken := func() string { return "broken" }
		return ui.Item{Label: name, Hint: "Select it to see what is wrong", Value: broken, Select: play}
	}
	return ui.Item{Label: title, Hint: name, Select: play}
}

func (r *Router) levelName(file string) (string, error) {
	level, err := r.Files.ReadLevel(file)
	if err != nil {
		return "", err
	}
	spec, err := level.Load(levels.Normal)
	if err != nil {
		return "", err
	}
	return spec.Name, nil
}
