package raster

import (
	"math"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
)

// The size of a rating star, in cells.
const (
	StarCols = 9
	StarRows = 4
)

var (
	starPixels = strings.Fields("....o.... ...#o#... ####o#### .#######. ..#####.. ..#####.. .###.###. .#.....#.")
	starText   = [StarRows]string{`    A    `, `"=-###-="`, `  #####  `, ` /"   "\ `}
	noStarText = [StarRows]string{`    .    `, ` .     . `, `         `, `  .   .  `}
)

// DrawStar draws one star of a rating with its top left corner at a cell.
func (s *Surface) DrawStar(col, row int, earned bool) {
	star := painter.Icon{
		Centre: scene.Pt(float64(col)+StarCols/2.0, float64(row)+StarRows/2.0), Ink: neon.Slate.At(neon.Dim),
		Outline: &scene.Shapes().Items["star"].Outline[0], Radius: StarRows / 2.0, Angle: -math.Pi / 2,
		Art: starPixels, Text: noStarText[:],
	}
	if earned {
		star.Ink, star.Text, star.Lit = neon.Yellow.At(neon.Full), starText[:], true
	}
	s.DrawIcon(star)
}

const (
	// The last piece of confetti drops at lastDrop, and the slowest takes fallTicks to land.
	lastDrop, fallTicks = 3 * world.TickRate, 3 * world.TickRate
	// ConfettiTicks is how long confetti lasts.
	ConfettiTicks = lastDrop + fallTicks
)

var confettiArt, confettiText = []string{"#"}, [][]string{{"*"}, {"+"}, {"'"}, {"o"}}

// DrawConfetti draws confetti that has been falling for some ticks. Each piece's
// path is a function of time, so it keeps no state.
func (s *Surface) DrawConfetti(ticks int) {
	const pixelsPerPiece, sway, pieceRows = 30, 2.5, 0.2
	outline := &scene.Shapes().Items["confetti"].Outline[0]
	cols, rows := s.Canvas.Size()
	// A new generator gives each piece the same numbers in every frame.
	var rng world.RNG
	hues := [...]neon.Hue{neon.Pink, neon.Yellow, neon.Cyan, neon.Green, neon.Violet, neon.Sky}
	width, height := float64(cols), float64(painter.HalvesPerRow*rows)
	for n := range int(width*height) / pixelsPerPiece {
		x := scene.Random(&rng, 0, width)
		age := float64(ticks) - scene.Random(&rng, 0, lastDrop)
		swing := math.Sin(age * scene.Random(&rng, 0.05, 0.15))
		y := age * height / fallTicks * scene.Random(&rng, 1, 2)
		level := neon.Full
		if swing < 0 {
			level = neon.Soft
		}
		if age <= 0 {
			continue
		}
		s.DrawIcon(painter.Icon{
			Centre: scene.Pt(x+sway*swing, y/painter.HalvesPerRow), Ink: hues[n%len(hues)].At(level),
			Outline: outline, Radius: pieceRows, Angle: float64(n) + 2*swing,
			Art: confettiArt, Text: confettiText[n%len(confettiText)], Bold: level == neon.Full,
		})
	}
}
