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

// way is a way to steer that the trial offers.
type way int

// The first way is the ranked one that scores best without key releases.
const (
	mouseFlies way = iota
	keysFly
	gunAimsItself
	wayCount
)

// trialRows is the frame, the reason, the ways and the keys.
const trialRows = ui.FrameRows + int(wayCount) + 2

// trial offers mouse steering. It is a panel under a game of Practice, in which the player tries each way.
type trial struct {
	window   *ui.Window
	reflexes *front.Reflexes
	panel    ui.Panel
	// keep takes the answer.
	keep func(chosen way)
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
	t.keep = func(chosen way) {
		chosen.set(r.Preferences.Settings())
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
	t.try(mouseFlies)
	r.playing().trial = t
	return nil
}

func (w way) set(s *settings.Settings) {
	s.Steer = settings.SteerMouse
	if w == keysFly {
		s.Steer = settings.SteerKeys
	}
	if w == gunAimsItself {
		s.AimAssist = settings.AssistNearest
	}
}

// current follows the window, since the options can change that in the middle of the trial.
func (t *trial) current() way {
	switch keys := &t.window.Keys; {
	case keys.GunAimsItself:
		return gunAimsItself
	case keys.MouseSteers:
		return mouseFlies
	}
	return keysFly
}

// try steers in a way without touching the settings.
func (t *trial) try(next way) {
	t.window.Keys.MouseSteers = next != keysFly
	t.window.Keys.GunAimsItself = next == gunAimsItself
	t.window.Relayout()
}

func (t *trial) takes(e input.Event) bool {
	return e.Typed() && (e.Key == input.Tab || e.Key == input.Enter || e.Key == input.Escape)
}

func (t *trial) handle(e input.Event, at time.Time) {
	switch {
	case t.reflexes.Blocks(e, at):
	case e.Key == input.Tab:
		t.try((t.current() + 1) % wayCount)
		t.window.Play(sound.MenuMove)
	case e.Key == input.Enter:
		t.keep(t.current())
	default:
		t.keep(keysFly)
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
	reason := "Keys drift here. Try each way:"
	stick := keys.StickName(input.MoveUp)
	ways := [wayCount]string{
		mouseFlies:    "MOUSE  point to fly, " + stick + " aims",
		keysFly:       "KEYS   " + stick + " flies, mouse aims",
		gunAimsItself: "AUTO   mouse only, assisted",
	}
	if width == widest {
		reason = "Keys drift in this terminal. Try each way to fly:"
		ways[mouseFlies] += ", click dashes"
		ways[keysFly] += " and fires"
		ways[gunAimsItself] = "AUTO   mouse flies, gun aims itself (assisted board)"
	}
	lines := []string{theme.Centre(width, theme.Heading.Render(reason))}
	for offered, text := range ways {
		style, mark := theme.Quiet, "  "
		if way(offered) == t.current() {
			style, mark = theme.Selected, "▸ "
		}
		lines = append(lines, style.Width(width).MaxHeight(1).Render(mark+text))
	}
	hints := theme.Hint("tab", "try the next") + "  " + theme.Hint("enter", "keep")
	return theme.Framed(append(lines, theme.Centre(width, hints))...)
}
