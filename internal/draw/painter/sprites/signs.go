package sprites

import (
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Hurry says what may stay where it was in the last frame, to save bytes. None of it can hurt.
type Hurry uint8

// Each takes in the one before.
const (
	NoHurry Hurry = iota
	// KeepSigns is for pickups, tells and the like.
	KeepSigns
	// KeepShots is for the players' shots.
	KeepShots
	// never is for what keeps to the ship or the mouse.
	never
)

// keptSigns is some signs as they were last placed, and the camera that they were placed for.
type keptSigns struct {
	placements []term.Placement
	camera     scene.Camera
}

// keptAt is the least hurry that leaves a sign where it was.
func keptAt(sign *scene.Item) Hurry {
	switch sign.Kind {
	case scene.Ring, scene.Pointer:
		return never
	case scene.Streak:
		return KeepShots
	}
	return KeepSigns
}

// placeSigns places those of the layer Signs that are kept at some hurry.
func (p *Painter) placeSigns(signs []scene.Item, hurry Hurry, level int) {
	kept := &p.signs[hurry]
	if p.supply.Hurry >= hurry && kept.camera == p.camera {
		room := maxPlacements - len(p.placements)
		p.placements = append(p.placements, kept.placements[:min(room, len(kept.placements))]...)
		p.unfinished = true
		return
	}
	p.level = level
	first := len(p.placements)
	for i := range signs {
		if keptAt(&signs[i]) == hurry {
			p.placeItem(&signs[i])
		}
	}
	kept.placements = append(kept.placements[:0], p.placements[first:]...)
	kept.camera = p.camera
}
