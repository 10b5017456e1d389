package scene

import (
	"math"
	"slices"
)

// mostArrows is how many arrows can be read at a glance. More would be a fence round the view.
const mostArrows = 14

// Frame points the camera for a picture's grid, and leaves only the arrows that are to be shown.
func (s *Scene) Frame(grid Grid) {
	s.Camera.Frame(grid, &s.Framing)
	s.thinArrows()
}

// thinArrows drops the arrows to what is in view. If too many are left, it keeps only the nearest in each direction.
func (s *Scene) thinArrows() {
	camera := &s.Camera
	arrows := slices.DeleteFunc(s.Layers[Arrows], func(a Item) bool { return camera.Dot(a.At).In(camera.Viewport) })
	s.Layers[Arrows] = arrows
	if len(arrows) <= mostArrows {
		return
	}
	var nearest [mostArrows]struct {
		arrow    Item
		distance float64
	}
	for _, arrow := range arrows {
		away := arrow.At.Minus(s.Focus)
		turns := away.Angle()/(2*math.Pi) + 1
		best := &nearest[int(turns*mostArrows)%mostArrows]
		if best.distance == 0 || away.Length() < best.distance {
			best.arrow = arrow
			best.distance = away.Length()
		}
	}
	arrows = arrows[:0]
	for _, best := range nearest {
		if best.distance > 0 {
			arrows = append(arrows, best.arrow)
		}
	}
	s.Layers[Arrows] = arrows
}
