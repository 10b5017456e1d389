package screens

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/term"
)

// wideMenu holds the longest line about a hull, an upgrade or an enemy.
const wideMenu = 68

// The items of the loadout screen.
const (
	startItem = iota
	hullItem
	weaponItem
	heatItem
)

// loadoutScreen chooses the hull, the weapon and the heat before a run. Those that are locked can be looked at.
type loadoutScreen struct {
	ui.Menu
	record  progress.Record
	choice  progress.Choice
	preview *preview
	play    func(progress.Choice)
}

// loadProgress tells the player of a failure, and then goes on as for a newcomer.
func (r *Router) loadProgress() progress.Record {
	record, err := r.Files.LoadProgress()
	if err != nil {
		r.Window.Warn(live.ProgressNotSaved(err))
	}
	return record
}

func (r *Router) rememberChoice(choice progress.Choice) {
	if err := r.Files.AddProgress(progress.Record{Choice: &choice}); err != nil {
		r.Window.Warn(live.ProgressNotSaved(err))
	}
}

// openLoadout plays at once if there is nothing to choose. It begins with the last choice unless one is proposed.
func (r *Router) openLoadout(mode game.Mode, proposed *progress.Choice) {
	record := r.loadProgress()
	if !record.HasChoice() {
		r.playMode(mode)
		return
	}
	l := &loadoutScreen{record: record, choice: record.LastChoice(), preview: r.newPreview()}
	if proposed != nil {
		l.choice = *proposed
	}
	l.play = func(choice progress.Choice) {
		r.rememberChoice(choice)
		request := r.request(mode)
		request.Loadouts = []game.Loadout{choice.Loadout}
		request.Heat = choice.Heat
		r.start(live.Launch{Request: request})
	}
	l.Menu = ui.Menu{Window: r.Window, Title: format.Upper(mode.Name), Width: wideMenu, Below: l.composeNote}
	l.refresh()
	r.Window.Push(l)
}

func (l *loadoutScreen) refresh() {
	choice := &l.choice
	l.preview.show(choice.Loadout)
	l.Items = []ui.Item{
		startItem:  {Label: "Start", Hint: describeChoice(*choice), Select: l.start},
		hullItem:   l.partItem("Hull", game.Hulls(), &choice.Hull),
		weaponItem: l.partItem("Weapon", game.Weapons(), &choice.Weapon),
		heatItem: {
			Label: "Heat", Hint: describeHeat(choice.Heat),
			Value: func() string { return markLocked(strconv.Itoa(choice.Heat), l.lockOf(heatItem)) },
			Adjust: func(step int) {
				// The first locked step is shown too, with what opens it.
				steps := min(l.record.OpenHeat()+1, len(game.Hardships())) + 1
				choice.Heat = ui.Cycle(choice.Heat, step, steps)
				l.refresh()
			},
		},
	}
}

func (l *loadoutScreen) partItem(label string, parts []string, chosen *string) ui.Item {
	return ui.Item{
		Label: label, Hint: game.AboutUpgrade(*chosen),
		Value: func() string { return markLocked(*chosen, l.lockOfPart(*chosen)) },
		Adjust: func(step int) {
			*chosen = turn(parts, *chosen, step)
			l.refresh()
		},
	}
}

// turn is the name that is some steps round a list from another.
func turn(names []string, from string, step int) string {
	return names[ui.Cycle(max(0, slices.Index(names, from)), step, len(names))]
}

func markLocked(value, lock string) string {
	if lock != "" {
		return value + " (locked)"
	}
	return value
}

// lockOf says what would unlock the value of an item. It is empty if that is open.
func (l *loadoutScreen) lockOf(item int) string {
	switch {
	case item == hullItem:
		return l.lockOfPart(l.choice.Hull)
	case item == weaponItem:
		return l.lockOfPart(l.choice.Weapon)
	case item == heatItem && l.choice.Heat > l.record.OpenHeat():
		return progress.HeatKey(l.choice.Heat)
	}
	return ""
}

func (l *loadoutScreen) lockOfPart(part string) string {
	challenge, locked := l.record.Lock(part)
	if !locked {
		return ""
	}
	if figure := l.record.Figure(challenge); figure != "" {
		return challenge.About + " (" + figure + ")"
	}
	return challenge.About
}

// firstLocked is the first item whose value is locked, or else the start.
func (l *loadoutScreen) firstLocked() int {
	for item := range l.Items {
		if l.lockOf(item) != "" {
			return item
		}
	}
	return startItem
}

// start goes to what is locked, if anything is, so that the player reads why.
func (l *loadoutScreen) start() {
	if item := l.firstLocked(); item != startItem {
		l.MoveTo(item)
		return
	}
	l.play(l.choice)
}

func (l *loadoutScreen) composeNote() string {
	t := &l.Window.Theme
	lock := l.lockOf(l.Cursor)
	if l.Cursor == startItem {
		lock = l.lockOf(l.firstLocked())
	}
	switch {
	case lock != "":
		return t.Hue(neon.Yellow).Render("To unlock: " + lock)
	case l.Cursor == heatItem && l.choice.Heat > 1:
		earlier := slices.Clone(game.Hardships()[:l.choice.Heat-1])
		slices.Reverse(earlier)
		return t.Quiet.Render("On top of " + format.Words(strings.Join(earlier, ", ")))
	}
	return ""
}

func describeChoice(choice progress.Choice) string {
	text := choice.Hull + " hull · " + choice.Weapon
	if choice.Heat > 0 {
		text += fmt.Sprintf(" · heat %d", choice.Heat)
	}
	return text
}

func describeHeat(heat int) string {
	if heat == 0 {
		return "Each step adds a hardship, and raises your score"
	}
	hardship := game.Hardships()[heat-1]
	return format.Upper(hardship) + ": " + game.AboutUpgrade(hardship)
}

func (l *loadoutScreen) Traits() ui.Traits {
	return ui.Traits{Opaque: true, Help: true, MaxFPS: demoFPS}
}

func (l *loadoutScreen) Update() bool { return l.preview.update(l.Window, l.onTop()) }

func (l *loadoutScreen) onTop() bool { return l.Window.Top() == ui.Screen(l) }

func (l *loadoutScreen) Draw(c *term.Canvas) {
	// A large window has a margin below the menu.
	const leastMenuRows, menuShare = 11, 3
	menuRows := max(leastMenuRows, l.Window.Rows/menuShare)
	if l.InnerWidth() < wideMenu {
		// The hint takes a second row.
		menuRows++
	}
	l.preview.draw(l.Window.Surface, menuRows)
	if l.onTop() {
		l.DrawBelow(c, l.Window.Rows-menuRows)
	}
}
