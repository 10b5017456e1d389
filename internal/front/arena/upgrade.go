package arena

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/format"
	"neonbreak/internal/ui"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const rerollKey, repairKey = 'r', 'h'

// upgradeScreen is the pick between arenas. It only sends choices: the world
// decides what they do. Its cursor and its zones are values of Command.Choice.
type upgradeScreen struct {
	*controller
	cursor int
	panel  ui.Panel
	shown  offerState
}

// offerState is all that can change on the screen without a key being pressed.
type offerState struct {
	offer              arena.Offer
	scrap, secondsLeft int
}

func newUpgradeScreen(c *controller) *upgradeScreen {
	c.Reflexes.Interrupt()
	return &upgradeScreen{controller: c, cursor: arena.ChoosePick}
}

func (u *upgradeScreen) Traits() ui.Traits { return ui.Traits{GameRuns: true, Help: true} }

func (u *upgradeScreen) secondsLeft() int { return format.SecondsLeft(u.world.ChoiceLeft()) }

func (u *upgradeScreen) Update() bool {
	if u.world.Phase != arena.Choosing {
		u.Window.Pop()
		return false
	}
	state := offerState{offer: u.ship().Offer, scrap: u.ship().Scrap, secondsLeft: u.secondsLeft()}
	if state != u.shown {
		u.shown = state
		u.Window.Relayout()
	}
	return false
}

func (u *upgradeScreen) Handle(e input.Event, at time.Time) {
	if ui.Escapes(e) || u.Window.Keys.Pressed(e, input.Pause) {
		u.OpenPause()
		return
	}
	if u.Reflexes.Blocks(e, at) {
		return
	}
	zone, onZone := u.panel.ZoneAt(e)
	switch {
	case e.Kind == input.MouseMove && onZone:
		u.moveTo(zone)
	case ui.Clicked(e) && onZone:
		u.choose(zone)
	case e.Kind == input.KeyDown:
		u.handleKey(e)
	}
}

func (u *upgradeScreen) handleKey(e input.Event) {
	action := u.Window.Keys.MenuAction(e)
	switch {
	case ui.Confirms(e):
		u.choose(u.cursor)
	case e.Key >= '1' && e.Key < '1'+arena.OfferSize:
		u.choose(arena.ChoosePick + int(e.Key-'1'))
	case ui.Sideways(action) != 0:
		u.moveBy(ui.Sideways(action))
	case action == input.MoveUp:
		u.moveTo(arena.ChoosePick)
	case action == input.MoveDown:
		u.moveTo(arena.ChooseReroll)
	case e.Is(rerollKey):
		u.choose(arena.ChooseReroll)
	case e.Is(repairKey):
		u.choose(arena.ChooseRepair)
	default:
		u.Window.Shortcut(e)
	}
}

// exists is false for a card beyond the end of a short offer.
func (u *upgradeScreen) exists(choice int) bool {
	return choice >= arena.ChooseReroll || choice-arena.ChoosePick < u.ship().Offer.Count
}

func (u *upgradeScreen) moveBy(step int) {
	next := u.cursor
	for {
		next = arena.ChoosePick + ui.Cycle(next-arena.ChoosePick, step, arena.ChooseRepair)
		if u.exists(next) {
			u.moveTo(next)
			return
		}
	}
}

func (u *upgradeScreen) moveTo(choice int) {
	if choice == u.cursor {
		return
	}
	u.cursor = choice
	u.Window.Play(sound.MenuMove)
	u.Window.Relayout()
}

func (u *upgradeScreen) allowed(choice int) bool {
	switch choice {
	case arena.ChooseReroll:
		return u.world.CanReroll(u.ship())
	case arena.ChooseRepair:
		return u.world.CanRepair(u.ship())
	}
	return u.exists(choice)
}

func (u *upgradeScreen) choose(choice int) {
	if u.allowed(choice) {
		u.Window.Play(sound.MenuPick)
		u.Session.Send(world.Command{Choice: uint8(choice)})
		return
	}
	u.Window.Play(sound.Refuse)
	ship := u.ship()
	if choice == arena.ChooseRepair && ship.HP == ship.Stats.Count(arena.StatHP) {
		u.Window.Notify("Your HP is full")
	} else if choice >= arena.ChooseReroll {
		u.Window.Notify("Not enough scrap")
	}
}
