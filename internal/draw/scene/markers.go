package scene

import (
	"math"
	"slices"
)

// mostMarkers is how many markers can be read at a glance. More would be a fence round the view.
const mostMarkers = 14

// ThinMarkers drops the markers of what is in view. If too many are left, it keeps only the nearest in each
// direction. The camera must have been framed.
func (s *Scene) ThinMarkers() {
	camera := &s.Camera
	markers := slices.DeleteFunc(s.Layers[Markers], func(m Item) bool { return camera.Dot(m.At).In(camera.Viewport) })
	s.Layers[Markers] = markers
	if len(markers) <= mostMarkers {
		return
	}
	var nearest [mostMarkers]struct {
		marker   Item
		distance float64
	}
	for _, marker := range markers {
		away := marker.At.Minus(s.Focus)
		turns := math.Atan2(away.Y, away.X)/(2*math.Pi) + 1
		best := &nearest[int(turns*mostMarkers)%mostMarkers]
		if best.distance == 0 || away.Length() < best.distance {
			best.marker = marker
			best.distance = away.Length()
		}
	}
	markers = markers[:0]
	for _, best := range nearest {
		if best.distance > 0 {
			markers = append(markers, best.marker)
		}
	}
	s.Layers[Markers] = markers
}
