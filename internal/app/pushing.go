package app

import (
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/internal/format"
	pushfront "neonbreak/internal/front/push"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/push"
)

const (
	// After the pointer has moved, it keeps the facing from the keys for pointerHold.
	pointerHold = 1500 * time.Millisecond
	// turnSettle lets both keys of a diagonal come up without turning to whichever was slower.
	turnSettle = 90 * time.Millisecond
)

// pushing is the driver of Push.
type pushing struct {
	*play
	world *push.World
	view  *pushfront.View

	facing                push.Cell
	pointedAt, diagonalAt time.Time
	// punch and choices wait to be sent, one choice a tick.
	punch   bool
	choices []uint8
	// picked is set from the confirming of a skin until the world has answered.
	picked bool
	// written is what the texts were written for.
	written pushMoment
	advice  string
}

type pushMoment struct {
	phase push.Phase
	state push.State
	host  int
	ready int
}

func newPushing(p *play) driver {
	p.app.controls.SetStepping(true)
	d := &pushing{play: p, world: p.stage.world.(*push.World), view: p.stage.view.(*pushfront.View)}
	d.facing = d.me().Facing
	return d
}

func (d *pushing) me() *push.Player { return &d.world.Players[d.seat()] }

func (d *pushing) choose(choice uint8) {
	const mostWaiting = 16
	if len(d.choices) < mostWaiting {
		d.choices = append(d.choices, choice)
	}
}

func (d *pushing) start() {
	if !d.world.CanStart() && len(d.choices) == 0 && !d.picked {
		d.app.mixer.Play(sound.Refuse, 0, 0)
		picking := slices.ContainsFunc(d.world.Players[:], func(p push.Player) bool { return p.State == push.Picking })
		d.app.notify(either(picking, "Someone is still picking a skin", "A round needs two players: B adds a bot"))
	}
	d.choose(push.ChooseStart)
}

func (d *pushing) handle(e input.Event) bool {
	if d.me().State == push.Picking && !d.picked {
		return d.handlePicker(e)
	}
	switch {
	case e.Kind == input.MouseMove || e.Kind == input.MouseDown:
		d.pointedAt = d.app.now
		d.punch = d.punch || e.Kind == input.MouseDown && (!d.app.touch() || d.view.CellAt(e.Col, e.Row).Steps(d.me().At) <= 1)
	case d.app.fires(e):
		d.punch = true
	case e.Kind != input.KeyDown || d.world.Phase != push.Waiting || d.app.bindings.Action(e) != input.ActionCount:
	case e.Is('c'):
		d.choose(push.ChooseAgain)
	case d.world.Host() != d.seat():
	case e.Key == input.Enter:
		d.start()
	case e.Is('b'):
		d.choose(push.ChooseAddBot)
	case e.Is('n'):
		d.choose(push.ChooseDropBot)
	}
	return false
}

func (d *pushing) handlePicker(e input.Event) bool {
	places, onRow := d.view.SkinAt(e.Col, e.Row)
	switch direction := d.app.direction(e); {
	case confirms(e), d.app.fires(e), clicked(e) && onRow && places == 0:
		d.choose(push.ChooseSkin)
		d.picked = true
		return true
	case clicked(e) && onRow:
	case e.Typed() && (direction == input.MoveLeft || direction == input.MoveRight):
		places = stepOf(direction)
	case e.Kind == input.WheelUp || e.Kind == input.WheelDown:
		places = either(e.Kind == input.WheelUp, -1, 1)
	default:
		return false
	}
	for range max(places, -places) {
		d.choose(either[uint8](places < 0, push.ChoosePrevious, push.ChooseNext))
	}
	return true
}

func (d *pushing) command(intent input.Intent) world.Command {
	me, move := d.me(), push.Cell{X: intent.MoveX, Y: intent.MoveY}
	pointed := d.view.CellAt(intent.Pointer.Col, intent.Pointer.Row)
	towards := push.Nearest(world.V(pointed.X-me.At.X, pointed.Y-me.At.Y).Angle())
	switch now := d.app.now; {
	case intent.Aimer == input.ByKeys && intent.Fire:
		d.facing, d.pointedAt = push.Cell{X: intent.AimX, Y: intent.AimY}, time.Time{}
	case now.Sub(d.pointedAt) < pointerHold || intent.Pointer.Down:
		if pointed != me.At {
			d.facing = towards
		}
	case move.X != 0 && move.Y != 0:
		d.facing, d.diagonalAt = move, now
	case move != push.Cell{} && now.Sub(d.diagonalAt) > turnSettle:
		d.facing = move
	}
	if d.app.touch() && intent.Pointer.Down && pointed.Steps(me.At) > 1 {
		move = towards
	}
	c := world.Command{MoveX: int8(move.X), MoveY: int8(move.Y), Aim: d.facing.Heading()}
	if d.punch {
		c.Buttons, d.punch = world.Fire, false
	}
	if len(d.choices) > 0 && !d.stage.seat.Choosing() {
		c.Choice, d.choices = d.choices[0], d.choices[1:]
	}
	return c
}

