package app

import (
	"neonbreak/input"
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
	// graduation follows the last lesson.
	opening, graduation string
}

func (c *coach) write(a *App) {
	name := a.keyLabel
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
	if a.touch() {
		c.lessons = [lessonCount]string{lessonMove: " Tap or drag to fly ", lessonDash: " Tap DASH to pass through danger "}
		c.opening, c.graduation = c.lessons[lessonMove], " Ready! PAUSE leads to the menu "
	}
}

func (c *coach) watch(intent input.Intent, f *fight) {
	w, me := f.world, f.me()
	for lesson, done := range [lessonCount]bool{
		lessonMove:     me.Travel() != world.Vec{},
		lessonFire:     w.Kills > 0,
		lessonDash:     me.Dash > 0,
		lessonKeyAim:   intent.Aimer == input.ByKeys,
		lessonAutofire: f.helm.autofire,
	} {
		c.learned[lesson] = c.learned[lesson] || done
	}
}

func (c *coach) advice(w *arena.World, practice bool) string {
	const openingTicks = 10 * world.TickRate
	if !practice {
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
