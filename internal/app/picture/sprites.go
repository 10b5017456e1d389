package picture

import (
	"errors"
	"fmt"
	"time"

	"neonbreak/internal/draw/painter/sprites"
	"neonbreak/term"
	"neonbreak/term/probe"
)

// ErrRefused is the ImageErr of a terminal that has not kept the sprites that it was sent.
var ErrRefused = errors.New("this terminal refuses images")

// placesWell reports whether a terminal has been seen to show sprites rightly and quickly.
func placesWell(program probe.Program) bool {
	return program.IsAtLeast("kitty", 0, 26) || program.IsAtLeast("konsole", 22, 12)
}

// mayPlace reports whether a terminal has the commands that sprites need.
func mayPlace(program probe.Program) bool {
	return placesWell(program) || program.IsAtLeast("ghostty", 1, 0) || program.IsAtLeast("iterm2", 3, 6)
}

func spritesObstacle(t *probe.Terminal) error {
	switch {
	case t.Multiplexer != "":
		return fmt.Errorf("sprites cannot be placed through %s", t.Multiplexer)
	case !t.Identified:
		return ErrUnproven
	case t.Name == "" || !mayPlace(t.Program()):
		return errors.New("this terminal is not known to place stored images, as kitty and Konsole do")
	case errors.Is(t.ImageErr, ErrRefused):
		return ErrRefused
	case t.Cell.X == 0:
		return errors.New("this terminal has not given the size of its cells")
	case t.Cells.X*t.Cell.X > sprites.MaxWidth || t.Cells.Y*t.Cell.Y > sprites.MaxHeight:
		return fmt.Errorf("the window is larger than %d×%d pixels", sprites.MaxWidth, sprites.MaxHeight)
	case t.Depth != term.TrueColor:
		return errors.New("images need true colour (--color truecolor)")
	}
	return nil
}

// spritesAreBest is for a terminal that auto does not give pixels.
func spritesAreBest(t *probe.Terminal) bool {
	return (t.Remote || WritesImagesToDisk(t)) && !t.SpritesTooSlow && placesWell(t.Program())
}

// BlendsLinearly reports whether a terminal mixes an image with what is behind it as amounts of light.
// kitty's changelog gives 0.28.0 for that change, and its source loads images as sRGB textures.
func BlendsLinearly(t *probe.Terminal) bool { return t.Program().IsAtLeast("kitty", 0, 28) }

// heavyFrame is the bytes of a frame at 60 a second and 250 kB/s.
const heavyFrame = 4200

// allowance is what frames of sprites may spend at one level of strain.
type allowance struct {
	// Effects are thinned to keep a frame to frameBytes, but stay between these numbers of placements.
	frameBytes, fewestEffects, mostEffects float64
	// uploadRate is in bytes a second.
	uploadRate float64
}

func allowanceFor(remote bool, strain int) allowance {
	if remote {
		// The first is 240 kB a second at 60 frames.
		return [term.MaxStrain + 1]allowance{{4000, 8, 160, 60e3}, {3000, 6, 40, 24e3}, {0, 2, 2, 12e3}}[strain]
	}
	return [term.MaxStrain + 1]allowance{{0, 900, 900, 1e6}, {0, 200, 200, 200e3}, {0, 30, 30, 60e3}}[strain]
}

// Budget decides what each frame of sprites may spend on effects and on uploads, and when sprites are too slow.
type Budget struct {
	allowance allowance
	effects   float64
	// uploads is the bytes that have been saved up by savedAt. It is negative after an overrun.
	uploads                    float64
	savedAt                    time.Time
	signsMovedAt, shotsMovedAt time.Time
	// lastBytes is the size of the last frame.
	lastBytes int
	// frames counts those of the present batch, and took adds up how long each was on the screen.
	frames int
	took   time.Duration
}

// Next gives the limits of a frame.
func (b *Budget) Next(now time.Time, remote bool, strain int) sprites.Supply {
	// Saving for longer would make one frame late.
	const longestSaving = 0.06
	b.allowance = allowanceFor(remote, strain)
	a := &b.allowance
	b.uploads = min(longestSaving*a.uploadRate, b.uploads+now.Sub(b.savedAt).Seconds()*a.uploadRate)
	b.savedAt = now
	b.effects = max(a.fewestEffects, min(a.mostEffects, b.effects))
	supply := sprites.Supply{Effects: int(b.effects), Uploads: int(b.uploads)}
	if remote {
		supply.Hurry = b.hurry(now)
	}
	return supply
}

// hurry moves signs in every second frame once there is little left for effects, and in every third when those
// have nothing more to give. If frames are still too large, shots move in every second, but 30 times a second.
func (b *Budget) hurry(now time.Time) sprites.Hurry {
	const little, oneFrame, twoFrames = 48, 20 * time.Millisecond, 42 * time.Millisecond
	sinceSigns := now.Sub(b.signsMovedAt)
	spent := b.effects < 2*b.allowance.fewestEffects
	hurry := sprites.NoHurry
	switch {
	case spent && sinceSigns < twoFrames && b.lastBytes > heavyFrame && now.Sub(b.shotsMovedAt) < oneFrame:
		return sprites.KeepShots
	case spent && sinceSigns < twoFrames, b.effects < little && sinceSigns < oneFrame:
		hurry = sprites.KeepSigns
	default:
		b.signsMovedAt = now
	}
	b.shotsMovedAt = now
	return hurry
}

// Spend takes the size of the frame that was sent, and what was left of its uploads.
func (b *Budget) Spend(frameBytes, uploadsLeft int) {
	// A placement takes about 50 bytes, so each frame makes up an eighth of the difference.
	const bytesPerStep = 400
	b.lastBytes = frameBytes
	b.effects += (b.allowance.frameBytes - float64(frameBytes)) / bytesPerStep
	// Only a second of debt is kept, so that effects come back soon after a new arena has gone up.
	b.uploads = max(-b.allowance.uploadRate, float64(uploadsLeft))
}

// TooSlow takes the time between two frames that were both wanted at once. It reports whether frames have been too
// few to play by for some seconds.
func (b *Budget) TooSlow(gap time.Duration) bool {
	// One long stall says little about a link, so it counts for no more than longestGap.
	const batch, longestGap, fewestFrames = 6 * time.Second, time.Second / 2, 6 * 20
	b.frames++
	b.took += min(longestGap, gap)
	if b.took < batch {
		return false
	}
	tooSlow := b.frames < fewestFrames
	b.frames, b.took = 0, 0
	return tooSlow
}
