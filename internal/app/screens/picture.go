package screens

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/picture"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/front"
	"neonbreak/internal/save/settings"
	"neonbreak/sound"
	"neonbreak/term"
)

// Pictures is the choice of how scenes are shown.
type Pictures interface {
	// Picture is the one on screen. WantedPicture is the player's choice among settings.PictureChoices.
	Picture() picture.Choice
	WantedPicture() string
	// PictureObstacle says why a picture cannot work. It is nil if the picture might.
	PictureObstacle(raster.Picture) error
	// PixelsWearDisk reports whether the terminal would write each frame of pixels to the disk.
	PixelsWearDisk() bool
	// TakePictureOffer names a finer picture that the font probably has, once for each kind of terminal.
	TakePictureOffer() (name string, found bool)
	// TryPicture shows one of settings.PictureChoices until DropPicture goes back to the one before,
	// or KeepPicture puts it in the settings for this kind of terminal.
	TryPicture(name string)
	DropPicture()
	KeepPicture()
}

// pictureTrialTime is how long a picture stays unless it is kept. Whoever tried it may be unable to read the screen.
const pictureTrialTime = 15 * time.Second

// cyclePicture pauses a solo game, and opens the menu on the next picture.
func (r *Router) cyclePicture() {
	if p := r.playing(); p != nil && p.Solo() {
		// The pause menu stays behind, so that the game does not go on when a trial runs out.
		p.interrupt()
	}
	r.pushPictures().tryNext()
}

// offerPicture shows a sample of a finer picture over a game that has just begun. A game that was named in a
// command is left alone, since a script may be playing it.
func (r *Router) offerPicture() {
	if !r.titleShown {
		return
	}
	name, found := r.Pictures.TakePictureOffer()
	if !found {
		return
	}
	r.Preferences.Save()
	m := r.pushPictures()
	m.Title = "A FINER PICTURE?"
	m.EscapeLabel = "no thanks"
	m.Keys = r.Window.Theme.Hint("←→", "change")
	// The safe answer is first, since whoever has pressed Enter to play may press it again without reading.
	m.Items = []ui.Item{
		{Label: "No, I see boxes or blanks", Select: r.Window.Pop, Adjust: m.step},
		{Label: "Yes, keep it", Value: m.describe, Select: m.keep, Adjust: m.step},
	}
	m.try(name)
	m.offer = &offer{reflexes: front.NewReflexes(r.Window), ranOut: r.Interrupt}
	// The Enter that chose the game may still be down.
	m.offer.reflexes.Record(input.Event{Key: input.Enter}, r.Window.Now)
	m.offer.reflexes.Interrupt()
}

// AnnouncePicture names a mosaic and the key that changes it. The notice is plain
// ASCII, for someone whose font shows the picture as boxes.
func (r *Router) AnnouncePicture() {
	key := r.Window.Keys.UpperName(input.Picture)
	r.Window.Notify("Picture: " + r.Pictures.Picture().Picture.String() + ". Boxes or blank? Press " + key)
}

// pictureMenu is a small menu under a sample of the picture. The sample is always a demo, since a game
// such as Push looks the same in every picture.
type pictureMenu struct {
	ui.Menu
	pictures    Pictures
	preferences Preferences
	demo        demo
	// overGame is set if there is a game or a replay under the menu, which must still be updated.
	overGame bool
	// trialEnds is zero until a picture is tried. secondsLeft is the time till then, as it is shown.
	trialEnds   time.Time
	secondsLeft int
	// offer is nil if the player has asked for the menu.
	offer *offer
}

// offer is what a pictureMenu needs when it opens by itself.
type offer struct {
	reflexes *front.Reflexes
	// ranOut is called once the menu has closed with no answer.
	ranOut func()
}

func (r *Router) pictureItem() ui.Item {
	return ui.Item{
		Label: "Picture…", Hint: "Pixels, finer blocks or characters",
		Value:  func() string { return r.Pictures.Picture().Picture.String() },
		Select: func() { r.pushPictures() },
	}
}

func (r *Router) pushPictures() *pictureMenu {
	w := r.Window
	_, overReplay := w.Base().(*replayScreen)
	m := &pictureMenu{
		pictures: r.Pictures, preferences: r.Preferences, demo: r.newShowcase(),
		overGame: r.playing() != nil || overReplay,
	}
	m.Menu = ui.Menu{
		Window: w, Width: 48, Header: m.composeChoices, Below: m.composeCountdown,
		Items: []ui.Item{{Label: "Picture", Value: m.describe, Adjust: m.step}},
	}
	m.Keys = w.Theme.Hint("←→", "change") + "  " + term.Zone(m.keepZone(), w.Theme.Hint("enter", "keep"))
	m.demo.restart()
	w.ClearNotice()
	w.Push(m)
	return m
}

func (m *pictureMenu) keepZone() int { return m.OwnZone(0) }

func (m *pictureMenu) trying() bool { return !m.trialEnds.IsZero() }

func (m *pictureMenu) try(name string) {
	m.pictures.TryPicture(name)
	m.trialEnds = m.Window.Now.Add(pictureTrialTime)
}

