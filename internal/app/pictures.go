package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"neonbreak/internal/app/doctor"
	"neonbreak/internal/app/picture"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/save/settings"
	"neonbreak/term/probe"
)

const (
	// firstFrameWait is the longest that the first frame waits for answers that may change its picture.
	firstFrameWait = 400 * time.Millisecond
	// verdictWait is how long a terminal has to prove that it can show a picture that a flag asked for.
	verdictWait = 3 * time.Second
)

// choosing is the state of the display's choice of picture.
type choosing struct {
	// flag is the picture asked for on the command line. It is empty if there was none, and once the
	// player has chosen another.
	flag string
	// trial is a picture that the player is looking at and has not kept, or is empty. It is never saved.
	trial  string
	choice picture.Choice
	// examined is set for the doctor, who reports a picture that cannot work instead of refusing it.
	examined bool
	// askedAt is when the terminal was asked about itself.
	askedAt time.Time
	// settled is set once the answers have come, or are no longer awaited.
	settled bool
}

// inForce is the terminal with the colour depth and the characters that the settings leave it.
func (d *display) inForce() *probe.Terminal {
	t := d.terminal.Terminal
	t.Depth = d.depth()
	t.ASCII = t.ASCII && d.settings.ASCII != settings.ASCIIOff
	return &t
}

func (d *display) addPictureFacts(facts *doctor.Facts) {
	facts.ASCII = d.ascii()
	facts.Picture = d.choice.Picture.String()
	facts.PictureWhy = d.choice.Why
	facts.TerminalKind = d.terminal.Kind()
}

// GuessPicture adds the picture to the facts about a terminal that cannot be asked.
func GuessPicture(config Config, facts *doctor.Facts) {
	d := New(config).display
	d.choice = d.choose()
	d.addPictureFacts(facts)
}

// wanted is the player's choice among settings.PictureChoices, and where it comes from.
func (d *display) wanted() (name, why string) {
	if d.trial != "" {
		return d.trial, "on trial"
	}
	if d.settings.ASCII == settings.ASCIIOn && cmp.Or(d.flag, settings.AutoPicture) == settings.AutoPicture {
		return raster.ASCII.String(), "asked for by --ascii or the ascii setting"
	}
	if d.flag != "" {
		return d.flag, "asked for by --picture"
	}
	return d.settings.Pictures.For(d.terminal.Kind()), "your choice for " + d.terminal.Kind()
}

func pictureNamed(name string) (named raster.Picture, found bool) {
	index := slices.Index(raster.PictureNames(), name)
	return raster.Picture(max(0, index)), index >= 0
}

// choose takes the picture that is wanted if it can work, and otherwise the best that is known to.
func (d *display) choose() picture.Choice {
	name, why := d.wanted()
	wanted, found := pictureNamed(name)
	if !found {
		return picture.Auto(d.inForce())
	}
	if err := picture.Obstacle(d.inForce(), wanted); err != nil {
		wanted = picture.Auto(d.inForce()).Picture
		why = fmt.Sprintf("%s cannot work: %v", name, err)
	}
	return picture.Choice{Picture: wanted, Why: why}
}

// refusal is the error for a picture that a flag asked for and that cannot work.
func (d *display) refusal() error {
	wanted, found := pictureNamed(d.flag)
	if !found {
		return nil
	}
	err := picture.Obstacle(d.inForce(), wanted)
	if err == nil || !d.settled && errors.Is(err, picture.ErrUnproven) {
		return nil
	}
	return fmt.Errorf("--picture %s cannot work here: %w; leave it out for the best that can", d.flag, err)
}

// askAboutPictures asks the questions that depend on the first answers.
func (d *display) askAboutPictures() {
	d.askAboutImages()
	if d.terminal.Multiplexer != "" && !d.ascii() {
		d.screen.Send(d.terminal.AskOctantWidth())
		d.screen.Refit()
	}
}

// awaitsPicture reports whether frames should wait, so that the first is not in a worse picture than the rest.
func (d *display) awaitsPicture() bool {
	if d.settled || d.window.Now.Sub(d.askedAt) > firstFrameWait {
		return false
	}
	if d.flag == "" || d.flag == settings.AutoPicture {
		return !d.ascii() && (picture.Promising(d.inForce()) || len(d.settings.Pictures) > 0)
	}
	return d.flag != d.choice.Picture.String()
}

// settlePicture acts once on the terminal's answers, or on their absence. It reports whether the loop
// must go on looking for that.
func (a *App) settlePicture() (waiting bool) {
	d := a.display
	if d.settled {
		return false
	}
	if !d.terminal.Answered() && a.window.Now.Sub(d.askedAt) < verdictWait {
		return d.flag != "" || d.awaitsPicture()
	}
	d.settled = true
	if d.examined {
		return false
	}
	if err := d.refusal(); err != nil {
		a.fail(err)
		return false
	}
	// The font may lack a mosaic that is finer than auto's, so every start says how to change it.
	if isMosaic(d.choice.Picture) && d.choice.Picture < picture.Auto(d.inForce()).Picture {
		a.router.AnnouncePicture()
	}
	return false
}

func isMosaic(p raster.Picture) bool { return p == raster.Octants || p == raster.Sextants }

// The methods from here on are screens.Pictures.

func (d *display) Picture() picture.Choice { return d.choice }

func (d *display) WantedPicture() string {
	name, _ := d.wanted()
	return name
}

func (d *display) PictureObstacle(p raster.Picture) error {
	return picture.Obstacle(d.inForce(), p)
}

func (d *display) PixelsWearDisk() bool {
	return picture.WritesImagesToDisk(d.inForce())
}

func (d *display) TakePictureOffer() (name string, found bool) {
	kind := d.terminal.Kind()
	likely, found := picture.Likely(d.inForce())
	if !found || d.flag != "" || d.choice.Picture != raster.Half || d.settings.Pictures.Decided(kind) {
		return "", false
	}
	// With no room to remember the answer, every game would ask again.
	remembered := d.settings.ChoosePicture(kind, settings.AutoPicture)
	return likely.String(), remembered
}

func (d *display) TryPicture(name string) {
	d.trial = name
	d.apply()
}

func (d *display) DropPicture() { d.TryPicture("") }

func (d *display) KeepPicture() {
	name := d.trial
	d.trial = ""
	d.flag = ""
	remembered := d.settings.ChoosePicture(d.terminal.Kind(), name)
	if !remembered {
		d.flag = name
		d.window.Warn(errors.New("the picture is not being remembered: the settings have too many terminals"))
	}
	if d.settings.ASCII == settings.ASCIIOn {
		d.settings.ASCII = settings.ASCIIAuto
	}
	d.apply()
}
