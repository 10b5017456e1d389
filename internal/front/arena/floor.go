package arena

import (
	"slices"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world/arena"
)

// fitFloor keeps the sparks and the mesh to the arena that is being played.
func (v *View) fitFloor() {
	size := scene.PointOf(v.world.Stage().Size)
	v.Effects.Walls = size
	if v.Can().BendingFloor {
		v.Mesh.Fit(size)
	} else {
		v.Mesh = fx.Mesh{}
	}
}

// bendFloor has ships and their shots plough the grid, and heavy enemies sink into it.
func (v *View) bendFloor(w *arena.World) {
	const shotReach, shotPush = 52, 2.3
	const dashReach, dashPush = 80, 3.2
	const waveWidth, wavePush = 60, 7
	const weightReach, heavyPull, bossPull = 4.2, 0.6, 1.25
	if !v.Can().BendingFloor {
		return
	}
	for i := range w.Bullets {
		// A mine that lies still would dig a pit.
		if shot := &w.Bullets[i]; shot.Form != arena.Mine {
			v.Mesh.Push(scene.PointOf(shot.Pos), shotReach, shotPush)
		}
	}
	for i := range w.Players {
		p := &w.Players[i]
		if p.Dash > 0 {
			v.Mesh.Push(scene.PointOf(p.Pos), dashReach, dashPush)
		}
		if wave := &p.Shockwave; wave.Reach > 0 {
			v.Mesh.PushRing(scene.PointOf(wave.Pos), scene.Units(wave.Radius), waveWidth, wavePush)
		}
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if kind := w.KindOf(e); kind.Boss {
			v.Mesh.Push(scene.PointOf(e.Pos), weightReach*scene.Units(e.Radius), -bossPull)
		} else if kind.Heavy {
			v.Mesh.Push(scene.PointOf(e.Pos), weightReach*scene.Units(e.Radius), -heavyPull)
		}
	}
}

func (v *View) describeFloor(s *scene.Scene, overlay *fx.Overlay) {
	const lastHPVignette, shipLight = 2.0 / 3, 84
	stage := v.world.Stage()
	v.fitFloor()
	s.Floor.Hue = neon.HueNamed(stage.Colour)
	s.Floor.Unwalled = overlay.Backdrop
	s.Floor.Mesh = v.Mesh.Grid()
	for _, wall := range stage.Walls {
		s.Floor.Walls = append(s.Floor.Walls, scene.RectOf(wall))
	}
	me := v.me()
	if !me.Alive() {
		return
	}
	lastOfSeveral := me.HP == 1 && me.Stats.Count(arena.StatHP) > 1
	if lastOfSeveral && !overlay.Backdrop && s.Vignette.Strength <= lastHPVignette/2 {
		s.Vignette = scene.Vignette{Hue: neon.Red, Strength: lastHPVignette}
	}
	if s.Detail == scene.High {
		light := scene.Item{Kind: scene.Light, At: scene.PointOf(me.Pos), Radius: shipLight, Level: neon.Glow}
		light.Hue = v.tint(v.Seat())
		s.Layers[scene.Effects] = slices.Insert(s.Layers[scene.Effects], 0, light)
	}
}