// tryNext goes on from the picture that is shown to the next that might work. ASCII always does.
func (m *pictureMenu) tryNext() {
	next := m.pictures.Picture().Picture
	for {
		next = raster.Picture(ui.Cycle(int(next), 1, len(raster.PictureNames())))
		if m.pictures.PictureObstacle(next) == nil {
			m.try(next.String())
			return
		}
	}
}

func (m *pictureMenu) keep() {
	if m.trying() {
		m.pictures.KeepPicture()
		m.preferences.Save()
	}
	m.Window.Play(sound.MenuPick)
	m.Window.Pop()
}

// Close drops a picture that was not kept, however the menu ends.
func (m *pictureMenu) Close() { m.pictures.DropPicture() }

// Handle lets only Enter or a click keep a picture. Space may be a dash that was meant for the fight.
// An offer has a row for each answer.
func (m *pictureMenu) Handle(e input.Event, at time.Time) {
	zone, inZone := m.Panel.ZoneAt(e)
	keeps := e.Kind == input.KeyDown && e.Key == input.Enter || ui.Clicked(e) && inZone && zone == m.keepZone()
	switch {
	case m.offer != nil && m.offer.reflexes.Blocks(e, at):
	case keeps && m.offer == nil:
		m.keep()
	case m.Window.Keys.Pressed(e, input.Picture):
		m.tryNext()
	default:
		m.Menu.Handle(e, at)
	}
}

func (m *pictureMenu) composeCountdown() string {
	if !m.trying() {
		return ""
	}
	countdown := "Enter keeps it, or it goes back in %d s"
	if m.offer != nil {
		countdown = "It goes back in %d s"
	}
	return m.Window.Theme.Accent.Render(fmt.Sprintf(countdown, m.secondsLeft))
}

func (m *pictureMenu) describe() string {
	shown := m.pictures.Picture().Picture.String()
	if m.pictures.WantedPicture() == settings.AutoPicture {
		return "auto: " + shown
	}
	return shown
}

// choices lists auto and the pictures that might work, and says which of them is wanted.
func (m *pictureMenu) choices() (names []string, wanted int) {
	names = []string{settings.AutoPicture}
	for index, name := range raster.PictureNames() {
		if m.pictures.PictureObstacle(raster.Picture(index)) == nil {
			names = append(names, name)
		}
	}
	return names, max(0, slices.Index(names, m.pictures.WantedPicture()))
}

func (m *pictureMenu) step(step int) {
	names, wanted := m.choices()
	m.try(names[ui.Cycle(wanted, step, len(names))])
}

// composeChoices shows them all in a row, so that nobody has to go round to learn what there is.
func (m *pictureMenu) composeChoices(int) []string {
	t := &m.Window.Theme
	names, wanted := m.choices()
	for i, name := range names {
		style := t.Quiet
		if i == wanted {
			style = t.Accent
		}
		names[i] = style.Render(name)
	}
	return []string{strings.Join(names, " ")}
}

func (m *pictureMenu) hint() string {
	switch m.pictures.Picture().Picture {
	case raster.Pixels:
		if m.pictures.PixelsWearDisk() {
			return "This kitty writes each frame to disk"
		}
		return "The screen's own pixels"
	case raster.Sprites:
		return "Real pixels, light enough for SSH"
	case raster.Octants, raster.Sextants:
		return "Boxes or blank? Your font lacks these"
	case raster.Half:
		return "Half blocks work nearly everywhere"
	default:
		return "Plain characters work everywhere"
	}
}

func (m *pictureMenu) Traits() ui.Traits { return ui.Traits{Opaque: !m.overGame, Undimmed: true} }

func (m *pictureMenu) Update() bool {
	w := m.Window
	if m.trying() {
		m.countDown()
	}
	if !m.overGame {
		w.Sound.SetMusic("title", sound.Busy)
	}
	running := w.Now.Sub(w.LastInput) <= ui.IdleAfter
	m.demo.update(w.Now, running)
	return running || m.trying()
}

// countDown closes the menu when the trial's time is up.
func (m *pictureMenu) countDown() {
	w := m.Window
	left := m.trialEnds.Sub(w.Now)
	seconds := int(math.Ceil(left.Seconds()))
	switch {
	case left <= 0:
		w.Pop()
		if m.offer != nil {
			m.offer.ranOut()
		}
		w.Notify("The picture is back to " + m.pictures.Picture().Picture.String())
	case seconds != m.secondsLeft:
		m.secondsLeft = seconds
		w.Relayout()
	}
}

func (m *pictureMenu) Draw(c *term.Canvas) {
	// Besides the frame there are the choices, the items, the hint, the keys and two gaps.
	height := ui.FrameRows + len(m.Items) + 5
	if m.Title != "" {
		height++
	}
	m.demo.drawUndimmed(m.Window.Surface)
	m.Items[m.Cursor].Hint = m.hint()
	_, rows := c.Size()
	m.DrawBelow(c, rows-1-height)
}
