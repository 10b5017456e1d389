package arena

import "neonbreak/world"

const (
	droneOrbit  = 40 * world.One
	droneSpin   = world.FullTurn / 150
	droneRange  = 420 * world.One
	droneReload = 18
)

// DronePos is where the nth of a player's drones is.
func (w *World) DronePos(p *Player, n int) world.Vec {
	around := world.Angle(w.Tick)*droneSpin + world.Angle(n*world.FullTurn/p.Stats.Count(StatDrones))
	return w.Stage().Bounds().Grow(-w.Spec.Ship.BulletRadius).Clamp(p.Pos.Add(around.Vec(droneOrbit)))
}

func (w *World) fireDrones(p *Player) {
	countDown(&p.droneReload)
	if p.droneReload > 0 || !w.Armed(p) {
		return
	}
	for n := range p.Stats.Count(StatDrones) {
		from := w.DronePos(p, n)
		if target := w.nearestEnemy(from, droneRange); target != nil && w.InSight(p.Pos, from, 0) {
			w.fireDrone(p, from, target.Pos.Sub(from).Angle())
			p.droneReload = droneReload
		}
	}
}

func (w *World) fireDrone(p *Player, from world.Vec, aim world.Angle) {
	if weapons[p.Weapon].dronesCopy {
		w.launch(blow{by: p, attack: p.Stats.Count(StatAttack), source: ByDrone}, from, aim)
		return
	}
	w.launchPlain(blow{by: p, attack: w.Spec.Ship.Stats.Count(StatAttack), source: ByDrone}, from, aim)
}
