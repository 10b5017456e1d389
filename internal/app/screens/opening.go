package screens

import (
	"image"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/sound"
	"neonbreak/term"
)

const (
	logoText = "NEON BREAK"
	// The opening has lit the logo's tubes by the first of these ticks, holds it
	// until the second, and has lifted it into place by the third.
	openingLit, openingHeld, openingTicks = 66, 84, 102
)

var logoPaint = scene.LetterStyle{Hue: neon.Cyan, Rest: neon.Pink}

// logo is the game's name, as large as the window allows.
type logo struct{ raster.Lettering }

// place returns the pixel at which the logo rests, and the first row below it.
func (l *logo) place(c *term.Canvas) (at image.Point, below int) {
	// menuRows need only be near the menu's height: it scrolls in what is left.
	const menuRows, leastHeight = 14, 10
	cols, rows := c.Size()
	width := cols
	if rows < menuRows+leastHeight/2 {
		// Large letters would push some of the menu out of sight.
		width = 0
	}
	l.Fit(logoText, image.Pt(width, max(leastHeight, rows*2/5)), c.ASCII)
	logoRows := (l.Size.Y + 1) / 2
	top := max(1, (rows-menuRows-logoRows)*2/5)
	return image.Pt((cols-l.Size.X)/2, 2*top), top + logoRows
}

// draw puts the logo at a pixel. A window too small for large letters gets the name as text, just above it.
func (l *logo) draw(s *raster.Surface, at image.Point, paint scene.LetterStyle) {
	if l.Size.X > 0 {
		l.Draw(s, at, paint)
		return
	}
	first, rest, _ := strings.Cut(logoText, " ")
	col, row := at.X-len(logoText)/2, at.Y/2-1
	s.Canvas.Text(col, row, first+" ", paint.Hue.At(neon.Full))
	s.Canvas.Text(col+len(first)+1, row, rest, paint.Rest.At(neon.Full))
}

// opening is the animation before the title. Any key or click skips it.
type opening struct {
	window    *ui.Window
	showTitle func()
	logo      logo
	began     time.Time
}

func newOpening(w *ui.Window, showTitle func()) *opening {
	w.Play(sound.Logo)
	return &opening{window: w, showTitle: showTitle, began: w.Now}
}

func (o *opening) Traits() ui.Traits { return ui.Traits{Opaque: true} }

// Handle passes the key that skips on to the title, unless it would choose from a menu not yet seen.
func (o *opening) Handle(e input.Event, at time.Time) {
	if e.Kind != input.KeyDown && e.Kind != input.MouseDown {
		return
	}
	o.showTitle()
	switch o.window.Keys.MenuAction(e) {
	case input.MoveUp, input.MoveDown, input.Mute, input.Help:
		o.window.Top().Handle(e, at)
	}
}

func (o *opening) Update() bool {
	if o.window.TicksSince(o.began) >= openingTicks {
		o.showTitle()
	}
	return true
}

func (o *opening) Draw(c *term.Canvas) {
	const skip = "any key skips"
	c.Clear()
	cols, rows := c.Size()
	ticks := float64(o.window.TicksSince(o.began))
	rest, _ := o.logo.place(c)
	// There are two pixels to a row, so this is the middle of the window.
	at := image.Pt(rest.X, rows-o.logo.Size.Y/2)
	if lifted := (ticks - openingHeld) / (openingTicks - openingHeld); lifted > 0 {
		eased := min(1, lifted*(2-lifted))
		at.Y += int(float64(rest.Y-at.Y) * eased)
	}
	paint := logoPaint
	paint.Unlit = max(0, 1-(ticks+1)/openingLit)
	o.logo.draw(o.window.Surface, at, paint)
	c.Text((cols-len(skip))/2, rows-2, skip, neon.Slate.At(neon.Half))
}
