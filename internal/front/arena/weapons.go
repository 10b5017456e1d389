package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// nose is how far ahead of its middle a ship's weapon is, as a share of its radius.
const nose = 1.3

// weaponLooks has how each style of weapon looks and sounds. Every field is optional: a weapon without a row
// sounds like the blaster, flashes at the muzzle, and shows its bullets and rays.
var weaponLooks = [arena.WeaponStyleCount]struct {
	// sound is that of one shot.
	sound sound.Cue
	// onShot adds the effects of one shot, and onRay takes the place of a ray's tracer.
	onShot, onRay func(v *View, e world.Event)
	// describe draws the weapon in every frame.
	describe func(v *View, s *scene.Scene, seat int)
	noFlash  bool
}{
	arena.Scatter: {
		onShot: (*View).showCone,
		// It booms, and is pumped.
		sound: sound.Chatter(append(
			sound.Arpeggio(sound.Tone{Wave: sound.Hiss, Cutoff: 2500, Delay: 0.2, Length: 0.03, Gain: 0.16},
				0.07, 0, 0),
			sound.Tone{Wave: sound.Noise, Cutoff: 6500, ToCutoff: 500, Length: 0.2, Gain: 0.7},
			sound.Tone{Wave: sound.Sine, Hz: 170, ToHz: 55, Length: 0.13, Gain: 0.35},
		)),
	},
	arena.Beam: {
		onShot: (*View).pulseBeam, onRay: (*View).collectBeam, describe: (*View).describeOwnBeam,
		// Its pulses overlap, and so make one hum.
		sound: sound.Chatter([]sound.Tone{
			{Wave: sound.Saw, Hz: 110, Cutoff: 1500, Attack: 0.05, Length: 0.22, Gain: 0.17},
			{Wave: sound.Sine, Hz: 659.26, Attack: 0.05, Length: 0.18, Gain: 0.06},
		}),
	},
	arena.Rail: {
		onShot: (*View).recoil, describe: (*View).describeRail,
		// It cracks, and whines as it charges again.
		sound: sound.Chatter([]sound.Tone{
			{Wave: sound.Saw, Hz: 3000, ToHz: 70, Length: 0.26, Gain: 0.3},
			{Wave: sound.Hiss, Cutoff: 2000, ToCutoff: 8000, Length: 0.3, Gain: 0.35},
			{Wave: sound.Sine, Hz: 110, ToHz: 40, Length: 0.3, Gain: 0.4},
			{Wave: sound.Sine, Hz: 440, ToHz: 2637, Delay: 0.2, Attack: 0.45, Length: 0.6, Gain: 0.25},
		}),
	},
	arena.MineThrower: {sound: sound.Lob},
	arena.Blades: {
		describe: (*View).describeBlades, noFlash: true,
		sound: sound.Chatter([]sound.Tone{
			{Wave: sound.Noise, Cutoff: 600, ToCutoff: 5000, Attack: 0.09, Length: 0.2, Gain: 0.7},
			{Wave: sound.Triangle, Hz: 1760, ToHz: 1568, Delay: 0.05, Length: 0.16, Gain: 0.05},
		}),
	},
}

func shotSound(weapon arena.WeaponStyle) sound.Cue { return weaponLooks[weapon].sound }

func (v *View) reactToShot(e world.Event) {
	look := &weaponLooks[v.world.Players[e.Seat].Weapon]
	if look.onShot != nil {
		look.onShot(v, e)
	}
	if !look.noFlash {
		v.muzzle[e.Seat] = muzzleTicks
	}
}

func (v *View) showCone(shot world.Event) {
	const reach = 95
	cone := fx.Effect{Kind: fx.Cone, At: scene.PointOf(shot.Pos), Angle: scene.Radians(shot.Dir), Radius: reach}
	cone.Hue = v.tint(int(shot.Seat))
	v.Effects.Add(cone, fx.VeryShortLife)
}

func (v *View) recoil(shot world.Event) {
	if int(shot.Seat) == v.Seat() && v.Can().SmoothMotion {
		v.Screen.Nudge(scene.Polar(scene.Radians(shot.Dir), -killNudge))
	}
}

