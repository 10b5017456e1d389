package arena

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// describeShots draws the players' bullets. Those that have a body are in their ship's own colour, so that none
// passes for an enemy.
func (v *View) describeShots(s *scene.Scene) {
	if v.world.Over() {
		return
	}
	for i := range v.world.Bullets {
		shot := &v.world.Bullets[i]
		switch shot.Form {
		case arena.Missile:
			v.describeMissile(s, shot)
		case arena.Mine:
			v.describeMine(s, shot)
		case arena.Pellet, arena.Shrapnel:
			v.describeSplinter(s, shot)
		default:
			v.describeBolt(s, shot)
		}
	}
}

// suitsSpecks is false for red in cells, where a red speck is too like enemy fire.
func (v *View) suitsSpecks(hue neon.Hue) bool { return hue != neon.Red || v.Can().FineLines }

func (v *View) shotHue(shot *arena.Bullet) neon.Hue {
	hue := v.sourceHue(shot.Owner, shot.Source)
	if !v.suitsSpecks(hue) {
		return neon.SeatHue(int(shot.Owner))
	}
	return hue
}

func (v *View) describeBolt(s *scene.Scene, shot *arena.Bullet) {
	// In cells, a grown gun's streaks would run together into a sheet, and take most of a frame's bytes.
	const cellStreak, manyBullets = 0.5, 60
	streak := 1.0
	if (v.world.GunLevel > 0 || len(v.world.Bullets) > manyBullets) && !v.Can().FineLines {
		streak = cellStreak
	}
	s.Add(scene.Signs, scene.Item{
		Kind: scene.Streak, At: scene.PointOf(shot.Pos), To: scene.PointOf(shot.Vel).Times(streak),
		Hue: v.shotHue(shot), Brighten: int8(min(v.world.GunLevel, math.MaxInt8)),
	})
}

// describeSplinter is a pellet, which is a speck, or a piece of shrapnel, which tumbles. Both fade at the end.
func (v *View) describeSplinter(s *scene.Scene, shot *arena.Bullet) {
	const fadingTicks, pelletTicks, shardLength, tumble = 8, 0.4, 5, 0.5
	at := scene.PointOf(shot.Pos)
	half := scene.PointOf(shot.Vel).Times(pelletTicks)
	item := scene.Item{Kind: scene.Line, Hue: v.shotHue(shot), Level: neon.Full}
	if shot.Form == arena.Shrapnel {
		half = scene.Polar(scene.Radians(shot.Vel.Angle())+tumble*float64(shot.Life), shardLength)
		item.Level = neon.Soft
	}
	if v.Can().SmoothMotion {
		item.Remaining = min(1, float64(shot.Life+1)/fadingTicks)
	} else {
		half = half.Times(pelletTicks)
	}
	item.At = at.Minus(half)
	item.To = at.Plus(half)
	s.Add(scene.Signs, item)
}

func (v *View) describeMissile(s *scene.Scene, shot *arena.Bullet) {
	const radius = 7
	s.Add(scene.Signs, scene.Item{
		Shape: v.missile, At: scene.PointOf(shot.Pos), Radius: radius, Angle: scene.Radians(shot.Vel.Angle()),
		Hue: neon.SeatHue(int(shot.Owner)), Brighten: -1,
	})
}

// describeMine dims for the last second of its life.
func (v *View) describeMine(s *scene.Scene, shot *arena.Bullet) {
	const radius, glow = 11, 3
	mine := scene.Item{
		Shape: v.mine, At: scene.PointOf(shot.Pos), Radius: radius, Hue: neon.SeatHue(int(shot.Owner)), Brighten: -2,
	}
	if shot.Life < world.TickRate {
		mine.Brighten--
	}
	v.animate(&mine, shot.Life)
	s.Add(scene.Signs, mine)
	s.AddBloom(mine.At, mine.At, glow*radius, v.shotHue(shot), neon.Glow)
}
