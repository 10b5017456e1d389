package kitty_test

import (
	"image"
	"regexp"
	"testing"
	"time"

	"neonbreak/internal/dev/spritetest"
	"neonbreak/term"
	"neonbreak/term/kitty"
)

var upload = regexp.MustCompile(`\x1b_Gf=100[^\x1b]*`)

func TestARefusalIsToldFromAnEviction(t *testing.T) {
	const rate, length, framesInFlight = 60, 20 * 60, 40
	for name, c := range map[string]struct {
		refuses      bool
		evictedEvery int
	}{"refusing": {true, length}, "evicting": {false, 4 * rate}} {
		var placer kitty.Placer
		screen, sprite := spritetest.New(windowCells, windowCell), grey(1, 8)
		answers := map[int][]string{}
		refused, frame := false, 0
		for ; frame < length && !refused; frame++ {
			for _, answer := range answers[frame] {
				placer.Learn(answer)
			}
			refused = placer.Refused(time.Unix(0, 0).Add(time.Duration(frame) * time.Second / rate))
			if frame%c.evictedEvery == 0 {
				screen.Evict()
			}
			placed := []term.Placement{{Sprite: sprite, Source: sprite.Bounds, At: image.Pt(frame%2, 0)}}
			commands := placer.Frame(placed, windowCells, windowCell)
			if c.refuses {
				commands = upload.ReplaceAll(commands, nil)
			}
			answers[frame+framesInFlight] = screen.Write(commands)
		}
		if refused != c.refuses || refused && frame > 5*rate {
			t.Errorf("%s: refused is %t after %d frames", name, refused, frame)
		}
	}
}
