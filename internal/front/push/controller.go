package push

import (
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/front"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/push"
)

const (
	// After the pointer has moved, it decides the facing for pointerHold.
	pointerHold = 1500 * time.Millisecond
	// turnSettle lets both keys of a diagonal come up without turning to whichever was slower.
	turnSettle = 90 * time.Millisecond
)

// controller is Push's front.Controller.
type controller struct {
	front.Context
	world *push.World
	view  *View

	facing                push.Cell
	pointedAt, diagonalAt time.Time
	// punch and choices wait to be sent, one choice a tick.
	punch   bool
	choices []uint8
	// skinConfirmed is set from the confirming of a skin until the world has answered.
	skinConfirmed bool

	// hintsFor is the situation that the hints and the advice were written for.
	hintsFor situation
	advice   string
}

// situation is all that the hints depend on.
type situation struct {
	phase       push.Phase
	state       push.State
	host, ready int
}

// NewController is part of front.Front.
func (Front) NewController(context front.Context, _ front.Controller) front.Controller {
	context.Window.Controls.SetStepping(true)
	c := &controller{Context: context, world: context.World.(*push.World), view: context.View.(*View)}
	c.facing = c.player().Facing
	return c
}

func (c *controller) player() *push.Player { return &c.world.Players[c.Seat()] }

func (c *controller) choose(choice uint8) {
	const maxWaiting = 16
	if len(c.choices) < maxWaiting {
		c.choices = append(c.choices, choice)
	}
}

// startRound says why it cannot, unless a choice on its way may change that.
func (c *controller) startRound() {
	if !c.world.CanStart() && len(c.choices) == 0 && !c.skinConfirmed {
		c.Window.Play(sound.Refuse)
		if slices.ContainsFunc(c.world.Players[:], func(p push.Player) bool { return p.State == push.Picking }) {
			c.Window.Notify("Someone is still picking a skin")
		} else {
			c.Window.Notify("A round needs two players: B adds a bot")
		}
	}
	c.choose(push.ChooseStart)
}

func (c *controller) Handle(e input.Event) bool {
	if c.player().State == push.Picking && !c.skinConfirmed {
		return c.handlePicker(e)
	}
	switch {
	case e.Kind == input.MouseMove:
		c.pointedAt = c.Window.Now
	case e.Kind == input.MouseDown:
		c.pointedAt = c.Window.Now
		// With touch controls, a tap further off is a step instead.
		if !c.Touch() || c.view.CellAt(e.Col, e.Row).Steps(c.player().At) <= 1 {
			c.punch = true
		}
	case c.FiresOnce(e):
		c.punch = true
	case e.Kind == input.KeyDown && c.world.Phase == push.Waiting && c.Window.Keys.Unbound(e):
		c.handleWaitingRoom(e)
	}
	return false
}

func (c *controller) handleWaitingRoom(e input.Event) {
	isHost := c.world.Host() == c.Seat()
	switch {
	case e.Is('c'):
		c.choose(push.ChooseAgain)
	case isHost && e.Key == input.Enter:
		c.startRound()
	case isHost && e.Is('b'):
		c.choose(push.ChooseAddBot)
	case isHost && e.Is('n'):
		c.choose(push.ChooseDropBot)
	case isHost && e.Is('g') && c.world.CanEnd():
		c.offerToEnd()
	}
}

// offerToEnd asks first, since a stray key would end the match for everyone.
func (c *controller) offerToEnd() {
	const width = 40
	end := func() {
		c.choose(push.ChooseEnd)
		c.Window.Pop()
	}
	c.Window.Push(&ui.Menu{
		Window: c.Window, Title: "STOP HERE?", Width: width,
		Items: []ui.Item{
			{Label: "Play on", Hint: "Back to the waiting room", Select: c.Window.Pop},
			{Label: "End the game", Hint: "The highest score wins", Select: end},
		},
	})
}

func (c *controller) handlePicker(e input.Event) (taken bool) {
	places, onRow := c.view.skinAt(e.Col, e.Row)
	clickedSkin := ui.Clicked(e) && onRow
	sideways := ui.Sideways(c.Window.Keys.MenuAction(e))
	switch {
	case ui.Confirms(e), c.FiresOnce(e), clickedSkin && places == 0:
		c.choose(push.ChooseSkin)
		c.skinConfirmed = true
	case clickedSkin:
		c.scrollSkins(places)
	case e.Typed() && sideways != 0:
		c.scrollSkins(sideways)
	case e.Kind == input.WheelUp:
		c.scrollSkins(-1)
	case e.Kind == input.WheelDown:
		c.scrollSkins(1)
	default:
		return false
	}
	return true
}

// scrollSkins goes left for a negative number of places.
func (c *controller) scrollSkins(places int) {
	for range places {
		c.choose(push.ChooseNext)
	}
	for range -places {
		c.choose(push.ChoosePrevious)
	}
}

func (c *controller) Command(intent input.Intent) world.Command {
	intent = withPad(intent, c.Window.Pad.State)
	at := c.player().At
	move := push.Cell{X: intent.MoveX, Y: intent.MoveY}
	pointed := c.view.CellAt(intent.Pointer.Col, intent.Pointer.Row)
	towardsPointer := push.Nearest(world.V(pointed.X-at.X, pointed.Y-at.Y).Angle())
	now := c.Window.Now
	switch {
	case intent.Aimer == input.ByKeys && intent.Fire:
		c.facing = push.Cell{X: intent.AimX, Y: intent.AimY}
		c.pointedAt = time.Time{}
	case now.Sub(c.pointedAt) < pointerHold || intent.Pointer.Down:
		if pointed != at {
			c.facing = towardsPointer
		}
	case move.X != 0 && move.Y != 0:
		c.facing = move
		c.diagonalAt = now
	case move != push.Cell{} && now.Sub(c.diagonalAt) > turnSettle:
		c.facing = move
	}
	if c.Touch() && intent.Pointer.Down && pointed.Steps(at) > 1 {
		move = towardsPointer
	}
	command := world.Command{MoveX: int8(move.X), MoveY: int8(move.Y), Aim: c.facing.Heading()}
	if c.punch {
		command.Buttons = world.Fire
		c.punch = false
	}
	if len(c.choices) > 0 && !c.Session.Choosing() {
		command.Choice = c.choices[0]
		c.choices = c.choices[1:]
	}
	return command
}

func (c *controller) IdleCommand() world.Command { return world.Command{Aim: c.facing.Heading()} }

func (c *controller) Update() {
	if len(c.choices) == 0 && !c.Session.Choosing() {
		c.skinConfirmed = false
	}
	for _, e := range c.Events() {
		if e.Kind == push.EventAppear && int(e.Seat) == c.Seat() {
			c.facing = push.Nearest(e.Dir)
		}
	}
	now := situation{phase: c.world.Phase, state: c.player().State, host: c.world.Host(), ready: c.world.Ready()}
	if now != c.hintsFor {
		c.hintsFor = now
		c.Window.Relayout()
	}
}

func (c *controller) PlayerName(seat int) string {
	if c.world.Players[seat].State == push.Absent {
		return ""
	}
	return c.view.NameOf(seat)
}
