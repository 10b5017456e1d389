package neon_test

import (
	"math"
	"testing"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

const seats = 8

// vision turns linear red, green and blue into what someone sees.
type vision [3][3]float64

// appearance is a colour as seen, on a scale from 0 to 255 in which equal steps look about equal.
func (v vision) appearance(c term.Color) (seen [3]float64) {
	const gamma = 2.2
	r, g, b := c.Components()
	for i, weights := range v {
		light := 0.0
		for j, component := range [...]uint8{r, g, b} {
			light += weights[j] * math.Pow(float64(component)/255, gamma)
		}
		seen[i] = 255 * math.Pow(max(0, min(1, light)), 1/gamma)
	}
	return seen
}

func (v vision) distance(a, b term.Color) float64 {
	x, y := v.appearance(a), v.appearance(b)
	return math.Hypot(math.Hypot(x[0]-y[0], x[1]-y[1]), x[2]-y[2])
}

func TestEverySeatHasAColourOfItsOwn(t *testing.T) {
	for _, c := range []struct {
		name        string
		vision      vision
		colourBlind bool
		least       float64
	}{
		{"full colour vision", vision{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, false, 100},
		{"protanopia", vision{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}, true, 50},
		{"deuteranopia", vision{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}, true, 50},
	} {
		rich := neon.Palette(term.Colors256, c.colourBlind)
		basic := neon.Palette(term.Colors16, c.colourBlind)
		for seat := range seats {
			for other := range seat {
				a, b := neon.SeatHue(seat).At(neon.Full), neon.SeatHue(other).At(neon.Full)
				if distance := c.vision.distance(rich[a], rich[b]); distance < c.least {
					t.Errorf("with %s, seats %d and %d are only %.0f apart", c.name, other, seat, distance)
				}
				if basic[a] == basic[b] {
					t.Errorf("in 16 colours, seats %d and %d are the same", other, seat)
				}
			}
		}
	}
}
