package app

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/internal/settings"
	"neonbreak/internal/ui"
	"neonbreak/term"
)

// The smallest window that can be played in.
const (
	MinCols = 60
	MinRows = 16
)

// display is the player's terminal, used as its profile and the settings say.
type display struct {
	screen   *term.Screen
	profile  term.Profile
	settings *settings.Settings
	window   *ui.Window
}

// open leaves out the questions that the settings have settled, since one of them is not 7-bit.
func (d *display) open(tty tcell.Tty, guard func(work func())) error {
	profile := d.profile
	profile.ASCII = d.ascii()
	if _, chosen := d.settings.Depth(); chosen {
		profile.DepthIsFinal = true
	}
	screen, err := term.Open(tty, profile, d.palette(), guard)
	if err != nil {
		return err
	}
	d.screen = screen
	d.window.Surface = raster.NewSurface(screen.Canvas())
	d.measure()
	return nil
}

func (d *display) depth() term.Depth {
	if depth, chosen := d.settings.Depth(); chosen {
		return depth
	}
	return d.profile.Depth
}

func (d *display) ascii() bool {
	return d.settings.ASCII == settings.On || d.settings.ASCII == settings.Auto && d.profile.ASCII
}

func (d *display) palette() *term.Palette {
	return neon.Palette(d.depth(), d.settings.ColorBlind == settings.On)
}

// apply makes a change in the profile or the settings take effect.
func (d *display) apply() {
	d.screen.SetProfile(d.profile)
	d.screen.SetPalette(d.palette())
	d.window.Surface.SetPalette(d.palette(), d.depth())
	d.window.Surface.SetPicture(raster.Half)
	if d.ascii() {
		d.window.Surface.SetPicture(raster.ASCII)
	}
	d.window.Relayout()
}

// learn takes the terminal's answer to a question.
func (d *display) learn(answer string) {
	before := d.profile
	d.profile.Learn(answer)
	if d.profile != before {
		d.apply()
	}
}

// refit takes the window's size again, and has it all repainted.
func (d *display) refit() {
	d.screen.Refit()
	d.measure()
}

func (d *display) measure() {
	d.window.Cols, d.window.Rows = d.screen.Canvas().Size()
	d.window.Relayout()
}

// viewOptions thins the effects while the link is strained.
func (d *display) viewOptions() fx.Options {
	return fx.Options{
		Depth:   d.depth(),
		Effects: scene.Detail(min(d.settings.Effects, term.MaxStrain-d.screen.Link().Strain)),
		Shake:   d.settings.Shake,
		Flashes: d.settings.Flashes == settings.On,
		NoEmoji: !d.profile.ShowsEmoji(),
		Fine:    d.window.Surface.Picture() == raster.Pixels,
	}
}

func (d *display) tooSmall() bool {
	w := d.window
	return (w.Cols < MinCols || w.Rows < MinRows) && !w.Top().Traits().AnySize
}

// draw sends a frame.
func (d *display) draw() {
	d.window.Surface.Begin()
	if d.tooSmall() {
		drawTooSmall(d.screen.Canvas())
	} else {
		d.window.Draw(d.screen.Canvas())
	}
	d.screen.Show(d.window.Now)
	d.window.Dirty = false
}

func drawTooSmall(c *term.Canvas) {
	cols, rows := c.Size()
	c.Clear()
	lines := []string{
		fmt.Sprintf("Needs %d×%d", MinCols, MinRows),
		fmt.Sprintf("This window is %d×%d", cols, rows),
		"Enlarge it to play on",
		"Ctrl+C quits",
	}
	top := max(0, (rows-len(lines))/2)
	for i, line := range lines {
		c.Text(max(0, (cols-term.Width(line))/2), top+i, line, neon.White.At(neon.Full))
	}
}
