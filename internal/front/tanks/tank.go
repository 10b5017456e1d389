package tanks

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

func (v *View) describeTanks(s *scene.Scene) {
	for tank := range v.world.Tanks {
		t := &v.world.Tanks[tank]
		item := scene.Item{
			Kind: scene.Tank, Shape: v.tank, At: fieldPoint(t.Pos), Radius: units(tanks.TankWidth / 2),
			Angle: -scene.Radians(v.world.Barrel(tank).Angle()), Hue: v.HueOf(tank),
		}
		if t.Destroyed {
			item.Kind = scene.Hulk
			item.Shape = v.hulk
			item.Angle = 0
		}
		s.Add(scene.Ships, item)
	}
}

// describeGuide adds a line from the barrel of the tank whose turn it is. Its length shows the power.
func (v *View) describeGuide(s *scene.Scene) {
	w := v.world
	if w.Phase != tanks.Aiming {
		return
	}
	t := &w.Tanks[w.Turn]
	length := FullDraw.Mul(world.Ratio(t.Power, tanks.MostPower))
	tip := fieldPoint(t.Turret().Add(w.Barrel(w.Turn).Scale(length)))
	guide := scene.Item{Kind: scene.Line, At: fieldPoint(t.Turret()), To: tip, Hue: v.HueOf(w.Turn), Level: neon.Half}
	if v.Options().Fine {
		// A solid line would look like more barrel.
		guide.Gap = 1
		guide.Level = neon.Full
	}
	s.Add(scene.Signs, guide)
	s.Add(scene.Signs, scene.Item{Kind: scene.Cross, At: tip, Hue: neon.White, Level: neon.Pale})
}