// reactToRay shows one straight leg of a beam, a rail's shot or a spear.
func (v *View) reactToRay(e world.Event) {
	const ploughStep, ploughReach, ploughPush = 45, 70, 4
	source := arena.Source(e.Subject)
	if onRay := weaponLooks[v.world.Players[e.Seat].Weapon].onRay; onRay != nil && source == arena.ByWeapon {
		onRay(v, e)
		return
	}
	ray := fx.Effect{Kind: fx.Spear, At: scene.PointOf(e.Pos), To: scene.PointOf(e.To), Radius: float64(e.Value)}
	ray.Hue = v.sourceHue(e.Seat, source)
	life := fx.MediumLife
	if source == arena.ByWeapon {
		ray.Kind = fx.Tracer
		life = fx.LongLife
	}
	v.Effects.Add(ray, life)
	v.Effects.Emit(fx.WallSparks, ray.To, scene.Radians(e.Dir)+math.Pi, ray.Hue)
	for along := ray.To.Minus(ray.At).Length(); along > 0; along -= ploughStep {
		v.Mesh.Push(ray.At.Plus(scene.Polar(scene.Radians(e.Dir), along)), ploughReach, ploughPush)
	}
}

// describeWeapons draws the weapons that are more than their bullets.
func (v *View) describeWeapons(s *scene.Scene) {
	w := v.world
	for seat := range w.Players {
		p := &w.Players[seat]
		if describe := weaponLooks[p.Weapon].describe; describe != nil && p.InPlay() && !w.Over() {
			describe(v, s, seat)
		}
	}
}

// describeRail is two prongs that close and brighten as it charges, and a line of sight that grows.
func (v *View) describeRail(s *scene.Scene, seat int) {
	const prong, widest, narrowest, sight = 1.7, 0.6, 0.1, 260
	charge := scene.Units(v.world.Players[seat].Charge())
	ship := v.shipItem(scene.Line, seat)
	hue := v.tint(seat)
	muzzle := ship.At.Plus(scene.Polar(ship.Angle, nose*ship.Radius))
	level := neon.Dim + neon.Level(charge*float64(neon.Full-neon.Dim))
	for _, side := range [...]float64{-1, 1} {
		splay := side * (widest - (widest-narrowest)*charge)
		root := ship.At.Plus(scene.Polar(ship.Angle+side*widest/2, ship.Radius))
		s.AddLine(scene.Signs, root, root.Plus(scene.Polar(ship.Angle+splay, prong*ship.Radius)), hue, level)
	}
	far := muzzle.Plus(scene.Polar(ship.Angle, sight*charge*charge))
	s.AddLine(scene.Effects, muzzle, far, hue, neon.Half).Gap = 2
	s.AddBloom(muzzle, muzzle, ship.Radius*(1+charge), hue, level)
}

// describeBlades draws each as a scythe. In real pixels it has a blur behind it, which shows what it sweeps.
func (v *View) describeBlades(s *scene.Scene, seat int) {
	const root, rake, belly, bellyAt = 0.3, 0.3, 0.1, 0.72
	const blurs, blurStep, edgeSweep = 5, 0.13, 0.5
	p := &v.world.Players[seat]
	hub, length := scene.PointOf(p.BladeHub()), scene.Units(p.BladeLength())
	hue, level := v.tint(seat), neon.Full
	if !v.world.Armed(p) {
		level = neon.Dim
	}
	for n := range p.BladeCount() {
		angle := scene.Radians(p.BladeAngle) + 2*math.Pi*float64(n)/float64(p.BladeCount())
		heel := hub.Plus(scene.Polar(angle, root*length))
		tip := hub.Plus(scene.Polar(angle, length))
		if !v.Can().FineLines {
			s.AddLine(scene.Signs, heel, tip, hue, level-1)
			s.AddLine(scene.Signs, tip, hub.Plus(scene.Polar(angle-edgeSweep/2, length)), hue, level-1)
			continue
		}
		tip = hub.Plus(scene.Polar(angle-rake, length))
		edge := hub.Plus(scene.Polar(angle+belly, bellyAt*length))
		back := hub.Plus(scene.Polar(angle-belly, bellyAt*length))
		s.AddLine(scene.Signs, heel, edge, hue, level)
		s.AddLine(scene.Signs, edge, tip, hue, level)
		s.AddLine(scene.Signs, tip, back, hue, level-1)
		s.AddLine(scene.Signs, back, heel, hue, level-1)
		blur := scene.Item{Kind: scene.Line, To: tip, Hue: hue, Level: level - 1}
		for step := range blurs {
			blur.At = blur.To
			blur.To = hub.Plus(scene.Polar(angle-rake-blurStep*float64(step+1), length))
			blur.Remaining = 1 - float64(step)/blurs
			s.Add(scene.Effects, blur)
		}
		s.AddBloom(back, back, length*edgeSweep, hue, neon.Glow)
	}
}
