package screens

import (
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/front"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game"
	"neonbreak/world"
)

// openHelp is for the game on screen, or else for the one behind Play.
func (r *Router) openHelp() {
	keys := &r.Window.Keys
	p := r.playing()
	_, watchingReplay := r.Window.Base().(*replayScreen)
	switch {
	case watchingReplay:
		r.Window.Push(newHelp(r.Window, "HOW TO WATCH", replayHelp()))
	case p == nil:
		r.Window.Push(newHelp(r.Window, "HOW TO PLAY", playerHelp(r.Window, game.FeaturedMode(), r.featuredWorld())))
	case p.Spectating():
		help := spectatorHelp(keys)
		if p.mayAskForSeat() {
			help.Controls = append(help.Controls, front.Control{Keys: "Enter", Does: "ask for a seat"})
		}
		help.Controls = append(help.Controls, p.chat.controls()...)
		r.Window.Push(newHelp(r.Window, "HOW TO WATCH", help))
	default:
		help := playerHelp(r.Window, p.Mode(), p.game.world)
		help.Controls = append(help.Controls, p.chat.controls()...)
		r.Window.Push(newHelp(r.Window, "HOW TO PLAY", help))
	}
}

// featuredWorld is a game such as Play would start.
func (r *Router) featuredWorld() world.World {
	setup, _ := r.request(game.FeaturedMode()).Setup(0, r.Window.Now) // The built-in levels are tested.
	w, _ := setup.NewWorld(1)
	return w
}

func playerHelp(window *ui.Window, mode game.Mode, w world.World) front.Help {
	keys := &window.Keys
	help := fronts.Of(mode.Game).Help(keys, w)
	if window.Pad.InHand {
		help.Controls = append(fronts.Of(mode.Game).PadControls(w),
			front.Control{Keys: "Start", Does: "pause"},
			front.Control{Keys: "Y", Does: "play again as the game ends"},
		)
		return help
	}
	help.Controls = append(help.Controls,
		front.Control{Keys: keys.AllNames(input.Pause), Does: "pause"},
		front.Control{Keys: keys.AllNames(input.Restart), Does: "play again after the end"},
	)
	return help
}

func spectatorHelp(keys *ui.Keys) front.Help {
	return front.Help{
		Controls: []front.Control{
			{Keys: keys.AllNames(input.MoveLeft), Does: "follow the previous player"},
			{Keys: keys.AllNames(input.MoveRight), Does: "follow the next player"},
			{Keys: keys.AllNames(input.Pause), Does: "back to the lobby"},
			{Keys: "Tab", Does: "the room's people"},
		},
		Tips: []string{"You are watching. Nothing you press changes the game."},
	}
}

func replayHelp() front.Help {
	return front.Help{
		Controls: []front.Control{
			{Keys: "Space", Does: "pause"},
			{Keys: "↑ ↓", Does: "faster, slower"},
			{Keys: "← →", Does: "back or on by five seconds"},
			{Keys: "0 to 9, mouse", Does: "jump along the bar"},
			{Keys: ", .", Does: "back or on by one tick"},
			{Keys: "T or Enter", Does: "take over a solo game"},
			{Keys: ui.ShareKey, Does: "save the replay or a clip"},
			{Keys: ui.RaceKey, Does: "race its ghost"},
			{Keys: "Esc", Does: "leave"},
		},
		Tips: []string{"On the bar, × is a hit, ● a bomb and B a boss.", "A game that you take over is not ranked."},
	}
}

const helpWidth = 54

// helpPage lists the controls. Its tips come under them or, in a short window, on a page of their own.
type helpPage struct {
	*ui.Page
	window *ui.Window
	title  string
	help   front.Help
	// tipsHidden is set if the last layout had no room for the tips.
	tipsHidden bool
}

// newHelp adds the keys that work everywhere.
func newHelp(w *ui.Window, title string, help front.Help) *helpPage {
	help.Controls = slices.Concat(help.Controls, []front.Control{
		{Keys: w.Keys.AllNames(input.Mute), Does: "mute"},
		{Keys: w.Keys.AllNames(input.Picture), Does: "next picture"},
		{Keys: "Ctrl+C", Does: "quit"},
	})
	p := &helpPage{window: w, title: title, help: help}
	p.Page = ui.NewPage(w, p.compose)
	return p
}

func (p *helpPage) Handle(e input.Event, at time.Time) {
	if !p.tipsHidden || e.Kind != input.KeyDown || e.Key != input.Enter {
		p.Page.Handle(e, at)
		return
	}
	p.window.Pop()
	p.window.Push(ui.NewPage(p.window, p.composeTipsAlone))
}

func (p *helpPage) compose(cols, rows int) string {
	// Besides the frame there are the heading and the last line, and a gap by each if there is room.
	const rowsAround, gaps = ui.FrameRows + 2, 2
	t := &p.window.Theme
	width := min(helpWidth, cols-ui.FrameCols)
	body := t.Plain.Width(width).Render(listControls(t, p.help.Controls, width == helpWidth))
	withTips := body + "\n\n" + composeTips(t, p.help.Tips, width)
	p.tipsHidden = lipgloss.Height(withTips)+rowsAround+gaps > rows
	toTips := t.Hint("enter", "tips")
	switch {
	case !p.tipsHidden:
		return t.Page(width, p.title, withTips)
	case lipgloss.Height(body)+rowsAround+gaps <= rows:
		return t.Page(width, p.title, body, toTips)
	case lipgloss.Height(body)+rowsAround > rows:
		body = t.Plain.Width(width).MaxHeight(rows - rowsAround).Render(packControls(t, p.help.Controls, width))
	}
	return t.Framed(t.Centre(width, t.Heading.Render(p.title)), body, t.Footer(width, toTips))
}

func (p *helpPage) composeTipsAlone(cols, _ int) string {
	t := &p.window.Theme
	width := min(helpWidth, cols-ui.FrameCols)
	return t.Page(width, p.title, composeTips(t, p.help.Tips, width))
}

// listControls gives each control a line, in two columns or else run together.
func listControls(t *ui.Theme, controls []front.Control, columns bool) string {
	const keysWidth = 21
	var lines []string
	for _, control := range controls {
		line := composeControl(t, control)
		if columns {
			line = t.Accent.Width(keysWidth).Render(control.Keys) + t.Text.Render(control.Does)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// packControls lets short controls share a line, for a window with too few rows to list them.
func packControls(t *ui.Theme, controls []front.Control, width int) string {
	const gap = "  "
	var lines []string
	for _, control := range controls {
		text := composeControl(t, control)
		last := len(lines) - 1
		if last >= 0 && lipgloss.Width(lines[last]+gap+text) <= width {
			lines[last] += gap + text
		} else {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}

func composeControl(t *ui.Theme, control front.Control) string {
	return t.Accent.Render(control.Keys) + " " + t.Text.Render(control.Does)
}

// composeTips keeps the tips' own lines if they fit, and else wraps them afresh.
func composeTips(t *ui.Theme, tips []string, width int) string {
	text := strings.Join(tips, "\n")
	if lipgloss.Width(text) > width {
		text = strings.Join(ui.Wrap(strings.Join(tips, " "), width, 0), "\n")
	}
	return t.Quiet.Render(text)
}
