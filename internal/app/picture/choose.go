// Package picture decides which picture a terminal is shown, how its images are sent, and at what resolution.
package picture

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"neonbreak/internal/draw/raster"
	"neonbreak/internal/save/settings"
	"neonbreak/term"
	"neonbreak/term/probe"
)

// Obstacle says why a picture cannot work. It is nil if the picture might, which for a mosaic is up to the font.
func Obstacle(t *probe.Terminal, picture raster.Picture) error {
	switch {
	case picture == raster.ASCII:
		return nil
	case t.ASCII:
		return errors.New("the locale or the terminal lacks UTF-8 block characters (--ascii=false overrules this)")
	case picture == raster.Half:
		return nil
	case !t.XtermLike():
		return errors.New("a console has too few characters, and no images")
	case picture == raster.Pixels:
		return pixelsObstacle(t)
	case picture == raster.Sprites:
		return spritesObstacle(t)
	case picture == raster.Octants && t.Octants == probe.Unsupported:
		return fmt.Errorf("this %s does not know how wide an octant is", t.Multiplexer)
	}
	return nil
}

// Choice is a picture, and the reason for it.
type Choice struct {
	Picture raster.Picture
	Why     string
}

// Auto is the best picture that is known to work.
func Auto(t *probe.Terminal) Choice {
	if t.ASCII {
		return Choice{raster.ASCII, "block characters cannot be shown"}
	}
	drawback := ""
	if Obstacle(t, raster.Pixels) == nil {
		confirmed := confirmedWay(t)
		drawback = confirmed.drawback(t)
		if drawback == "" {
			return Choice{raster.Pixels, confirmed.why}
		}
	}
	if Obstacle(t, raster.Sprites) == nil && spritesAreBest(t) {
		return Choice{raster.Sprites, cmp.Or(drawback, "the terminal places stored images")}
	}
	program := t.Program()
	mosaic := finestMosaic(program)
	if mosaic == raster.Half || Obstacle(t, raster.Sextants) != nil {
		return Choice{raster.Half, "this terminal is not known to draw finer blocks"}
	}
	if t.Multiplexer != "" && t.Octants != probe.Supported {
		mosaic = raster.Sextants
	}
	return Choice{mosaic, cmp.Or(drawback, "this version of "+program.Family+" draws them itself")}
}

// finestMosaic is the finest that a program is known to draw itself, whatever its font, or else Half.
// No question reveals this, and a wrong guess is unplayable.
func finestMosaic(program probe.Program) raster.Picture {
	for _, known := range [...]struct {
		family       string
		major, minor int
		picture      raster.Picture
	}{
		// kitty from 0.40 and foot draw most octants, but not the lone corner dots.
		{"kitty", 0, 47, raster.Octants},
		{"kitty", 0, 26, raster.Sextants},
		{"ghostty", 1, 2, raster.Octants},
		{"ghostty", 1, 0, raster.Sextants},
		{"foot", 1, 13, raster.Sextants},
		{"vte", 7800, 0, raster.Octants},
		{"vte", 6800, 0, raster.Sextants},
		// This is the library in Alacritty 0.13.2.
		{"alacritty", 0, 23, raster.Sextants},
		{"konsole", 22, 12, raster.Sextants},
		{"iterm2", 3, 6, raster.Sextants},
		// WezTerm's versions are dates.
		{"wezterm", 20210814, 0, raster.Sextants},
	} {
		if program.IsAtLeast(known.family, known.major, known.minor) {
			return known.picture
		}
	}
	return raster.Half
}

// Likely is a finer picture than Auto's that the terminal shows as it is installed, but may not with another
// font or renderer. Only the player can tell.
func Likely(t *probe.Terminal) (picture raster.Picture, found bool) {
	family := t.Program().Family
	switch {
	case Auto(t).Picture != raster.Half || Obstacle(t, raster.Sextants) != nil:
		return raster.Half, false
	case family == "vscode" || family == "xterm" && strings.HasPrefix(t.ProgramName(), "xterm.js"):
		return raster.Sextants, true
	case t.WindowsTerminal && t.Multiplexer != "":
		// A multiplexer may not know how wide an octant is.
		return raster.Sextants, true
	case t.WindowsTerminal && t.Name == "":
		return raster.Octants, true
	}
	return raster.Half, false
}

// Promising reports whether the environment suggests that the answers will bring a finer picture.
func Promising(t *probe.Terminal) bool {
	hints := []string{"kitty", "ghostty", "foot", "alacritty", "VTE", "wezterm", "WezTerm", "iTerm.app", "konsole"}
	return slices.Contains(hints, t.Hint) || t.Outer != probe.Outer{}
}

var depths = map[settings.Color]term.Depth{
	settings.ColorTrue: term.TrueColor,
	settings.Color256:  term.Colors256,
	settings.Color16:   term.Colors16,
	settings.ColorNone: term.Mono,
}

// ChosenDepth is the colour depth that the player has chosen, if they have.
func ChosenDepth(color settings.Color) (depth term.Depth, chosen bool) {
	depth, chosen = depths[color]
	return depth, chosen
}
