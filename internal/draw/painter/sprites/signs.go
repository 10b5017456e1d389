package sprites

import (
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// keptSigns is the slow signs as they were last placed, and the camera that they were placed for.
type keptSigns struct {
	placements []term.Placement
	camera     scene.Camera
}

// isQuick reports whether a sign flies, or keeps to the ship or the mouse, so that it must move in every frame.
func isQuick(sign *scene.Item) bool {
	return sign.Kind == scene.Streak || sign.Kind == scene.Ring || sign.Kind == scene.Pointer
}

// placeSigns places the layer Signs, none of which can hurt.
func (p *Painter) placeSigns(signs []scene.Item) {
	p.level = shotLevel
	for i := range signs {
		if isQuick(&signs[i]) {
			p.placeItem(&signs[i])
		}
	}
	kept := &p.signs
	if p.supply.Hurried && kept.camera == p.camera {
		p.placements = append(p.placements, kept.placements[:min(len(kept.placements), maxPlacements-len(p.placements))]...)
		p.unfinished = true
		return
	}
	p.level = signLevel
	first := len(p.placements)
	for i := range signs {
		if !isQuick(&signs[i]) {
			p.placeItem(&signs[i])
		}
	}
	kept.placements = append(kept.placements[:0], p.placements[first:]...)
	kept.camera = p.camera
}
