package picture

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/raster"
	"neonbreak/term"
	"neonbreak/term/kitty"
	"neonbreak/term/probe"
	"neonbreak/term/sixel"
)

// way is a way to send images.
type way struct {
	// name is that of its sender, and why is the doctor's reason for pixels.
	name, why string
	steps     Steps
	// obstacle says why the terminal must not even be asked about it, or is nil.
	obstacle func(*probe.Terminal) error
	sender   func(*probe.Terminal) term.ImageSender
}

// ways has the best first. A terminal gets the first that it confirms.
var ways = []way{
	{
		name: kitty.Name, why: "the terminal reads images from shared memory", obstacle: sharedMemoryObstacle,
		sender: func(t *probe.Terminal) term.ImageSender {
			return kitty.NewSender(t.SharedMemory, hasTransientImages(t))
		},
	},
	{
		name: sixel.Name, why: "the terminal shows sixel images", obstacle: streamObstacle,
		steps: Steps{Thrifty: true, Whole: true},
		sender: func(t *probe.Terminal) term.ImageSender {
			return sixel.NewSender(pixels.Palette(), isXtermJS(t))
		},
	},
	// This comes after sixel because Konsole has both, and hides these images behind its cells' backgrounds.
	{
		name: kitty.StreamName, why: "the terminal shows kitty graphics", obstacle: kittyStreamObstacle,
		steps: Steps{Thrifty: true},
		sender: func(t *probe.Terminal) term.ImageSender {
			return kitty.NewStreamer(pixels.Palette(), hasTransientImages(t))
		},
	},
}

var (
	// ErrUnproven is the obstacle to pixels until the terminal has answered.
	ErrUnproven = errors.New("this terminal has not said that it shows images")
	errNoWay    = errors.New("this terminal has neither kitty graphics nor sixel in 256 colours")
	// An old terminal would print a command of kitty's, and all that have the protocol give their names.
	errUnnamed = fmt.Errorf("%w, or what it is", ErrUnproven)
)

// Senders lists the ways to ask a terminal about. There are none until it has answered the first questions, and
// the size of its cells is known.
func Senders(t *probe.Terminal) []term.ImageSender {
	var senders []term.ImageSender
	for _, w := range ways {
		if t.Identified && t.Cell.X > 0 && w.obstacle(t) == nil {
			senders = append(senders, w.sender(t))
		}
	}
	return senders
}

// StepsOf is what a terminal's way to send images can give up.
func StepsOf(t *probe.Terminal) Steps {
	if t.Images != probe.Supported {
		return Steps{}
	}
	steps := confirmedWay(t).steps
	steps.Wary = t.Remote
	return steps
}

// Images is the name of a terminal's way to send images, or empty. why says what the way is and why auto would pass
// it over, or why there is none.
func Images(t *probe.Terminal) (name, why string) {
	if err := Obstacle(t, raster.Pixels); err != nil {
		return "", err.Error()
	}
	confirmed := confirmedWay(t)
	return confirmed.name, cmp.Or(confirmed.drawback(t), confirmed.why)
}

func pixelsObstacle(t *probe.Terminal) error {
	switch {
	case !slices.ContainsFunc(ways, func(w way) bool { return w.obstacle(t) == nil }):
		return ways[len(ways)-1].obstacle(t)
	case t.ImageErr != nil:
		return t.ImageErr
	case t.Images == probe.Unknown:
		return ErrUnproven
	case t.Images == probe.Unsupported:
		return errNoWay
	// tmux gives its text only 256 colours in most terminals, but has no say in an image's.
	case t.Depth != term.TrueColor && (t.Depth != term.Colors256 || t.Multiplexer == ""):
		return errors.New("images need true colour (--color truecolor)")
	}
	return nil
}

// confirmedWay is for a terminal with no obstacle to pixels.
func confirmedWay(t *probe.Terminal) way {
	return ways[slices.IndexFunc(ways, func(w way) bool { return w.name == t.ImageWay })]
}

func sharedMemoryObstacle(t *probe.Terminal) error {
	switch {
	case t.Remote:
		return errors.New("images go through shared memory, which does not cross SSH")
	case t.MultiplexerObstacle() != nil:
		return t.MultiplexerObstacle()
	case t.SharedMemory == "":
		return errors.New("this system has no way to share images with a terminal")
	case t.ProgramName() == "":
		return errUnnamed
	case t.Program().Family == "iterm2":
		return errors.New("iTerm2 has shown kitty graphics at the wrong size and on top of each other")
	}
	return nil
}

// streamObstacle is for the ways that send the pixels themselves.
func streamObstacle(t *probe.Terminal) error {
	switch {
	case !t.MayStream:
		return errors.New("a server sends no whole frames: neonbreak connect draws them on your own machine")
	case t.MultiplexerObstacle() != nil:
		return t.MultiplexerObstacle()
	}
	return nil
}

func kittyStreamObstacle(t *probe.Terminal) error {
	err := streamObstacle(t)
	if err == nil && t.ProgramName() == "" {
		return errUnnamed
	}
	return err
}

// drawback says why auto passes over a way that the terminal has, or is empty.
func (w way) drawback(t *probe.Terminal) string {
	family := t.Program().Family
	switch {
	case t.ImagesTooSlow:
		return "the terminal did not keep up with pixels"
	case WritesImagesToDisk(t):
		return "kitty before 0.48 would write every frame of pixels to the disk"
	case family == "wezterm":
		return "WezTerm has flickered and leaked under a stream of images"
	case w.name == kitty.StreamName && family != "kitty" && family != "ghostty":
		return "this terminal is not known to show kitty graphics between its cells' backgrounds and their text"
	}
	return ""
}

// isXtermJS reports whether the terminal may be the one in VS Code, which in its version 6.0 gives no name.
func isXtermJS(t *probe.Terminal) bool {
	return t.ProgramName() == "" || strings.HasPrefix(t.ProgramName(), "xterm.js")
}

// hasTransientImages reports whether the terminal is a kitty that keeps an image off the disk if it is
// marked as transient. Ghostty keeps every image in memory, and needs no mark.
func hasTransientImages(t *probe.Terminal) bool { return t.Program().IsAtLeast("kitty", 0, 48) }

// WritesImagesToDisk reports whether the terminal is an older kitty, which puts every frame in its disk cache.
func WritesImagesToDisk(t *probe.Terminal) bool {
	return t.Program().Family == "kitty" && !hasTransientImages(t)
}
