package screens

import (
	"slices"
	"strings"

	"neonbreak/input"
	"neonbreak/internal/picture"
	"neonbreak/internal/raster"
	"neonbreak/internal/settings"
	"neonbreak/internal/ui"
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
	// ChoosePicture takes one of settings.PictureChoices, and remembers it for this kind of terminal.
	ChoosePicture(name string)
}

// cyclePicture goes to the next picture that might work. ASCII always does.
func (r *Router) cyclePicture() {
	next := r.Pictures.Picture().Picture
	for {
		next = raster.Picture(ui.Cycle(int(next), 1, len(raster.PictureNames())))
		if r.Pictures.PictureObstacle(next) == nil {
			break
		}
	}
	r.Pictures.ChoosePicture(next.String())
	r.AnnouncePicture()
}

// AnnouncePicture names the picture and the key that changes it. The notice is plain
// ASCII, for someone whose font shows the picture as boxes.
func (r *Router) AnnouncePicture() {
	shown := r.Pictures.Picture().Picture
	key := r.Window.Keys.UpperName(input.Picture)
	advice := key + " for the next"
	if shown == raster.Octants || shown == raster.Sextants {
		advice = "Boxes or blank? Press " + key
	}
	r.Window.Notify("Picture: " + shown.String() + ". " + advice)
}

// pictureMenu is a small menu under a sample of the picture: the game that is on, or else a demo.
type pictureMenu struct {
	ui.Menu
	pictures Pictures
	// demo is nil over a game.
	demo *demo
}

func (r *Router) pictureItem() ui.Item {
	return ui.Item{
		Label: "Picture…", Hint: "Pixels, finer blocks or characters",
		Value:  func() string { return r.Pictures.Picture().Picture.String() },
		Select: r.openPictures,
	}
}

func (r *Router) openPictures() {
	m := &pictureMenu{pictures: r.Pictures}
	item := ui.Item{Label: "Picture", Value: m.describe, Adjust: m.step}
	m.Menu = ui.Menu{Window: r.Window, Width: 46, Header: m.composeChoices, Items: []ui.Item{item}}
	if r.playing() == nil {
		m.demo = new(r.newShowcase())
		m.demo.restart()
	}
	r.Window.Push(m)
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
	m.pictures.ChoosePicture(names[ui.Cycle(wanted, step, len(names))])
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
		return "The screen's own pixels"
	case raster.Octants, raster.Sextants:
		return "Boxes or blank? Your font lacks these"
	case raster.Half:
		return "Half blocks work nearly everywhere"
	default:
		return "Plain characters work everywhere"
	}
}

func (m *pictureMenu) Traits() ui.Traits { return ui.Traits{Opaque: m.demo != nil, Undimmed: true} }

func (m *pictureMenu) Update() bool {
	if m.demo == nil {
		return false
	}
	w := m.Window
	w.Sound.SetMusic("title", sound.Busy)
	running := w.Now.Sub(w.LastInput) <= ui.IdleAfter
	m.demo.update(w.Now, running)
	return running
}

func (m *pictureMenu) Draw(c *term.Canvas) {
	// Besides the frame there are the choices, the item, the hint, the keys and two gaps.
	const height = ui.FrameRows + 6
	if m.demo != nil {
		m.demo.drawUndimmed(m.Window.Surface)
	}
	m.Items[0].Hint = m.hint()
	_, rows := c.Size()
	m.DrawBelow(c, rows-1-height)
}
