package picture

import (
	"errors"
	"fmt"

	"neonbreak/internal/draw/raster"
	"neonbreak/term"
)

// Situation is all that decides which pictures can be shown.
type Situation struct {
	Terminal Terminal
	// Profile has the colour depth and the ASCII that are in force, after any settings.
	Profile term.Profile
	// NoImages, if set, is why this process cannot send images to any terminal.
	NoImages error
}

// ErrUnproven is the obstacle to pixels until the terminal has answered.
var ErrUnproven = errors.New("this terminal has not said that it has the kitty graphics protocol")

// Obstacle says why a picture cannot work. It is nil if the picture might, which for a mosaic is up to the font.
func (s *Situation) Obstacle(picture raster.Picture) error {
	switch {
	case picture == raster.ASCII:
		return nil
	case s.Profile.ASCII:
		return errors.New("the locale or the terminal lacks UTF-8 block characters (--ascii=false overrules this)")
	case picture == raster.Half:
		return nil
	case !s.Profile.ShowsEmoji():
		return errors.New("a console has too few characters, and no images")
	case picture == raster.Pixels:
		return s.pixelsObstacle()
	case picture == raster.Octants && s.Terminal.Octants == Unsupported:
		return fmt.Errorf("this %s does not know how wide an octant is", s.Profile.Multiplexer)
	}
	return nil
}

// MayProbe reports whether the terminal may be sent a graphics command. A multiplexer would take one for
// a title, and an old terminal would print it, so the terminal must have given its name and cell size first.
func (s *Situation) MayProbe() bool {
	return s.linkObstacle() == nil && s.Terminal.Identified && s.Terminal.Cell.X > 0
}

func (s *Situation) linkObstacle() error {
	switch {
	case s.Profile.Remote:
		return errors.New("images go through shared memory, which does not cross SSH")
	case s.Profile.Multiplexer != "":
		return fmt.Errorf("%s does not pass images on", s.Profile.Multiplexer)
	}
	return s.NoImages
}

func (s *Situation) pixelsObstacle() error {
	if err := s.linkObstacle(); err != nil {
		return err
	}
	switch {
	case s.Terminal.Images == Unknown:
		return ErrUnproven
	case s.Terminal.Images == Unsupported:
		return errors.New("this terminal does not read kitty graphics from shared memory")
	case s.Profile.Depth != term.TrueColor:
		return errors.New("images need true colour (--color truecolor)")
	}
	return nil
}

// NeedsTransientImages reports whether the terminal is a kitty that keeps an image off the disk if it is
// marked as transient. Ghostty keeps every image in memory, and needs no mark.
func (s *Situation) NeedsTransientImages() bool {
	return s.Terminal.program(&s.Profile).isAtLeast("kitty", [2]int{0, 48})
}

// WritesImagesToDisk reports whether the terminal is an older kitty, which puts every frame in its disk cache.
func (s *Situation) WritesImagesToDisk() bool {
	return s.Terminal.program(&s.Profile).family == "kitty" && !s.NeedsTransientImages()
}

// Choice is a picture, and the reason for it.
type Choice struct {
	Picture raster.Picture
	Why     string
}

// Auto is the best picture that is known to work.
func (s *Situation) Auto() Choice {
	if s.Profile.ASCII {
		return Choice{raster.ASCII, "block characters cannot be shown"}
	}
	program := s.Terminal.program(&s.Profile)
	readsImages := s.Obstacle(raster.Pixels) == nil
	// WezTerm has flickered and leaked under a stream of images.
	if readsImages && !s.WritesImagesToDisk() && program.family != "wezterm" {
		return Choice{raster.Pixels, "the terminal reads images from shared memory"}
	}
	mosaic := program.mosaic()
	if mosaic == raster.Half || s.Obstacle(raster.Sextants) != nil {
		return Choice{raster.Half, "this terminal is not known to draw finer blocks"}
	}
	if s.Profile.Multiplexer != "" && s.Terminal.Octants != Supported {
		mosaic = raster.Sextants
	}
	if readsImages && s.WritesImagesToDisk() {
		return Choice{mosaic, "kitty before 0.48 would write every frame of pixels to the disk"}
	}
	return Choice{mosaic, "this version of " + program.family + " draws them itself"}
}
