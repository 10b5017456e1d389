package picture

import (
	"errors"
	"fmt"
	"slices"

	"neonbreak/term"
	"neonbreak/term/kitty"
	"neonbreak/term/probe"
)

// way is a way to send images.
type way struct {
	// name is that of its sender, and why is the doctor's reason for pixels.
	name, why string
	// obstacle says why the terminal must not even be asked about it, or is nil.
	obstacle func(*probe.Terminal) error
	// drawback says why auto passes it over in a terminal that has it, or is empty.
	drawback func(*probe.Terminal) string
	sender   func(*probe.Terminal) term.ImageSender
}

// ways has the best first. A terminal gets the first that it confirms.
var ways = []way{
	{
		name: kitty.Name, why: "the terminal reads images from shared memory",
		obstacle: sharedMemoryObstacle, drawback: sharedMemoryDrawback,
		sender: func(t *probe.Terminal) term.ImageSender {
			return kitty.NewSender(t.SharedMemory, hasTransientImages(t))
		},
	},
}

var (
	// ErrUnproven is the obstacle to pixels until the terminal has answered.
	ErrUnproven = errors.New("this terminal has not said that it has the kitty graphics protocol")
	errNoWay    = errors.New("this terminal does not read kitty graphics from shared memory")
)

// Senders lists the ways to ask a terminal about. An old terminal would print a graphics command, so there
// are none until it has given its version and its cell size.
func Senders(t *probe.Terminal) []term.ImageSender {
	var senders []term.ImageSender
	for _, w := range ways {
		if t.Identified && t.Cell.X > 0 && w.obstacle(t) == nil {
			senders = append(senders, w.sender(t))
		}
	}
	return senders
}

func pixelsObstacle(t *probe.Terminal) error {
	switch {
	case !slices.ContainsFunc(ways, func(w way) bool { return w.obstacle(t) == nil }):
		return ways[0].obstacle(t)
	case t.ImageErr != nil:
		return t.ImageErr
	case t.Images == probe.Unknown:
		return ErrUnproven
	case t.Images == probe.Unsupported:
		return errNoWay
	case t.Depth != term.TrueColor:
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
	case t.Multiplexer != "":
		return fmt.Errorf("%s does not pass images on", t.Multiplexer)
	case t.SharedMemory == "":
		return errors.New("this system has no way to share images with a terminal")
	}
	return nil
}

func sharedMemoryDrawback(t *probe.Terminal) string {
	switch {
	case WritesImagesToDisk(t):
		return "kitty before 0.48 would write every frame of pixels to the disk"
	case t.Program().Family == "wezterm":
		return "WezTerm has flickered and leaked under a stream of images"
	}
	return ""
}

// hasTransientImages reports whether the terminal is a kitty that keeps an image off the disk if it is
// marked as transient. Ghostty keeps every image in memory, and needs no mark.
func hasTransientImages(t *probe.Terminal) bool { return t.Program().IsAtLeast("kitty", 0, 48) }

// WritesImagesToDisk reports whether the terminal is an older kitty, which puts every frame in its disk cache.
func WritesImagesToDisk(t *probe.Terminal) bool {
	return t.Program().Family == "kitty" && !hasTransientImages(t)
}
