package app

import (
	"image"
	"time"

	"neonbreak/input"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/sound"
	"neonbreak/term"
)

const (
	logoText = "NEON BREAK"
	// The opening lights the logo's tubes, holds it, and lifts it into place.
	openingLit, openingHeld, openingTicks = 66, 84, 102
)

// logo is the game's name, as large as the window allows.
type logo struct{ raster.Lettering }

// place is the pixel at which the logo rests, and the first row below it.
func (l *logo) place(c *term.Canvas) (at image.Point, below int) {
	// menuRows need only be near the menu's height: it scrolls in what is left.
	const menuRows = 18
	cols, rows := c.Size()
	l.Fit(logoText, image.Pt(cols, max(10, rows*2/5)), c.ASCII)
	logoRows := (l.Size.Y + 1) / 2
	top := max(1, (rows-menuRows-logoRows)*2/5)
	return image.Pt((cols-l.Size.X)/2, 2*top), top + logoRows
}

var logoPaint = raster.Paint{Hue: neon.Cyan, Rest: neon.Pink}

// opening is the animation before the title. Any key or click skips it.
type opening struct {
	app   *App
	logo  logo
	began time.Time
}

func newOpening(a *App) *opening {
	a.mixer.Play(sound.Logo, 0, 0)
	return &opening{app: a, began: a.now}
}

func (o *opening) kind() sceneKind { return openingScene }

func (o *opening) handle(e input.Event, _ time.Time) {
	if e.Kind == input.KeyDown || e.Kind == input.MouseDown {
		o.app.showTitle()
	}
}

func (o *opening) update() bool {
	if o.app.ticksSince(o.began) >= openingTicks {
		o.app.showTitle()
	}
	return true
}

func (o *opening) draw(c *term.Canvas) {
	c.Clear()
	ticks := float64(o.app.ticksSince(o.began))
	cols, rows := c.Size()
	rest, _ := o.logo.place(c)
	at, paint := image.Pt(rest.X, rows-o.logo.Size.Y/2), logoPaint
	paint.Unlit = max(0, 1-(ticks+1)/openingLit)
	if lifted := (ticks - openingHeld) / (openingTicks - openingHeld); lifted > 0 {
		at.Y += int(float64(rest.Y-at.Y) * min(1, lifted*(2-lifted)))
	}
	o.logo.Draw(c, at, paint)
	const skip = "any key skips"
	c.Text((cols-len(skip))/2, rows-2, skip, neon.Slate.At(neon.Half))
}
