package arena

import (
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/term"
	"neonbreak/world/arena"
)

// drawWallGlow draws the light beside the walls. It is apart from drawWalls so that it can go under the effects.
func drawWallGlow(b raster.Brush, cam *fx.Camera, stage *arena.Stage, hue neon.Hue) {
	if b.Canvas.ASCII {
		return
	}
	for depth, level := range [...]neon.Level{neon.Dim, neon.Faint} {
		b.LightOutline(cam.Area(stage.Bounds()).Inset(depth+1), hue.At(level), 0)
		for _, wall := range stage.Walls {
			b.LightOutline(cam.Area(wall).Inset(-depth-1), hue.At(level), 0)
		}
	}
}

// drawWalls makes inner walls solid and dull, so that none looks like an enemy
// of the same colour.
func drawWalls(b raster.Brush, cam *fx.Camera, stage *arena.Stage, hue neon.Hue, depth term.Depth) {
	fill, rim, edge := hue.At(neon.Dim), hue.At(neon.Half), hue.At(neon.Soft)
	if depth < term.Colors256 {
		fill = rim
	}
	if hue <= neon.Violet {
		// These hues are dark enough not to outshine what moves.
		rim, edge = hue.At(neon.Soft), hue.At(neon.Full)
	}
	for _, wall := range stage.Walls {
		b.Fill(cam.Area(wall), fill, '#')
		b.Outline(cam.Area(wall), rim, '#')
	}
	b.Box(cam.Area(stage.Bounds()), edge)
}
