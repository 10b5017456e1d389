package app

import (
	"strings"

	"neonbreak/input"
	"neonbreak/internal/store"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// The lessons of practice, in the order they are taught.
const (
	lessonMove = iota
	lessonFire
	lessonDash
	lessonKeyAim
	lessonAutofire
	lessonCount
)

// coach prompts for each control until it has been used. Practice teaches them
// one at a time, and other games open with one line.
type coach struct {
	learned [lessonCount]bool
	lessons [lessonCount]string
	// graduation follows the last lesson, and afterword the end of a game.
	opening, graduation, afterword string
}

func (c *coach) write(a *App) {
	name := func(action input.Action) string { return strings.ToUpper(a.keyName(action)) }
	move, aim := a.stickName(input.MoveUp), a.stickName(input.AimUp)
	c.lessons = [lessonCount]string{
		lessonMove:     " 1/5  Move with " + move + " or the arrows ",
		lessonFire:     " 2/5  Aim with the mouse and hold its button to fire ",
		lessonDash:     " 3/5  " + name(input.Dash) + " dashes: nothing can hurt you in a dash ",
		lessonKeyAim:   " 4/5  " + aim + " aim and fire without a mouse ",
		lessonAutofire: " 5/5  " + name(input.Autofire) + " turns autofire on and off ",
	}
	c.opening = " " + move + " move · mouse or " + aim + " fire · " + name(input.Dash) + " dash "
	c.graduation = " Ready! " + name(input.Pause) + " pauses and leads to the menu, " + name(input.Mute) + " mutes "
	c.afterword = " " + name(input.Restart) + " to play again "
	if a.settings.PointerOnly == store.On {
		c.lessons = [lessonCount]string{lessonMove: " Tap or drag to fly ", lessonDash: " Tap DASH to pass through danger "}
		c.opening, c.graduation, c.afterword = c.lessons[lessonMove], " Ready! PAUSE leads to the menu ", " Tap to play again "
	}
}

func (c *coach) watch(intent input.Intent, h *helm, s *stage) {
	w, me := s.world, s.me()
	for lesson, done := range [lessonCount]bool{
		lessonMove:     me.Travel() != world.Vec{},
		lessonFire:     w.Kills > 0,
		lessonDash:     me.Dash > 0,
		lessonKeyAim:   intent.Aimer == input.ByKeys,
		lessonAutofire: h.autofire,
	} {
		c.learned[lesson] = c.learned[lesson] || done
	}
}

func (c *coach) advice(w *arena.World) string {
	const openingTicks = 10 * world.TickRate
	if !w.Spec.Rules.Repeat {
		if w.Time > openingTicks || c.learned[lessonMove] && c.learned[lessonFire] {
			return ""
		}
		return c.opening
	}
	for lesson, text := range c.lessons {
		if !c.learned[lesson] && text != "" {
			return text
		}
	}
	return c.graduation
}

// keyName is the first key of an action, as it is labelled.
func (a *App) keyName(action input.Action) string {
	if key := a.bindings.Label(action, 0); key != 0 {
		return key.String()
	}
	return "-"
}

// stickName is the four keys from first on, such as "WASD".
func (a *App) stickName(first input.Action) string {
	names, separator := make([]string, 4), ""
	for i := range names {
		if names[i] = strings.ToUpper(a.keyName(first + input.Action(i))); len([]rune(names[i])) > 1 {
			separator = "/"
		}
	}
	return strings.Join(names, separator)
}
