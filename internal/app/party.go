package app

import (
	"neonbreak/internal/format"
	"neonbreak/internal/game"
	"neonbreak/levels"
)

// openParty asks for a party game's options, which are kept until the player quits.
func (a *App) openParty(mode string) {
	m := &menu{app: a, scene: partyScene, title: format.Upper(mode), width: 46, leave: a.back, leaving: "back"}
	m.items = append([]item{
		{label: "Start", hint: "? shows the controls once you are in", act: func() { a.playMode(mode) }},
		a.difficultyItem("How well the bots play"),
	}, optionItems(func() game.Request { return a.wish(mode) }, func(w game.Request) { a.choices[mode] = w.Choices })...)
	a.push(m)
}

func (a *App) wish(mode string) game.Request {
	return game.Request{Mode: mode, Difficulty: a.difficulty(), Choices: a.choices[mode]}
}

func (a *App) difficultyItem(hint string) item {
	return item{
		label: "Difficulty", hint: hint, value: func() string { return a.difficulty().String() },
		adjust: func(step int) { a.settings.Difficulty = cycle(a.settings.Difficulty, step, len(levels.Difficulties())) },
	}
}

// optionItems has one for each option of a wish's game that can be chosen.
func optionItems(wish func() game.Request, change func(game.Request)) (items []item) {
	options := game.Of(wish().Mode).Facts().Options
	for n, option := range options {
		if wish().Party && option.InParty != "" {
			continue
		}
		items = append(items, item{
			label: option.Label, hint: option.Hint,
			value: func() string { return wish().Choices.Value(options, n) },
			adjust: func(step int) {
				changed := wish()
				changed.Choices.Turn(options, n, step)
				change(changed)
			},
		})
	}
	return items
}
