package screens

import (
	"context"
	"fmt"
	"time"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/save/scores"
	"neonbreak/term"
)

// today is what the title says of the daily.
type today struct {
	router *Router
	streak progress.Streak
	// left is the time until the next daily, in whole minutes.
	left time.Duration
	// stopClock ends the wait for the next minute.
	stopClock func()
	// rival is nil until it has been loaded. asked is what that load was for, and stop ends it.
	rival *opponent
	asked rivalQuery
	stop  func()
}

// rivalQuery is all that today's rival depends on while the title is shown.
type rivalQuery struct {
	day       progress.Day
	recovered scores.Progress
}

// refresh follows the clock, and reports whether the daily may be another than before.
func (t *today) refresh() (changed bool) {
	const day = 24 * time.Hour
	r := t.router
	now := r.Window.Now
	left := now.Truncate(day).Add(day).Sub(now.Truncate(time.Minute))
	if left != t.left {
		t.left = left
		r.Window.Relayout()
		t.awaitNextMinute()
	}
	query := rivalQuery{day: progress.DayOf(now), recovered: r.recovery.progress}
	if query == t.asked {
		return false
	}
	t.asked = query
	t.streak = r.loadProgress().Streak
	t.rival = nil
	t.stop()
	t.stop = r.loadTodaysRival(func(rival opponent) { t.rival = &rival })
	return true
}

// awaitNextMinute has the title updated once more, since nothing else wakes one that is left alone.
func (t *today) awaitNextMinute() {
	r := t.router
	wait := r.Window.Now.Truncate(time.Minute).Add(time.Minute).Sub(r.Window.Now)
	t.stopClock()
	t.stopClock = r.Go(func(ctx context.Context) {
		select {
		case <-time.After(wait):
			r.Post(ctx, func() {})
		case <-ctx.Done():
		}
	})
}

// describe is the streak and the time left. A streak that today has yet to add to says so, if there is room.
func (t *today) describe(cols int) string {
	now := t.router.Window.Now
	left := fmt.Sprintf("%dh %02dm left", t.left/time.Hour, t.left%time.Hour/time.Minute)
	days := t.streak.Days(now)
	if days == 0 {
		return left
	}
	plain := fmt.Sprintf("%d-day streak · %s", days, left)
	urging := "keep your " + plain
	if t.streak.Includes(progress.DayOf(now)) || term.Width(urging) > cols {
		return plain
	}
	return urging
}

// describeRival is a line of at most some columns, or empty. With offerKey it names the key that races them.
func (t *today) describeRival(cols int, offerKey bool) string {
	if t.rival == nil {
		return ""
	}
	theme := &t.router.Window.Theme
	label, name := "Daily rival: ", t.rival.name
	if name == fx.OwnName {
		label, name = "Daily: ", "you lead with"
	}
	score := " " + format.Count(t.rival.score)
	key := ""
	if offerKey {
		key = "  " + theme.Hint(ui.RaceKey, "race")
	}
	room := func() int { return cols - lipgloss.Width(label+score+key) }
	if term.Width(name) > room() {
		label = "Daily: "
	}
	return theme.Quiet.Render(label) + theme.Accent.Render(ui.Truncate(name, room())+score) + key
}
