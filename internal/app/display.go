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
)

// The smallest window that can be played in.
const (
	MinCols = 46
	MinRows = 16
)

// display is the player's terminal, used as its profile and the settings say.
type display struct {
	screen   *term.Screen
	profile  term.Profile
	settings *settings.Settings
	window   *ui.Window

	choosing
	images images
	mouse  pixelMouse
}

// open leaves out the questions that the settings have settled, since one of them is not 7-bit.
func (d *display) open(tty tcell.Tty, guard func(work func())) error {
	if err := d.refusal(); err != nil && !d.examined {
		return err
	}
	d.choice = d.choose()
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
	d.askedAt = d.window.Now
	screen.Send(picture.Questions)
	d.measure()
	return nil
}

// release removes what the picture has left in the terminal and in shared memory. It must come
// before the screen is suspended or closed. Drawing brings it all back.
func (d *display) release() {
	d.screen.Send(d.images.release() + d.mouse.want(false))
}

func (d *display) depth() term.Depth {
	if depth, chosen := d.settings.Depth(); chosen {
		return depth
	}
	return d.profile.Depth
}

func (d *display) ascii() bool { return d.choice.Picture == raster.ASCII }

func (d *display) pixels() bool { return d.choice.Picture == raster.Pixels }

func (d *display) palette() *term.Palette {
	return neon.Palette(d.depth(), d.settings.ColorBlind == settings.On)
}

// apply makes a change in the profile or the settings take effect.
func (d *display) apply() {
	before := d.choice.Picture
	d.choice = d.choose()
	if d.choice.Picture != before {
		// A mosaic that the terminal lacks may have put its glyphs anywhere.
		d.screen.Refit()
	}
	d.screen.SetProfile(d.profile)
	d.screen.SetDense(d.pixels() || isMosaic(d.choice.Picture))
	d.screen.SetPalette(d.palette())
	d.window.Surface.SetPalette(d.palette(), d.depth())
	d.window.Surface.SetPicture(d.choice.Picture)
	d.measure()
}

// learn takes the terminal's answer to a question.
func (d *display) learn(answer string) {
	if d.takeOctantAnswer(answer) || d.images.learn(answer) {
		d.apply()
		return
	}
	d.mouse.learn(answer)
	terminalBefore := d.terminal
	d.terminal.Learn(answer)
	if d.terminal.Identified && !terminalBefore.Identified {
		d.probe()
	}
	before := d.profile
	d.profile.Learn(answer)
	if d.profile.ASCII != before.ASCII {
		// The blocks that were sent so far may have landed anywhere.
		d.refit()
	}
	if d.profile != before || d.terminal != terminalBefore {
		d.apply()
	}
}

// refit takes the window's size again, and has it all repainted.
func (d *display) refit() {
	if d.terminal.Cell.X > 0 {
		d.screen.Send(picture.CellSizeQuestion)
	}
	d.screen.Refit()
	d.measure()
}

func (d *display) measure() {
	d.window.Cols, d.window.Rows = d.screen.Canvas().Size()
	cell := d.terminal.Cell
	d.images.resolution.SetWindow(image.Pt(d.window.Cols*cell.X, d.window.Rows*cell.Y))
	d.window.Relayout()
}

// viewOptions thins the effects while the link is strained. Pixels give up resolution first.
func (d *display) viewOptions() fx.Options {
	strain := d.screen.Link().Strain
	if d.pixels() && !d.images.resolution.Lowest() {
		strain = 0
	}
	return fx.Options{
		Depth:   d.depth(),
		Effects: scene.Detail(min(d.settings.Effects, term.MaxStrain-strain)),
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

// ready reports whether a frame that is due may be sent now. If not, skip it.
func (d *display) ready() bool {
	now := d.window.Now
	if d.awaitsPicture() {
		return false
	}
	if d.screen.Ready(now) && d.images.ready() {
		return true
	}
	stalled := d.images.hold(now)
	if stalled {
		d.screen.Send(d.images.giveUp())
		d.apply()
	}
	return false
}

// draw sends a frame.
func (d *display) draw() {
	began := time.Now()
	d.screen.Send(d.mouse.want(d.pixels() && d.terminal.PixelMouse))
	d.window.Surface.SetImageSize(d.images.size())
	d.window.Fades = d.viewOptions().Effects > scene.Low
	d.window.Surface.Begin()
	if d.tooSmall() {
		drawTooSmall(d.screen.Canvas())
	} else {
		d.window.Draw(d.screen.Canvas())
	}
	d.screen.ShowWith(d.window.Now, d.imageCommand(began))
	d.images.heldSince = time.Time{}
	d.window.Dirty = false
	if d.pixels() && d.images.err != nil {
		d.window.Warn(fmt.Errorf("pixels have stopped: %w", d.images.err))
		d.apply()
	}
}

// imageCommand finishes the frame that was begun at a moment. It gives what shows the frame's
// image, or removes the last one if it has none.
func (d *display) imageCommand(began time.Time) string {
	frame, hasImage := d.window.Surface.Finish()
	if !hasImage {
		return d.images.hide()
	}
	command := d.images.frame(&frame, image.Pt(d.window.Cols, d.window.Rows))
	d.images.sent(time.Since(began), d.screen.Link().Strain > 0)
	return command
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
