package screens

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/settings"
	"neonbreak/sound"
	"neonbreak/term"
)

// trialRows is the frame, the reason, the two ways and the keys.
const trialRows = ui.FrameRows + 4

// trial offers mouse steering. It is a panel under a game of Practice, in which the player tries both ways.
type trial struct {
	window   *ui.Window
	reflexes *front.Reflexes
	panel    ui.Panel
	// keep takes the answer.
	keep func(steer settings.Steer)
}

// shouldOfferMouse is false for a game that was named in a command, since a script may be playing it.
func (r *Router) shouldOfferMouse(launch live.Launch) bool {
	s := r.Preferences.Settings()
	undecided := s.Steer == settings.SteerAuto && !s.PointerOnly && !r.Window.Pad.InHand
	fliesShip := launch.Mode.Game == game.Arena && launch.Bot == nil && launch.From == nil
	return r.titleShown && undecided && fliesShip && r.MouseWouldHelp()
}

// showTrial starts the wanted game once the player has chosen how to steer.
func (r *Router) showTrial(wanted live.Launch) error {
	mode, err := game.Modes().Find("practice")
	if err != nil {
		return err
	}
	session, err := r.Games.Start(live.Launch{Request: r.request(mode), Local: live.Local{Trial: true}})
	if err != nil {
		return err
	}
	// The trial itself does not wait for a first move, as a continued campaign does.
	shown := wanted
	shown.Continue = false
	r.showPlay(session, shown)
	t := &trial{window: r.Window, reflexes: front.NewReflexes(r.Window)}
	t.keep = func(steer settings.Steer) {
		r.Preferences.Settings().Steer = steer
		r.Preferences.Apply()
		r.Preferences.Save()
		if err := r.Launch(wanted); err != nil {
			r.showTitle()
			r.Window.Warn(err)
		}
	}
	// The Enter that chose the game may still be down.
	t.reflexes.Record(input.Event{Key: input.Enter}, r.Window.Now)
	t.reflexes.Interrupt()
	r.Window.Keys.MouseSteers = true
	r.playing().trial = t
	return nil
}

func (t *trial) takes(e input.Event) bool {
	return e.Typed() && (e.Key == input.Tab || e.Key == input.Enter || e.Key == input.Escape)
}

func (t *trial) handle(e input.Event, at time.Time) {
	w := t.window
	switch {
	case t.reflexes.Blocks(e, at):
	case e.Key == input.Tab:
		w.Keys.MouseSteers = !w.Keys.MouseSteers
		w.Play(sound.MenuMove)
		w.Relayout()
	case e.Key == input.Enter && w.Keys.MouseSteers:
		t.keep(settings.SteerMouse)
	default:
		t.keep(settings.SteerKeys)
	}
}

// makeRoom clears the bottom of the window, and Practice's own advice.
func (t *trial) makeRoom(overlay *fx.Overlay) {
	overlay.Rows = trialRows
	overlay.Caption = ""
}

func (t *trial) draw(c *term.Canvas) { t.panel.Draw(t.window, c, t.window.Rows-trialRows, t.compose) }

func (t *trial) compose(cols, _ int) string {
	const widest = 58
	theme := &t.window.Theme
	keys := &t.window.Keys
	width := min(widest, cols-ui.FrameCols)
	reason := "Keys drift in this terminal. Try both ways to fly:"
	stick := keys.StickName(input.MoveUp)
	mouse, keyboard := "MOUSE  point to fly, "+stick+" aims", "KEYS   "+stick+" flies, mouse aims"
	if width == widest {
		mouse += ", click dashes"
		keyboard += " and fires"
	} else {
		reason = "Keys drift here. Try both:"
	}
	way := func(text string, current bool) string {
		if current {
			return theme.Selected.Width(width).MaxHeight(1).Render("▸ " + text)
		}
		return theme.Quiet.Width(width).MaxHeight(1).Render("  " + text)
	}
	return theme.Framed(
		theme.Centre(width, theme.Heading.Render(reason)),
		way(mouse, keys.MouseSteers),
		way(keyboard, !keys.MouseSteers),
		theme.Centre(width, theme.Hint("tab", "try the other")+"  "+theme.Hint("enter", "keep")),
	)
}
