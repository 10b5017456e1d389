package push

import (
	"slices"

	"neonbreak/input"
	"neonbreak/internal/draw/fx"
	"neonbreak/world/push"
)

func (c *controller) WriteHints(o *fx.Overlay) {
	o.Hints = slices.Concat(c.hints(), o.Hints)
	if c.Window.Pad.InHand {
		o.Hints = c.padHints()
	}
	c.advice = c.writeAdvice()
	if code := c.RoomCode(); code != "" {
		o.Status = []string{code}
	}
}

func (c *controller) hints() []fx.Hint {
	keys := &c.Window.Keys
	choiceHint := func(key, does string, choice uint8) fx.Hint {
		return fx.Hint{Key: key, Does: does, Act: func() { c.choose(choice) }}
	}
	step := fx.Hint{Key: keys.StickName(input.MoveUp), Does: "step"}
	punch := fx.Hint{Key: keys.Name(input.Dash), Does: "punch", Act: func() { c.punch = true }}
	changeSkin := choiceHint("c", "skin", push.ChooseAgain)
	switch {
	case c.player().State == push.Picking:
		return nil
	case c.world.Phase != push.Waiting:
		return []fx.Hint{step, punch}
	case c.world.Host() != c.Seat():
		return []fx.Hint{step, punch, changeSkin}
	}
	hints := []fx.Hint{
		punch,
		changeSkin,
		choiceHint("n", "drop bot", push.ChooseDropBot),
		choiceHint("b", "add bot", push.ChooseAddBot),
		{Key: "enter", Does: "start", Act: c.startRound},
	}
	if c.world.CanEnd() {
		hints = append(hints, fx.Hint{Key: "g", Does: "end game", Act: c.offerToEnd})
	}
	return hints
}

func (c *controller) writeAdvice() string {
	state := c.player().State
	switch {
	case state == push.Picking:
		return ""
	case c.world.Phase == push.Waiting:
		return c.waitingRoomAdvice()
	case state == push.Benched:
		return " You are in the next round "
	case state == push.Ghost && c.world.Phase == push.Playing:
		return " A ghost's punch puts out fire "
	}
	return ""
}

func (c *controller) waitingRoomAdvice() string {
	switch {
	case c.world.Host() < 0:
		return ""
	case c.world.Host() != c.Seat():
		return " Practise until " + c.view.NameOf(c.world.Host()) + " starts "
	case c.world.CanStart() && c.world.CanEnd():
		return " ENTER starts · G ends the game "
	case c.world.CanStart():
		return " Practise on the bot · ENTER starts "
	case c.Solo():
		return " B adds a bot to play against "
	}
	return " Wait for a friend, or B adds a bot "
}

func (c *controller) FillOverlay(o *fx.Overlay) {
	if c.InControl() {
		o.Caption = c.advice
	}
}
