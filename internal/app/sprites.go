package app

import (
	"image"

	"neonbreak/internal/app/picture"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/painter/sprites"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/save/settings"
	"neonbreak/term/kitty"
)

// placing is how the frames of the picture Sprites are faring.
type placing struct {
	cache  *sprites.Cache
	placer kitty.Placer
	budget picture.Budget
	// linear is set for a terminal that blends amounts of light.
	linear bool
}

func (d *display) placesSprites() bool { return d.choice.Picture == raster.Sprites }

// fitSprites follows a change of picture, of window or in the terminal's answers.
func (d *display) fitSprites() {
	d.placing.linear = picture.BlendsLinearly(&d.terminal.Terminal)
	if !d.placesSprites() {
		d.releaseSprites()
	}
}

// prepareSprites comes before a frame of sprites is drawn.
func (d *display) prepareSprites() {
	p := &d.placing
	if p.cache == nil {
		p.cache = &sprites.Cache{}
	}
	if d.screen.WillClear() {
		p.placer.Forget()
	}
	t := &d.terminal.Terminal
	supply := p.budget.Next(d.window.Now, t.Remote, d.screen.Latency().Strain)
	supply.Cache, supply.Terminal, supply.LinearBlending = p.cache, &p.placer, p.linear
	supply.Stocked = p.placer.Stocked()
	d.window.Surface.SetImageSize(image.Pt(t.Cells.X*t.Cell.X, t.Cells.Y*t.Cell.Y))
	d.window.Surface.Sprites().SetSupply(supply)
}

// showSprites sends a frame that has been finished.
func (d *display) showSprites() {
	p, painter := &d.placing, d.window.Surface.Sprites()
	if p.placer.Refused(d.window.Now) {
		d.terminal.ImageErr = picture.ErrRefused
		d.leaveSprites("This terminal refuses sprites")
		return
	}
	placements := painter.Placements()
	commands := p.placer.Frame(placements, d.terminal.Cells, d.terminal.Cell)
	commands = p.placer.Preload(commands, painter.Ahead())
	p.budget.Spend(len(commands), painter.UploadsLeft())
	if sender := d.terminal.Sender(); sender != nil {
		commands = append(commands, sender.Hide()...)
	}
	d.screen.SetSeeThrough(len(placements) > 0)
	d.screen.ShowWith(d.window.Now, commands)
	d.window.Dirty = painter.Unfinished()
	if !d.images.still {
		d.judgeSprites()
	}
}

// judgeSprites goes over to blocks if the link cannot carry sprites, unless the player has asked for them.
func (d *display) judgeSprites() {
	gap := ui.TickTime
	if !d.images.heldSince.IsZero() {
		gap += d.window.Now.Sub(d.images.heldSince)
	}
	if !d.placing.budget.TooSlow(gap) {
		return
	}
	if wanted, _ := d.wanted(); wanted != settings.AutoPicture {
		return
	}
	d.terminal.SpritesTooSlow = true
	d.leaveSprites("Too slow here for sprites")
}

// leaveSprites chooses the picture again once sprites have been ruled out, and tells the player why.
func (d *display) leaveSprites(why string) {
	d.apply()
	d.window.Dirty = true
	d.window.Notify(why + ", so the picture is now " + d.choice.Picture.String())
}

// releaseSprites takes them all out of the terminal.
func (d *display) releaseSprites() {
	d.screen.Send(d.placing.placer.Release())
	d.screen.SetSeeThrough(false)
}
