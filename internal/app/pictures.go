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
)

const (
	// firstFrameWait is the longest that the first frame waits for answers that may change its picture.
	firstFrameWait = 400 * time.Millisecond
	// verdictWait is how long a terminal has to prove that it can show a picture that a flag asked for.
	verdictWait = 3 * time.Second
)

// choosing is the state of the display's choice of picture.
type choosing struct {
	terminal picture.Terminal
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
	// measuring is set while the width of an octant is awaited.
	measuring bool
	// settled is set once the answers have come, or are no longer awaited.
	settled bool
}

func (d *display) situation() picture.Situation {
	s := picture.Situation{Terminal: d.terminal, Profile: d.profile, NoImages: d.images.err}
	s.Terminal.Images = d.images.support
	s.Profile.Depth = d.depth()
	s.Profile.ASCII = d.profile.ASCII && d.settings.ASCII != settings.Off
	return s
}

func (d *display) addPictureFacts(facts *doctor.Facts) {
	facts.ASCII = d.ascii()
	facts.Picture = d.choice.Picture.String()
	facts.PictureWhy = d.choice.Why
	facts.TerminalKind = d.terminalKind()
}

// GuessPicture adds the picture to the facts about a terminal that cannot be asked.
func GuessPicture(config Config, facts *doctor.Facts) {
	d := New(config).display
	d.choice = d.choose()
	d.addPictureFacts(facts)
}

func (d *display) terminalKind() string { return d.terminal.Kind(&d.profile) }

// wanted is the player's choice among settings.PictureChoices, and where it comes from.
func (d *display) wanted() (name, why string) {
	if d.trial != "" {
		return d.trial, "on trial"
	}
	if d.settings.ASCII == settings.On && cmp.Or(d.flag, settings.AutoPicture) == settings.AutoPicture {
		return raster.ASCII.String(), "asked for by --ascii or the ascii setting"
	}
	if d.flag != "" {
		return d.flag, "asked for by --picture"
	}
	return d.settings.Pictures.For(d.terminalKind()), "your choice for " + d.terminalKind()
}

func pictureNamed(name string) (named raster.Picture, found bool) {
	index := slices.Index(raster.PictureNames(), name)
	return raster.Picture(max(0, index)), index >= 0
}

// choose takes the picture that is wanted if it can work, and otherwise the best that is known to.
func (d *display) choose() picture.Choice {
	situation := d.situation()
	name, why := d.wanted()
	wanted, found := pictureNamed(name)
	if !found {
		return situation.Auto()
	}
	if err := situation.Obstacle(wanted); err != nil {
		return picture.Choice{Picture: situation.Auto().Picture, Why: fmt.Sprintf("%s cannot work: %v", name, err)}
	}
	return picture.Choice{Picture: wanted, Why: why}
}

// refusal is the error for a picture that a flag asked for and that cannot work.
func (d *display) refusal() error {
	wanted, found := pictureNamed(d.flag)
	if !found {
		return nil
	}
	situation := d.situation()
	err := situation.Obstacle(wanted)
	if err == nil || !d.settled && errors.Is(err, picture.ErrUnproven) {
		return nil
	}
	return fmt.Errorf("--picture %s cannot work here: %w; leave it out for the best that can", d.flag, err)
}

// probe asks the questions that depend on the first answers.
func (d *display) probe() {
	situation := d.situation()
	if situation.MayProbe() {
		d.screen.Send(d.images.begin(situation.NeedsTransientImages()))
	}
	if d.profile.Multiplexer != "" && d.choice.Picture != raster.ASCII {
		d.screen.Send(picture.OctantQuestion)
		d.screen.Refit()
		d.measuring = true
	}
}

// takeOctantAnswer reports whether a sequence was the awaited width of an octant.
func (d *display) takeOctantAnswer(sequence string) bool {
	support := picture.ReadOctantAnswer(sequence)
	if !d.measuring || support == picture.Unknown {
		return false
	}
	d.measuring = false
	d.terminal.Octants = support
	return true
}

func (d *display) answered() bool { return d.terminal.Identified && !d.measuring && !d.images.probing }

// awaitsPicture reports whether frames should wait, so that the first is not in a worse picture than the rest.
func (d *display) awaitsPicture() bool {
	if d.settled || d.window.Now.Sub(d.askedAt) > firstFrameWait {
		return false
	}
	if d.flag == "" || d.flag == settings.AutoPicture {
		return d.choice.Picture != raster.ASCII && (d.terminal.Promising() || d.settings.Pictures.Any())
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
	if !d.answered() && a.window.Now.Sub(d.askedAt) < verdictWait {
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
	// A mosaic that nothing vouches for may be all boxes, so the way out is shown at every start.
	situation := d.situation()
	if isMosaic(d.choice.Picture) && d.choice.Picture < situation.Auto().Picture {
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
	situation := d.situation()
	return situation.Obstacle(p)
}

func (d *display) PixelsWearDisk() bool {
	situation := d.situation()
	return situation.WritesImagesToDisk()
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
	remembered := d.settings.Pictures.Choose(d.terminalKind(), name)
	if !remembered {
		d.flag = name
		d.window.Warn(errors.New("the picture is not being remembered: the settings have too many terminals"))
	}
	if d.settings.ASCII == settings.On {
		d.settings.ASCII = settings.Auto
	}
	d.apply()
}
