package app

import (
	"fmt"
	"image"
	"time"

	"github.com/gdamore/tcell/v2"

	"neonbreak/internal/app/picture"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/save/settings"
	"neonbreak/term"
	"neonbreak/term/probe"
	"neonbreak/term/tmux"
)

// The smallest window that can be played in.
const (
	MinCols = 46
	MinRows = 16
)

// display is the player's terminal, used as its answers and the settings say.
type display struct {
	screen   *term.Screen
	terminal probe.Probe
	settings *settings.Settings
	window   *ui.Window
	// pane is nil outside tmux.
	pane *tmux.Pane

	choosing
	images  images
	placing placing
}

func newDisplay(config *Config, current *settings.Settings, window *ui.Window) *display {
	terminal := config.Terminal
	if config.Pane != nil {
		terminal = config.Pane.Client().Correct(terminal)
	}
	return &display{
		terminal: probe.Probe{Terminal: terminal}, settings: current, window: window, pane: config.Pane,
		choosing: choosing{flag: config.Picture, examined: config.Checkup != nil},
		placing:  placing{cache: config.Sprites},
	}
}

// open leaves out the questions that the settings have settled, since one of them is not 7-bit.
func (d *display) open(tty tcell.Tty, guard func(work func())) error {
	if err := d.refusal(); err != nil && !d.examined {
		return err
	}
	d.choice = d.choose()
	profile := d.terminal.Profile
	profile.ASCII = d.ascii()
	if _, chosen := picture.ChosenDepth(d.settings.Color); chosen {
		profile.DepthIsFinal = true
	}
	screen, err := term.Open(tty, profile, d.terminal.Questions(profile), d.palette(), guard)
	if err != nil {
		return err
	}
	d.screen = screen
	d.window.Surface = raster.NewSurface(screen.Canvas())
	d.askedAt = d.window.Now
	d.measure()
	return nil
}

// release removes what the picture has left in the terminal and in shared memory. It must come
// before the screen is suspended or closed. Drawing brings it all back.
func (d *display) release() {
	if sender := d.terminal.Sender(); sender != nil {
		d.screen.Send(sender.Release())
	}
	d.releaseSprites()
	d.screen.Send(d.terminal.WantPixelMouse(false))
}

func (d *display) depth() term.Depth {
	if depth, chosen := picture.ChosenDepth(d.settings.Color); chosen {
		return depth
	}
	return d.terminal.Depth
}

func (d *display) ascii() bool { return d.choice.Picture == raster.ASCII }

func (d *display) pixels() bool { return d.choice.Picture == raster.Pixels }

func (d *display) palette() *term.Palette {
	return neon.Palette(d.depth(), d.settings.ColorBlind)
}

// apply makes a change in the answers or the settings take effect.
func (d *display) apply() {
	before := d.choice.Picture
	d.choice = d.choose()
	if d.choice.Picture != before {
		// A mosaic that the terminal lacks may have put its glyphs anywhere.
		d.screen.Refit()
	}
	d.screen.SetProfile(d.terminal.Profile, d.pixels() || d.placesSprites() || isMosaic(d.choice.Picture))
	d.screen.SetPalette(d.palette())
	d.window.Surface.SetPalette(d.palette(), d.depth())
	d.window.Surface.SetPicture(d.choice.Picture)
	d.fitSprites()
	d.measure()
}

// learn takes the terminal's answer to a question.
func (d *display) learn(answer string) {
	before := d.terminal.Terminal
	d.placing.placer.Learn(answer)
	d.screen.Send(d.terminal.Learn(answer))
	if d.terminal.Identified && !before.Identified {
		d.askAboutPictures()
	}
	if d.terminal.Images != before.Images || d.pixels() && d.terminal.Cell != before.Cell {
		// A question about sixel may have scrolled the screen, and so may an image that was made for a larger font.
		d.screen.Refit()
	}
	if d.terminal.ASCII != before.ASCII {
		// The blocks that were sent so far may have landed anywhere.
		d.refit()
	}
	if d.terminal.Terminal != before {
		d.apply()
	}
}

// refit takes the window's size again, and has it all repainted.
func (d *display) refit() {
	d.screen.Send(d.terminal.AskCellSize())
	d.screen.Refit()
	d.measure()
	// The window may have become too large for sprites, or small enough.
	d.apply()
}

func (d *display) measure() {
	d.window.Cols, d.window.Rows = d.screen.Canvas().Size()
	d.terminal.Cells = image.Pt(d.window.Cols, d.window.Rows)
	d.terminal.AssumeCell(d.screen.CellSize())
	cell := d.terminal.Cell
	window := image.Pt(d.window.Cols*cell.X, d.window.Rows*cell.Y)
	d.images.resolution.SetWindow(window, picture.StepsOf(&d.terminal.Terminal))
	d.window.Relayout()
}

// viewOptions thins the effects while the link is strained. Pixels have their own steps to go down first.
func (d *display) viewOptions() fx.Options {
	strain, thrift := d.screen.Latency().Strain, 0
	if d.pixels() {
		thrift = d.images.resolution.Thrift()
		if !d.images.resolution.Lowest() {
			strain = 0
		}
	}
	return fx.Options{
		Depth:   d.depth(),
		Effects: scene.Detail(min(int(d.settings.Effects), term.MaxStrain-strain)),
		Shake:   d.settings.Shake,
		Flashes: d.settings.Flashes,
		Follow:  d.settings.Zoom == settings.ZoomFollow,
		NoEmoji: !d.terminal.XtermLike(),
		Can:     d.window.Surface.Capabilities(),
	}.Thrifty(thrift)
}

func (d *display) tooSmall() bool {
	w := d.window
	return (w.Cols < MinCols || w.Rows < MinRows) && !w.Top().Traits().AnySize
}

// ready reports whether a frame that is due may be sent now. If not, skip it.
func (d *display) ready() bool {
	if d.awaitsPicture() {
		return false
	}
	if d.screen.Ready(d.window.Now) && d.senderReady() {
		return true
	}
	d.holdFrame()
	return false
}

// draw sends a frame.
func (d *display) draw() {
	began := time.Now()
	d.screen.Send(d.terminal.WantPixelMouse((d.pixels() || d.placesSprites()) && d.terminal.MouseFitsCell()))
	d.window.Surface.SetImageSize(d.images.size())
	if d.placesSprites() {
		d.prepareSprites()
	}
	d.window.Fades = d.viewOptions().Effects > scene.Low
	d.window.Surface.Begin()
	if d.tooSmall() {
		drawTooSmall(d.screen.Canvas())
	} else {
		d.window.Draw(d.screen.Canvas())
	}
	d.window.Dirty = false
	d.showFrame(began)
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
