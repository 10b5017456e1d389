package arena

import (
	"fmt"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// The lessons of a tutorial, in the order they are taught.
const (
	lessonMove = iota
	lessonFire
	lessonDash
	lessonKeyAim
	lessonAutofire
	lessonDiagonal
	lessonCount
)

// coach prompts for each control until it has been used. A tutorial teaches them
// one at a time, and other games open with one line.
type coach struct {
	learned [lessonCount]bool
	// fetches is set once the player has been seen to go for shards.
	fetches bool
	// gateSeenAt is zero until there has been a gate.
	gateSeenAt int
	// A lesson with no text is left out.
	lessons [lessonCount]string
	// reminder opens a game that is no tutorial, and graduation follows the last lesson.
	reminder, graduation string
	// unarmedReminder takes the place of reminder in a game with no gun.
	unarmedReminder string
}

// write words everything for the player's own keys.
func (c *coach) write(keys *ui.Keys, touch, bombs bool) {
	if touch {
		c.lessons = [lessonCount]string{
			lessonMove: " Tap or drag to fly ",
			lessonDash: " Tap DASH to pass through danger ",
		}
		c.reminder = c.lessons[lessonMove]
		c.unarmedReminder = c.reminder
		c.graduation = " Ready! PAUSE leads to the menu "
		return
	}
	move := keys.StickName(input.MoveUp)
	aim := keys.StickName(input.AimUp)
	dash := keys.UpperName(input.Dash)
	c.graduation = fmt.Sprintf(" Ready! %s leads to the menu, %s mutes ",
		keys.UpperName(input.Pause), keys.UpperName(input.Mute))
	if keys.MouseSteers {
		c.writeForMouse(keys, bombs)
		return
	}
	c.lessons = [lessonCount]string{
		lessonMove:     " 1/5  Move with " + move + " or the arrows ",
		lessonFire:     " 2/5  Aim with the mouse, and hold to fire ",
		lessonDash:     " 3/5  " + dash + " dashes, safe from harm ",
		lessonKeyAim:   " 4/5  " + aim + " aim and fire without a mouse ",
		lessonAutofire: " 5/5  " + keys.UpperName(input.Autofire) + " turns autofire on and off ",
	}
	fire := "mouse or " + aim
	if keys.Binds(input.LeftButton) {
		fire = aim
		c.lessons[lessonFire] = " 2/5  Fire with " + aim + " "
	}
	c.unarmedReminder = " " + move + " move · " + dash + " dash "
	c.reminder = " " + move + " move · " + fire + " fire · " + dash + " dash "
	if bombs {
		c.reminder += "· " + keys.UpperName(input.Bomb) + " bomb "
	}
}

func (c *coach) writeForMouse(keys *ui.Keys, bombs bool) {
	aim := keys.StickName(input.MoveUp)
	dash, bomb := mouseHints(keys)
	dashLesson := "A click dashes, safe from harm "
	if keys.Binds(input.LeftButton) {
		dashLesson = keys.UpperName(input.Dash) + " dashes, safe from harm "
	}
	c.lessons = [lessonCount]string{
		lessonMove:     " 1/4  Point, and the ship flies there ",
		lessonDash:     " 2/4  " + dashLesson,
		lessonKeyAim:   " 3/4  Tap " + aim + " to aim the gun ",
		lessonDiagonal: " 4/4  Two keys at once aim between them ",
	}
	c.unarmedReminder = " mouse flies · " + dash + " dash "
	c.reminder = " mouse flies · " + aim + " aim · " + dash + " dash "
	if keys.GunAimsItself {
		c.lessons = [lessonCount]string{
			lessonMove: " 1/2  Point, and the ship flies there ",
			lessonDash: " 2/2  " + dashLesson,
		}
		c.reminder = c.unarmedReminder
	}
	if bombs {
		c.reminder += "· " + bomb + " bomb "
	}
}

// watch notes the controls that the player is using.
func (c *coach) watch(intent input.Intent, player *controller) {
	ship := player.ship()
	inUse := [lessonCount]bool{
		lessonMove:     ship.Travel() != world.Vec{},
		lessonFire:     player.world.Kills > 0,
		lessonDash:     ship.Dash > 0,
		lessonKeyAim:   intent.Aimer == input.ByKeys,
		lessonAutofire: player.steering.autofire,
		lessonDiagonal: intent.AimX != 0 && intent.AimY != 0,
	}
	if player.mouseSteers() && !player.Window.Keys.GunAimsItself {
		// The gun kills by itself, so it is aiming that has to be learned.
		inUse[lessonKeyAim] = intent.AimX != 0 || intent.AimY != 0
		inUse[lessonFire] = inUse[lessonFire] && inUse[lessonKeyAim]
	}
	for lesson, used := range inUse {
		c.learned[lesson] = c.learned[lesson] || used
	}
}

func (c *coach) nextLesson() string {
	for lesson, text := range c.lessons {
		if !c.learned[lesson] && text != "" {
			return text
		}
	}
	return c.graduation
}

// advise is the line for a game that is no tutorial: its odd rule, then the controls, and then how to score.
func (c *coach) advise(w *arena.World) string {
	const ruleTicks, shardTicks, enoughShards = 6 * world.TickRate, 30 * world.TickRate, 5
	rules := &w.Spec.Rules
	c.fetches = c.fetches || rules.DropsShards() && w.Multiplier() > enoughShards
	reminder := c.reminderAt(w.Time)
	switch {
	case rules.Unarmed && w.Time < ruleTicks:
		return " No gun: fly through gates to set them off "
	case rules.Zones > 0 && w.Time < ruleTicks:
		return " Your gun works only inside the circles "
	case reminder != "" && !rules.Unarmed:
		return reminder
	case reminder != "" && !c.learned[lessonMove]:
		return c.unarmedReminder
	case !rules.Unarmed && c.explainsGates(w):
		return " Fly through gates: only the red ends hurt "
	case rules.DropsShards() && !c.fetches && w.Kills > 0 && w.Time < shardTicks:
		return " Fetch the shards to multiply your score "
	}
	return ""
}

// explainsGates is true for the first seconds in which there is a gate.
func (c *coach) explainsGates(w *arena.World) bool {
	const shownTicks = 5 * world.TickRate
	for i := 0; i < len(w.Enemies) && c.gateSeenAt == 0; i++ {
		if w.KindOf(&w.Enemies[i]).Link == arena.GateLink {
			c.gateSeenAt = w.Time
		}
	}
	return c.gateSeenAt > 0 && w.Time-c.gateSeenAt < shownTicks
}

// reminderAt is empty once the player has moved and killed, or the game is some ticks old.
func (c *coach) reminderAt(ticks int) string {
	const reminderTicks = 10 * world.TickRate
	if ticks > reminderTicks || c.learned[lessonMove] && c.learned[lessonFire] {
		return ""
	}
	return c.reminder
}