func (d *pushing) rest() world.Command { return world.Command{Aim: d.facing.Heading()} }

func (d *pushing) update() {
	d.picked = d.picked && (len(d.choices) > 0 || d.stage.seat.Choosing())
	for _, e := range d.stage.events {
		if e.Kind == push.EventAppear && int(e.Seat) == d.seat() {
			d.facing = push.Nearest(e.Dir)
		}
	}
	if now := (pushMoment{d.world.Phase, d.me().State, d.world.Host(), d.world.Ready()}); now != d.written {
		d.written = now
		d.app.relayout()
	}
}

func (d *pushing) write(o *fx.Overlay) {
	a, w, state := d.app, d.world, d.me().State
	chooser := func(key, does string, choice uint8) fx.Hint {
		return fx.Hint{Key: key, Does: does, Act: func() { d.choose(choice) }}
	}
	hints := []fx.Hint{{Key: a.stickName(input.MoveUp), Does: "step"}, {Key: a.keyName(input.Dash), Does: "punch", Act: func() { d.punch = true }}}
	switch d.advice = ""; {
	case state == push.Picking:
		hints = nil
	case w.Phase == push.Waiting && w.Host() == d.seat():
		hints = append(hints[1:], chooser("c", "skin", push.ChooseAgain), chooser("n", "drop bot", push.ChooseDropBot),
			chooser("b", "add bot", push.ChooseAddBot), fx.Hint{Key: "enter", Does: "start", Act: d.start})
		if d.advice = " Practise on the bot · ENTER starts "; !w.CanStart() {
			d.advice = either(d.stage.solo(), " B adds a bot to play against ", " Wait for a friend, or B adds a bot ")
		}
	case w.Phase == push.Waiting:
		hints, d.advice = append(hints, chooser("c", "skin", push.ChooseAgain)), " Practise until the host starts "
	case state == push.Benched:
		d.advice = " You are in the next round "
	case state == push.Ghost && w.Phase == push.Playing:
		d.advice = " A ghost's punch puts out fire "
	}
	o.Hints = slices.Concat(hints, o.Hints)
	if code := a.roomCode(); code != "" && !d.stage.solo() {
		o.Status = []string{code}
	}
}

func (d *pushing) dress(o *fx.Overlay, inControl bool) {
	if inControl {
		o.Caption = d.advice
	}
}

func (d *pushing) nameOf(seat int) string {
	if d.world.Players[seat].State == push.Absent {
		return ""
	}
	return d.view.NameOf(seat)
}

func (d *pushing) help() manual {
	a := d.app
	return manual{
		keys: [][2]string{
			{a.moveKeys(), "step; two at once for a diagonal"},
			{capitalized(a.keyName(input.Dash)) + ", left button", "punch the cell you face"},
			{a.stickName(input.AimUp) + ", mouse", "turn without stepping"},
			{"Enter", "start the round, as the host"},
			{"B, N", "add or drop a bot, as the host"},
			{"C", "change your skin"},
		},
		tips: []string{
			"Punch the others into the fire, or on to each other.",
			"The dots show where they would land. Every six steps",
			"add one to your next punch. Embers are about to catch.",
			"Walls bounce you back. Ghosts can put the fire out.",
		},
	}
}

func (d *pushing) results() screenOnStack {
	w := d.world
	var table []standing
	ranking := pushfront.Ranking(w, nil)
	for _, seat := range ranking {
		name := d.view.NameOf(seat)
		if seat == d.seat() && !d.stage.spectating {
			name += " (you)"
		}
		table = append(table, standing{name, neon.SeatHue(seat), w.Players[seat].Score})
	}
	won, title := w.Leads(d.seat()) && !d.stage.spectating, "NOBODY WINS"
	switch {
	case len(ranking) > 1 && w.Leads(ranking[1]):
		title = "A TIE"
	case won:
		title = "YOU WIN"
	case len(ranking) > 0:
		title = format.Upper(d.view.NameOf(ranking[0])) + " WINS"
	}
	return newVerdict(d.play, title, won, table)
}
